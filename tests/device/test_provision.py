"""`wordchip flash` writing MicroPython: real esptool against a stand-in for the ROM loader."""

import sys

import pytest
from esptool.loader import ESPLoader
from esptool.util import FatalError

from device.cable import Cable
from device.fake_esp32 import MAC, FakeEsp32
from device.firmware_files import FAT, FILES_OFFSET, MEGABYTE, firmware, whole_flash
from device.helpers import PATIENCE, assert_round_goes_on, play
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install import flash_host, rom_loader
from wordchip_tools.device.install.command_host import finish
from wordchip_tools.device.install.littlefs_image import build_image, read_image
from wordchip_tools.device.install.manifest import Contents
from wordchip_tools.device.link import repl
from wordchip_tools.device.link.board_port import BoardPort
from wordchip_tools.errors import ToolError
from wordchip_tools.installer import runtime
from wordchip_tools.installer.provision import write_micropython
from wordchip_tools.simulator.virtual_board import VirtualBoard

NEW = firmware()
OLD = firmware(banner=b"MicroPython v1.28.0")
SMALL = 128 * 1024
OLD_WITH_A_SMALL_FILESYSTEM = firmware(banner=b"MicroPython v1.22.0", files_size=SMALL)
FILES = {"wordchip.sav": b"saved", "lib/mine.py": bytes(range(256)) * 40}


def provision(chip, file, files_damaged=False):
    dialogue = Dialogue(assume_yes=True)
    host = flash_host.FlashHost(BoardPort(chip.port), dialogue, Contents(), None, file)
    try:
        finish(write_micropython(host, finish(host.enter_loader()), not files_damaged, "No."))
    finally:
        finish(host.leave_loader())


def files_in(flash):
    return read_image(flash.read_bytes()[FILES_OFFSET:])


@pytest.mark.usefixtures("impatient")
def test_blank_board_to_game_by_way_of_the_reset_button(
    wordchip, flash, new_firmware, micropython, monkeypatch
):
    said = []

    def hear(dialogue, message):
        said.append(message)
        if "press the board's reset button" in message:
            chip.can_boot = True
            monkeypatch.setattr(repl, "PROMPT_TIMEOUT", PATIENCE)

    monkeypatch.setattr(Dialogue, "say", hear)
    monkeypatch.setattr(flash_host, "SELF_RESET_TIMEOUT", 0.1)
    flash.write_bytes(b"\x55" * 4 * MEGABYTE)  # somebody's Arduino sketch
    with FakeEsp32(flash, {NEW: micropython}) as chip:
        chip.can_boot = False
        wordchip("flash", "--port", chip.port, "--firmware", new_firmware, "--pack", "nl", "--yes")
        assert "Nederlands" in play(chip.port)[0]
    assert any("erases everything on the esp32 (4 MB of flash)" in message for message in said)
    assert flash.read_bytes()[:FILES_OFFSET] == whole_flash(FILES_OFFSET, NEW)
    assert chip.bauds == [921_600]


def test_an_older_micropython_is_replaced_only_after_asking(
    wordchip, flash, new_firmware, in_use, micropython, previous_micropython, monkeypatch
):
    monkeypatch.setattr(runtime, "OLDEST_VERSION", (1, 29))
    before = whole_flash(4 * MEGABYTE, OLD, build_image(in_use))
    flash.write_bytes(before)
    with FakeEsp32(flash, {OLD: previous_micropython, NEW: micropython}) as chip:
        command = ("flash", "--port", chip.port)
        error = wordchip(*command, "--app-only", succeeds=False)
        assert "runs MicroPython 1.28.0, and the game needs MicroPython 1.29" in error
        assert "Add --yes" in wordchip(*command, "--firmware", new_firmware, succeeds=False)
        assert flash.read_bytes().startswith(OLD, 0x1000)
        output = wordchip(*command, "--firmware", new_firmware, "--yes")
        assert_round_goes_on(chip.port)
    assert "The files on the board are kept" in output
    assert "No file needed sending" in output
    assert flash.read_bytes().startswith(NEW, 0x1000)


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "no terminal to ask in"),
        (("--yes", "--board", "esp32-c3"), "the one that is connected is an esp32,"),
        (("--yes",), "firmware file is for an esp32c3, and the board is an esp32."),
    ],
)
def test_a_refusal_erases_nothing(wordchip, flash, tmp_path, arguments, message):
    file = tmp_path / "firmware.bin"
    file.write_bytes(firmware("esp32c3") if arguments else NEW)
    flash.write_bytes(b"\x55" * 4 * MEGABYTE)
    with FakeEsp32(flash, {}) as chip:
        error = wordchip(
            "flash", "--port", chip.port, "--firmware", file, *arguments, succeeds=False
        )
    assert message in error
    assert flash.read_bytes() == b"\x55" * 4 * MEGABYTE


@pytest.mark.usefixtures("impatient")
def test_a_failed_download_erases_nothing(wordchip, flash):
    flash.write_bytes(b"\x55" * 4 * MEGABYTE)
    with FakeEsp32(flash, {}) as chip:
        assert "--firmware FILE" in wordchip("flash", "--port", chip.port, "--yes", succeeds=False)
    assert flash.read_bytes() == b"\x55" * 4 * MEGABYTE


