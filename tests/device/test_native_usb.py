"""`wordchip flash` on a port that stalls, drops, and returns under another name."""

import pytest
from esptool.reset import ResetStrategy

from device.cable import Port
from device.firmware_files import MEGABYTE, firmware, whole_flash
from device.helpers import PATIENCE, assert_round_goes_on, play
from device.native_usb import NativeUsbChip, usb_port
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install import flash_host
from wordchip_tools.device.install.littlefs_image import build_image
from wordchip_tools.device.install.rom_loader import RomLoader
from wordchip_tools.device.link import board_port, ports, repl, serial_line
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.device.link.board_port import BoardPort
from wordchip_tools.device.link.errors import LineLostError
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.errors import ToolError
from wordchip_tools.simulator.virtual_board import VirtualBoard

NEW = firmware()


@pytest.fixture
def chip(flash, micropython, monkeypatch):
    """Plugged in, with an empty flash."""

    def reset(strategy):
        if "Hard" not in type(strategy).__name__:
            chip.reset_into_loader()

    flash.write_bytes(whole_flash(4 * MEGABYTE))
    monkeypatch.setattr(ResetStrategy, "__call__", reset)
    monkeypatch.setattr(board_port, "RETURN_TIMEOUT", PATIENCE)
    monkeypatch.setattr(flash_host, "SELF_RESET_TIMEOUT", PATIENCE)
    with NativeUsbChip(flash, {NEW: micropython}) as chip:
        monkeypatch.setattr(ports, "comports", chip.listed)
        yield chip


@pytest.fixture
def install(wordchip, new_firmware):
    return lambda: wordchip("flash", "--firmware", new_firmware, "--pack", "nl", "--yes")


def test_a_port_that_takes_no_bytes_is_left_to_esptool(chip, install, monkeypatch):
    monkeypatch.setattr(repl, "_INTERRUPT_INTERVAL", 0.02)
    monkeypatch.setattr(serial_line, "WRITE_TIMEOUT", 0.5)
    chip.takes_no_bytes = True
    assert "erases everything" in install()
    assert chip.stalled
    assert "Nederlands" in play(chip.port)[0]


def test_a_port_that_keeps_dropping_is_left_to_esptool(chip, install, monkeypatch):
    monkeypatch.setattr(repl, "TIMEOUT_AFTER_RESET", 1)
    chip.keeps_resetting = True
    assert "erases everything" in install()
    assert chip.drops >= 2
    assert "Nederlands" in play(chip.port)[0]


def test_one_drop_does_not_cost_a_board_its_micropython(chip, install, flash, in_use):
    flash.write_bytes(whole_flash(4 * MEGABYTE, NEW, build_image(in_use)))
    chip.drops_left = 1
    assert "and keeps it" in install()
    assert (chip.drops, chip.bauds) == (1, [])
    assert_round_goes_on(chip.port)


def test_a_port_that_returns_under_another_name_is_found(chip, install, monkeypatch):
    monkeypatch.setattr(repl, "PROMPT_TIMEOUT", 1)
    monkeypatch.setattr(repl, "TIMEOUT_AFTER_RESET", 1)
    chip.renames = True
    output = install()
    assert f"wordchip play --port {chip.second_name}" in output
    assert "reset button" not in output
    assert "Nederlands" in play(chip.port)[0]


def test_a_drop_while_esptool_connects_is_waited_out(chip):
    chip.drops_left = 2
    with RomLoader(BoardPort(chip.port), Dialogue()) as loader:
        assert loader.chip.flash_size == 4 * MEGABYTE
    assert chip.drops == 2


def test_another_chip_on_the_returned_port_is_not_erased(chip, flash, monkeypatch):
    flash.write_bytes(b"\x55" * 4 * MEGABYTE)
    with RomLoader(BoardPort(chip.port), Dialogue()) as loader:
        chip.mac, chip.drops_left = "24000000ffff", 1
        with pytest.raises(ToolError, match="Another board"):
            loader.erase(0, 4096)
    assert flash.read_bytes() == b"\x55" * 4 * MEGABYTE


OURS = usb_port("ours", "1-2:1.0")
NEIGHBOUR = usb_port("neighbour", None)


@pytest.mark.parametrize(
    ("returned", "name"),
    [
        pytest.param([usb_port("new", "1-2:x.0", 0x2341)], "new", id="same socket"),
        pytest.param([usb_port("new", None)], "new", id="no socket known, same make"),
        pytest.param([usb_port("new", "1-3:1.0")], "ours", id="another socket"),
        pytest.param([usb_port("new", None, 0x1A86)], "ours", id="another make"),
        pytest.param([usb_port("a", None), usb_port("b", None)], "ours", id="two at once"),
        pytest.param([], "ours", id="only the board that was there before"),
    ],
)
def test_only_the_same_board_is_followed(monkeypatch, returned, name):
    listings = iter([[OURS, NEIGHBOUR], [NEIGHBOUR, *returned]])
    monkeypatch.setattr(ports, "comports", lambda: next(listings))
    monkeypatch.setattr(board_port, "SerialLine", lambda name: name)
    port = BoardPort("ours")
    assert [port.open(), port.open()] == ["ours", name]


def test_a_port_that_is_away_at_first_is_waited_for(monkeypatch):
    listings = iter([[], [], [OURS]])
    monkeypatch.setattr(ports, "comports", lambda: next(listings))
    monkeypatch.setattr(ports, "SEARCH_TIMEOUT", PATIENCE)
    assert ports.find_port(Dialogue(), None) == "ours"


def test_closing_drops_what_the_board_will_not_take(monkeypatch):
    flushes = []
    monkeypatch.setattr(serial_line, "_DRAIN_TIMEOUT", 0)
    with Port() as port, SerialLine(port.port) as line:
        monkeypatch.setattr(type(line.serial), "out_waiting", 32)
        line.serial.reset_output_buffer = lambda: flushes.append(line.serial.is_open)
    assert flushes == [True]


def test_a_board_that_prints_for_ever_is_given_up_on(micropython, monkeypatch):
    with VirtualBoard() as board, SerialLine(board.port) as line:
        link = BoardLink(line)
        monkeypatch.setattr(serial_line, "LONGEST_ANSWER", 0.5)
        with pytest.raises(LineLostError):
            link.run("import time\nwhile True: print(end='.'); time.sleep_ms(5)", timeout=0.5)
