"""A board with no hardware: real MicroPython on a littlefs image, behind a pseudo-terminal."""

import calendar
import contextlib
import os
import re
import select
import sys
import tempfile
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.errors import ToolError
from wordchip_tools.onboard.chip import HARD_RESET, PWRON_RESET, SOFT_RESET
from wordchip_tools.simulator.virtual_chip import VirtualChip
from wordchip_tools.simulator.virtual_flash import open_flash
from wordchip_tools.simulator.virtual_uart import VirtualUart
from wordchip_tools.unix_port import find_micropython

_POWER_ON_TIME = calendar.timegm((2000, 1, 1, 0, 0, 0))
_RAW_REPL_BANNER = b"raw REPL; CTRL-B to exit\r\n"
_FRIENDLY_REPL_BANNER = b'Type "help()" for more information.\r\n'
_ENTER_RAW_REPL = b"\x01"
_BARE_NEWLINE = re.compile(rb"(?<!\r)\n")
_BUSY_TICK = 0.002
_IDLE_TICK = 0.05


class VirtualBoard:
    """Powered for the length of a `with` block, in which any serial program can open `port`.

    `flash` is the file that holds its files, made if it is missing. With none, they are lost at
    the end. `board` is a shipped board's name or a board file, and gives it its chip and pins.
    `frozen` holds the source of a `_boot.py` or `main.py` that is built into a vendor's firmware.
    """

    def __init__(
        self,
        flash: Path | None = None,
        *,
        board: str = "esp32",
        micropython: Path | None = None,
        frozen: Mapping[str, str] | None = None,
    ) -> None:
        if sys.platform == "win32":
            raise ToolError(
                "A virtual board needs a pseudo-terminal, which Windows lacks. "
                "Use WSL, or `wordchip play`, which needs no board."
            )
        self._flash_path = flash
        self._frozen = dict(frozen or {})
        self._board = load_board(board)
        self._micropython = micropython or find_micropython()

    def __enter__(self) -> "VirtualBoard":
        with contextlib.ExitStack() as stack:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            self._flash = open_flash(self._flash_path or scratch / "flash.bin")
            stack.enter_context(self._flash.claimed())
            self._uart = stack.enter_context(contextlib.closing(VirtualUart()))
            self.port = self._uart.port
            self._clock = _POWER_ON_TIME - int(time.time())
            self._start_chip(PWRON_RESET, raw_repl=False)
            stack.callback(lambda: self._chip.halt())
            self._powered = True
            self._relay = stack.enter_context(ThreadPoolExecutor(1)).submit(self._run)
            self._power_off = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._powered = False
        with self._power_off:
            self.wait()

    def wait(self) -> None:
        """Block for as long as the board runs, and raise what stopped it."""
        self._relay.result()

    def _start_chip(self, reset_cause: int, *, raw_repl: bool) -> None:
        """Boot. As on a board, a soft reset in the raw REPL returns there and skips main.py."""
        self._chip = VirtualChip(
            self._micropython,
            self._flash,
            self._board,
            frozen=self._frozen,
            clock=self._clock,
            reset_cause=reset_cause,
            run_main=not raw_repl,
        )
        self._in_raw_repl = raw_repl
        self._last_output = b""
        if not self._chip.mounted_flash():
            last_words = self._chip.halt().decode(errors="replace").strip().rpartition("\n")[2]
            raise ToolError(
                f"MicroPython could not start on {self._flash.path} ({last_words}). "
                "If the file is damaged, name a new one."
            )
        if raw_repl:
            self._chip.write(_ENTER_RAW_REPL)

    def _run(self) -> None:
        while self._powered:
            chip, uart = self._chip, self._uart
            tick = _BUSY_TICK if uart.on_the_wire else _IDLE_TICK
            ready = select.select([chip.reports, chip.output, uart.near_end], [], [], tick)[0]
            if chip.reports in ready and (reports := os.read(chip.reports, 4096)):
                self._obey(reports.decode().splitlines())
            elif chip.output in ready:
                if output := chip.read():
                    self._show(output)
                else:  # where a board soft-resets, the unix port exits
                    self._reset(soft=not chip.crashed())
            if uart.near_end in ready:
                uart.receive()
            uart.deliver(self._chip)

    def _obey(self, reports: list[str]) -> None:
        for report in reports:
            event, _, value = report.partition(" ")
            if event == "clock":
                self._clock = int(value)
            else:
                self._reset(soft=event == "soft-reset")

    def _reset(self, *, soft: bool) -> None:
        self._show(self._chip.halt())
        self._start_chip(SOFT_RESET if soft else HARD_RESET, raw_repl=soft and self._in_raw_repl)
        # Said after the new process has started. A client in this process may close and reopen
        # the port on hearing it, and a child that is being forked would still hold its lock.
        if soft:
            self._show(b"MPY: soft reboot\r\n")

    def _show(self, output: bytes) -> None:
        """Send the chip's output to the port, and note from its banners which REPL it is in."""
        seen = self._last_output + output
        raw, friendly = seen.rfind(_RAW_REPL_BANNER), seen.rfind(_FRIENDLY_REPL_BANNER)
        if raw != friendly:
            self._in_raw_repl = raw > friendly
        # A board prints CR LF. Tools in the raw REPL take either, and may be moving binary data.
        if not self._in_raw_repl:
            before = self._last_output[-1:].strip(b"\n")  # a CR may have come in the last piece
            output = _BARE_NEWLINE.sub(b"\r\n", before + output)[len(before) :]
        # Enough to find a banner that comes in two pieces.
        self._last_output = seen[1 - len(_FRIENDLY_REPL_BANNER) :]
        self._uart.transmit(output)