def test_files_move_into_the_larger_filesystem_of_a_larger_flash(flash, new_firmware, tmp_path):
    flash.write_bytes(
        whole_flash(8 * MEGABYTE, OLD_WITH_A_SMALL_FILESYSTEM, build_image(FILES, SMALL))
    )
    with FakeEsp32(flash, {}) as chip:
        provision(chip, new_firmware)
    assert files_in(flash) == FILES
    assert list((tmp_path / "backups").iterdir()) == []


def test_the_wifi_password_moves_too_but_never_into_the_backup(flash, new_firmware, monkeypatch):
    files = FILES | {"wordchip.wifi/network.json": b"s3cret"}
    flash.write_bytes(
        whole_flash(8 * MEGABYTE, OLD_WITH_A_SMALL_FILESYSTEM, build_image(files, SMALL))
    )
    written = []
    monkeypatch.setattr(
        "wordchip_tools.device.install.carrier.write_whole", lambda _, data: written.append(data)
    )
    with FakeEsp32(flash, {}) as chip:
        provision(chip, new_firmware)
    assert files_in(flash) == files
    assert [b"s3cret" in backup for backup in written] == [False]


@pytest.mark.parametrize("writes", [0, 2], ids=["in the files", "in the firmware"])
def test_a_cut_while_writing_loses_no_file(flash, new_firmware, tmp_path, monkeypatch, writes):
    monkeypatch.setattr(ESPLoader, "WRITE_FLASH_ATTEMPTS", 1)  # or it waits for the port's return
    flash.write_bytes(
        whole_flash(8 * MEGABYTE, OLD_WITH_A_SMALL_FILESYSTEM, build_image(FILES, SMALL))
    )
    with FakeEsp32(flash, {}) as chip:
        chip.writes_before_cut = writes
        with pytest.raises(ToolError, match="Check the cable"):
            provision(chip, new_firmware)
    assert (tmp_path / "backups" / f"{MAC}.littlefs").exists() == (writes == 0)
    with FakeEsp32(flash, {}) as chip:
        provision(chip, new_firmware)
    assert files_in(flash) == FILES
    assert flash.read_bytes().startswith(NEW, 0x1000)


def test_a_filesystem_beyond_saving_is_erased(flash, new_firmware, capsys):
    new_firmware.write_bytes(new := firmware(files_size=SMALL))
    broken = bytearray(build_image(FILES, SMALL))
    broken[0] ^= 0xFF
    broken[4096] ^= 0xFF
    flash.write_bytes(whole_flash(4 * MEGABYTE, new, bytes(broken)))
    with FakeEsp32(flash, {}) as chip:
        provision(chip, new_firmware, files_damaged=True)
    assert "erases everything" in capsys.readouterr().out
    assert flash.read_bytes() == whole_flash(4 * MEGABYTE, new)


def test_fat_files_stay_where_they_are(flash, new_firmware):
    flash.write_bytes(whole_flash(4 * MEGABYTE, b"", FAT))
    with FakeEsp32(flash, {}) as chip:
        provision(chip, new_firmware)
    assert flash.read_bytes() == whole_flash(4 * MEGABYTE, NEW, FAT)


def test_a_time_out_at_speed_is_retried_slower(flash, new_firmware):
    flash.write_bytes(whole_flash(4 * MEGABYTE))
    with FakeEsp32(flash, {}) as chip:
        chip.fastest_baud = 460_800
        provision(chip, new_firmware)
    assert chip.bauds == [921_600, 460_800]
    assert flash.read_bytes() == whole_flash(4 * MEGABYTE, NEW)


def test_a_flash_too_small_is_refused(flash, new_firmware):
    flash.write_bytes(b"\x55" * 2 * MEGABYTE)
    with FakeEsp32(flash, {}) as chip, pytest.raises(ToolError, match="no room for files on 2 MB"):
        provision(chip, new_firmware)
    assert flash.read_bytes() == b"\x55" * 2 * MEGABYTE


def test_a_chip_that_stays_out_of_its_loader(micropython, monkeypatch):
    monkeypatch.setattr(rom_loader, "CONNECT_ATTEMPTS", 1)
    with (
        VirtualBoard() as board,
        Cable(board.port, tamper=lambda data: b"") as cable,
        pytest.raises(ToolError, match="Hold the board's BOOT button"),
    ):
        provision(cable, None)


def test_a_failed_stub_upload_on_macos_points_to_the_driver(flash, monkeypatch):
    def fail(esp):
        monkeypatch.setattr(sys, "platform", "darwin")
        raise FatalError("Failed to write to target RAM (result was 01070000: Operation timed out)")

    monkeypatch.setattr(rom_loader.cmds, "run_stub", fail)
    flash.write_bytes(whole_flash(4 * MEGABYTE))
    with FakeEsp32(flash, {}) as chip, pytest.raises(ToolError, match="WCH's CH34x driver"):
        provision(chip, None)
