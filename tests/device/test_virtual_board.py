"""The virtual board behaves as a board does, for programs that know nothing of it."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from device.helpers import PATIENCE, expect, files_on, mpremote, write_flash
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.errors import ToolError
from wordchip_tools.simulator import virtual_chip
from wordchip_tools.simulator.virtual_board import VirtualBoard

pytestmark = pytest.mark.usefixtures("micropython")

CHATTY_MAIN = b"import time\nwhile True:\n print('tick')\n time.sleep_ms(20)\n"
EVERY_BYTE = bytes(range(256)) * 3


def test_mpremote_copies_lists_and_mounts(flash, tmp_path):
    (tmp_path / "data.bin").write_bytes(EVERY_BYTE)
    write_flash(flash, {"main.py": CHATTY_MAIN})
    with VirtualBoard(flash) as board:
        listing = mpremote(board.port, "cp", tmp_path / "data.bin", ":", "+", "ls")
        script = "print(sum(open('data.bin', 'rb').read()))"
        mounted = mpremote(board.port, "mount", tmp_path, "exec", script)
    assert "768 data.bin" in listing
    assert str(sum(EVERY_BYTE)) in mounted.split()
    assert files_on(flash) == {"main.py": CHATTY_MAIN, "data.bin": EVERY_BYTE}


@pytest.mark.parametrize("proc", ["/proc", "/no-proc-as-on-macos"])
def test_ctrl_c_stops_main_and_is_harmless_at_the_prompt(flash, monkeypatch, proc):
    monkeypatch.setattr(virtual_chip, "_PROC", Path(proc))
    write_flash(flash, {"boot.py": b"kept = 42", "main.py": CHATTY_MAIN})
    with VirtualBoard(flash) as board, SerialLine(board.port) as line:
        expect(line, b"tick\r\n")
        line.write(b"\x03")
        assert b"KeyboardInterrupt" in expect(line, b">>> ")
        line.write(b"kept += 1\rhalf typed")
        expect(line, b"half typed")
        line.write(b"\x03print('is', kept)\r")
        expect(line, b"is 43\r\n")
        line.write(b"\x04")
        expect(line, b"MPY: soft reboot\r\ntick\r\n")


def test_ctrl_c_never_lands_inside_the_interpreter(flash):
    """Each new name takes a lock, and a KeyboardInterrupt raised in there would never free it."""
    naming = b"""\
import time
for turn in range(100):
    try:
        print('ready')
        for number in range(500):
            hasattr(time, 'name_%d_%d' % (turn, number))
        time.sleep(60)
    except KeyboardInterrupt:
        print('stopped after', number)
"""
    write_flash(flash, {"main.py": b"input()\n" + naming})
    with VirtualBoard(flash) as board, SerialLine(board.port) as line:
        line.write(b"\r")
        for _ in range(20):
            expect(line, b"ready")
            line.write(b"\x03")
            expect(line, b"stopped after ")
            assert expect(line, b"\r\n") == b"499\r\n"


def test_ctrl_c_stops_a_script_that_mpremote_runs():
    with VirtualBoard() as board, BoardLink.open(board.port) as link:
        link.line.transport.exec_raw_no_follow("print('on')\nwhile True: pass")
        expect(link.line, b"on")
        link.line.write(b"\x03")
        assert b"KeyboardInterrupt" in expect(link.line, b"\x04>")


def test_soft_reset_in_the_raw_repl_runs_boot_but_not_main(flash):
    write_flash(flash, {"boot.py": b"ran = ['boot']", "main.py": b"ran.append('main')"})
    with VirtualBoard(flash) as board:
        assert mpremote(board.port, "exec", "print(ran)").strip() == "['boot']"


def test_clock_starts_in_2000_and_survives_a_reset(flash):
    show = b"import machine\nprint('date', machine.RTC().datetime()[:4])"
    write_flash(flash, {"main.py": show})
    with VirtualBoard(flash) as board, SerialLine(board.port) as line:
        line.write(b"\x04")
        expect(line, b"soft reboot\r\ndate (2000, 1, 1, 5)")
        line.write(b"\x05machine.RTC().datetime((2031, 3, 4, 0, 5, 6, 7, 0))\r")
        line.write(b"try: machine.reset()\rfinally: open('unwound', 'w').close()\r\x04")
        expect(line, b"date (2031, 3, 4, 1)")
    assert "unwound" not in files_on(flash)


def test_input_past_259_unread_bytes_is_lost(flash):
    busy_then_counting = b"""\
import select, sys, time
try:
    while True:
        print('busy')
        time.sleep(0.05)
except KeyboardInterrupt:
    poller, heard = select.poll(), b''
    poller.register(sys.stdin.buffer, select.POLLIN)
    while poller.poll(0):
        heard += sys.stdin.buffer.read(1)
    print('heard', len(heard), heard[-3:])
"""
    write_flash(flash, {"main.py": busy_then_counting})
    with VirtualBoard(flash) as board, SerialLine(board.port) as line:
        expect(line, b"busy")
        line.write(b"." * 256 + b"abc" + b"x" * 1000 + b"\x03")
        assert b"heard 259 b'abc'" in expect(line, b">>> ")


def test_this_computers_files_are_out_of_reach(tmp_path):
    with VirtualBoard(board="esp32-c3") as board, BoardLink.open(board.port) as link:
        assert link.runtime.chip == "esp32c3"
        assert link.entries() == {}
        with pytest.raises(ToolError, match="ENOENT"):
            link.run(f"import os; os.listdir({str(tmp_path)!r})")


def test_a_file_that_is_no_flash_is_left_alone(flash):
    flash.write_bytes(b"my notes" * 1024)
    with pytest.raises(ToolError, match="is not a flash image"), VirtualBoard(flash):
        pass
    assert flash.read_bytes() == b"my notes" * 1024


def test_a_damaged_flash_gives_no_repl(flash):
    write_flash(flash, {})
    image = bytearray(flash.read_bytes())
    image[0] ^= 0xFF
    image[4096] ^= 0xFF
    flash.write_bytes(image)
    with pytest.raises(ToolError, match="could not start"), VirtualBoard(flash):
        pass


def test_two_boards_cannot_share_a_flash(flash):
    with VirtualBoard(flash), pytest.raises(ToolError, match="Another virtual board"):
        VirtualBoard(flash).__enter__()


def test_the_command_prints_its_port_first_and_ends_quietly(tmp_path):
    flash = tmp_path / ("it's a long name, é " * 10)
    command = [sys.executable, "-m", "wordchip_tools", "simulate", "--flash", flash]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as simulator:
        try:
            mpremote(simulator.stdout.readline().strip(), "touch", ":kept")
        finally:
            simulator.send_signal(signal.SIGTERM)
        assert simulator.wait(PATIENCE) == 0
    assert files_on(flash) == {"kept": b""}
