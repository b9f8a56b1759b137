"""Resetting a board through DTR and RTS, and what that costs it."""

import math
import types

import pytest

from device.cable import Port
from device.fake_esp32 import FakeEsp32
from device.firmware_files import MEGABYTE, whole_flash
from device.helpers import play, write_flash
from device.native_usb import ESPRESSIF, usb_port
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install import rom_loader
from wordchip_tools.device.link import ports, repl, serial_line
from wordchip_tools.device.link.board_port import BoardPort
from wordchip_tools.device.link.errors import NoMicroPythonError
from wordchip_tools.device.link.serial_line import BOOT_PIN_HOLD, SerialLine
from wordchip_tools.simulator.virtual_board import VirtualBoard

CH340 = 0x1A86
# The T-Display's reset pin has a time constant of 100 ms, and is high from 3/4 of the supply.
RISE_TIME = 0.1 * math.log(4)


class ResetCircuit:
    """A sleeping T-Display's DTR and RTS, on a clock that only `sleep` advances."""

    def __init__(self):
        self.lines = {"dtr": True, "rts": True}
        self.state = "asleep"
        self._left_to_rise = 0

    dtr = property(lambda self: self.lines["dtr"], lambda self, on: self._set("dtr", on))
    rts = property(lambda self: self.lines["rts"], lambda self, on: self._set("rts", on))

    def sleep(self, seconds):
        if self.rts and not self.dtr:
            self.state, self._left_to_rise = "in reset", RISE_TIME
        elif self.state == "in reset":
            self._left_to_rise -= seconds
            if self._left_to_rise <= 0:
                self.state = "in the loader" if self.dtr and not self.rts else "running"

    def _set(self, line, on):
        self.lines[line] = on
        self.sleep(0.05)  # a slow driver or hub, before the next line can change


@pytest.fixture
def circuit(monkeypatch):
    circuit = ResetCircuit()
    clock = types.SimpleNamespace(sleep=circuit.sleep, monotonic=lambda: 0)
    monkeypatch.setattr(serial_line, "BOOT_PIN_HOLD", BOOT_PIN_HOLD)
    monkeypatch.setattr(serial_line, "time", clock)
    monkeypatch.setattr(rom_loader, "time", clock)
    return circuit


@pytest.mark.parametrize(("vendor", "state"), [(CH340, "running"), (ESPRESSIF, "asleep")])
def test_a_silent_board_is_reset_unless_that_would_drop_its_port(
    monkeypatch, circuit, vendor, state
):
    monkeypatch.setattr(repl, "interrupt", lambda line, seconds: False)
    with Port() as port, SerialLine(port.port) as line, monkeypatch.context() as wired:
        wired.setattr(ports, "comports", lambda: [usb_port(port.port, vendor=vendor)])
        wired.setattr(line, "serial", circuit)
        with pytest.raises(NoMicroPythonError, match="forget the date"):
            repl.reach_prompt(line)
    assert (circuit.state, circuit.dtr, circuit.rts) == (state, True, True)


def test_gpio0_stays_high_for_the_whole_rise(monkeypatch, circuit):
    """However quickly the lines switch, the chip is running before DTR comes back."""
    seen = []

    def switch(line, on):
        circuit.lines[line] = on
        if circuit.dtr and not circuit.rts:
            seen.append(circuit.state)

    monkeypatch.setattr(circuit, "_set", switch)
    with Port() as port, SerialLine(port.port) as line, monkeypatch.context() as wired:
        wired.setattr(line, "serial", circuit)
        line.pulse_reset()
    assert seen == ["running"]


def test_the_port_is_left_alone_until_esptools_reset_is_over(monkeypatch, circuit, flash):
    def hard_reset(esp):
        circuit.dtr = False
        circuit.rts = False

    monkeypatch.setattr(rom_loader.cmds, "reset_chip", hard_reset)
    flash.write_bytes(whole_flash(4 * MEGABYTE))
    with FakeEsp32(flash, {}) as chip, rom_loader.RomLoader(BoardPort(chip.port), Dialogue()):
        assert circuit.state == "asleep"
    assert circuit.state == "running"


def test_a_board_that_was_reset_to_wake_it_gets_the_date_back(wordchip, flash, in_use, monkeypatch):
    def wake(line):
        line.was_reset = True
        reach_prompt(line)

    reach_prompt = repl.reach_prompt
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:  # its clock starts in 2000, as after a reset
        monkeypatch.setattr(repl, "reach_prompt", wake)
        wordchip("packs", "--port", board.port)
        monkeypatch.setattr(repl, "reach_prompt", reach_prompt)
        assert play(board.port, "/set date")[1][0].startswith("date: 2030-01-02")
