"""Finding and opening the port, and telling what is behind it."""

import errno
import sys

import click
import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from device.cable import Port
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.link import ports
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.errors import ToolError
from wordchip_tools.installer.runtime import Runtime


@pytest.fixture
def plug_in(monkeypatch):
    def plug(**vendors):
        found = [ListPortInfo(name, skip_link_detection=True) for name in vendors]
        for port in found:
            port.vid = vendors[port.device]
        monkeypatch.setattr(ports, "comports", lambda: found)

    return plug


@pytest.fixture
def terminal(monkeypatch):
    """Someone at a terminal who gives these answers."""

    def type_in(*answers):
        monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
        remaining = iter(answers)
        monkeypatch.setattr(click.termui, "visible_prompt_func", lambda _: next(remaining))

    return type_in


def test_no_port_mentions_cables_that_only_charge(wordchip):
    error = wordchip("packs", "remove", "en", succeeds=False)
    assert "only charge" in error
    assert "Cheap Yellow Display needs a USB-A to USB-C cable" in error


def test_the_only_usb_port_is_taken(plug_in):
    plug_in(BUILT_IN=None, BRIDGE=0x1A86)
    assert ports.find_port(Dialogue(), None) == "BRIDGE"


def test_of_several_the_user_chooses(plug_in, terminal):
    plug_in(FIRST=0x10C4, SECOND=0x0403)
    terminal("3", "2")
    assert ports.find_port(Dialogue(), None) == "SECOND"


def test_of_several_none_is_guessed_even_with_yes(plug_in):
    plug_in(FIRST=0x10C4, SECOND=0x0403)
    with pytest.raises(ToolError, match=r"FIRST.*SECOND.*--port"):
        ports.find_port(Dialogue(assume_yes=True), None)


def test_enter_alone_does_not_agree_to_erasing(terminal):
    terminal("y", "")
    Dialogue().confirm("This erases.", "Nothing was changed.")
    with pytest.raises(ToolError, match="Nothing was changed"):
        Dialogue().confirm("This erases.", "Nothing was changed.")


def test_a_busy_port_says_to_close_the_monitor():
    with Port() as port, SerialLine(port.port), pytest.raises(ToolError, match="serial monitor"):
        SerialLine(port.port)


def test_a_refused_port_names_the_dialout_group(monkeypatch):
    def refuse(port):
        raise serial.SerialException(errno.EACCES, "Permission denied")

    monkeypatch.setattr(serial.Serial, "open", refuse)
    with pytest.raises(ToolError, match="dialout"):
        SerialLine("BRIDGE")


@pytest.mark.parametrize(
    ("port", "message"),
    [
        ("missing", "There is no port missing"),
        ("plain-file", "does not open as a serial port"),
        ("nonsense://", "is not a serial port"),
    ],
)
def test_what_is_not_a_port(tmp_path, monkeypatch, port, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "plain-file").touch()
    with pytest.raises(ToolError, match=message):
        SerialLine(port)


@pytest.mark.parametrize(
    ("machine", "chip"),
    [
        ("Generic ESP32 module with ESP32", "esp32"),
        ("Generic ESP32 module with SPIRAM with ESP32", "esp32"),
        ("TinyPICO with ESP32-PICO-D4", "esp32"),
        ("Generic ESP32S3 module with ESP32S3", "esp32s3"),
        ("LOLIN_S2_MINI with ESP32-S2FN4R2", "esp32s2"),
        ("LOLIN_C3_MINI with ESP32-C3FH4", "esp32c3"),
        ("Raspberry Pi Pico with RP2040", "RP2040"),
        ("", None),
    ],
)
def test_the_chip_is_read_from_the_machine_name(machine, chip):
    probed = {
        "name": "micropython",
        "version": [1, 29, 0],
        "mpy_version": 6,
        "has_filesystem": True,
    }
    assert Runtime(probed | {"machine": machine}).chip == chip
