"""One run of MicroPython on a virtual board, from a reset to the next."""

import enum
import json
import os
import re
import select
import signal
import struct
import subprocess
from pathlib import Path

from wordchip.parts import models_of
from wordchip_tools.device.boards.board_file import Board
from wordchip_tools.resources import ONBOARD
from wordchip_tools.simulator.virtual_flash import VirtualFlash

_BOOT = "__import__('wordchip_tools.onboard.virtual_boot').onboard.virtual_boot.boot()"
_READY = b"ready\n"
_PROC = Path("/proc")
_AT_REPL_PROMPT = re.compile(rb"(^|\n)(>>>|\.\.\.|===) [^\n]*\Z|[\n\x04]>\Z")
_STATE, _CPU_TICKS, _CAUGHT_SIGNALS = 0, slice(11, 13), 31  # in `_stat`
_BUSY_LOOP_SECONDS = 0.3  # of computing with no wait; the game starts in a tenth of that


class CtrlC(enum.Enum):
    RAISED = enum.auto()
    IS_INPUT = enum.auto()  # no code is running, so it is a byte like any other
    HELD_BACK = enum.auto()  # offer it again


class VirtualChip:
    """The unix port in a process of its own, with pipes for a UART."""

    def __init__(
        self,
        micropython: Path,
        flash: VirtualFlash,
        board: Board,
        *,
        frozen: dict[str, str],
        clock: int,
        reset_cause: int,
        run_main: bool,
    ) -> None:
        self.reports, report_end = os.pipe()
        self.output, output_end = os.pipe()
        # We keep the reading end too, to ask it how much is unread.
        self._unread, self._input = os.pipe()
        self._recent_output = b""
        self._halted = False
        self._held_back_at: float | None = None  # the process's CPU time
        setup = {
            "flash": str(flash.path),
            "start": flash.start,
            "chip": board.chip,
            "hardware": board.hardware,
            "models": models_of(board.hardware),
            "frozen": frozen,
            "clock": clock,
            "reset_cause": reset_cause,
            "main": run_main,
            "pipe": report_end,
        }
        # Not an argument, which may have only 255 bytes. With no HOME, no history file is written.
        environment = {
            "SETUP": json.dumps(setup, ensure_ascii=False),
            "TZ": "UTC",
            "MICROPYPATH": ".frozen",
        }
        try:
            self._process = subprocess.Popen(
                [micropython, "-i", "-c", _BOOT],
                stdin=self._unread,
                stdout=output_end,
                stderr=output_end,
                pass_fds=[report_end],
                cwd=ONBOARD.parents[1],
                env=environment,
                start_new_session=True,  # out of reach of Ctrl-C in the simulator's terminal
            )
        finally:
            os.close(report_end)
            os.close(output_end)

    def mounted_flash(self) -> bool:
        """Wait for it to boot. Output before the first report is a traceback."""
        ready = select.select([self.reports, self.output], [], [])[0]
        return self.reports in ready and os.read(self.reports, len(_READY)) == _READY

    def unread(self) -> int:
        """How many bytes of input are waiting."""
        import fcntl  # not at the top, where Windows would fail to import this module
        import termios

        answer = fcntl.ioctl(self._unread, termios.FIONREAD, bytes(4))
        return int(struct.unpack("i", answer)[0])

    def write(self, data: bytes) -> None:
        os.write(self._input, data)

    def read(self) -> bytes:
        """Some output; empty once the process has ended."""
        data = os.read(self.output, 4096)
        self._recent_output = (self._recent_output + data)[-256:]
        return data

    def interrupt(self) -> CtrlC:
        """Raise KeyboardInterrupt if code is running, and this is a safe moment for it.

        The unix port catches SIGINT exactly when a board would act on Ctrl-C, and at other times
        dies of it. So it is held still while we look.

        A board raises between two bytecodes, but the unix port raises from its signal handler. In
        the middle of an allocation, that leaves a lock held and the process hangs. So Ctrl-C is
        held back until the program waits for something, unless it is in a busy loop.
        """
        pid = self._process.pid
        if not _PROC.is_dir():  # macOS: go by what it printed last
            if _AT_REPL_PROMPT.search(self._recent_output):
                return CtrlC.IS_INPUT
            os.kill(pid, signal.SIGINT)
            return CtrlC.RAISED
        was_asleep = self._stat()[_STATE] == "S"
        os.kill(pid, signal.SIGSTOP)
        os.waitid(os.P_PID, pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        if not int(self._stat()[_CAUGHT_SIGNALS]) >> (signal.SIGINT - 1) & 1:
            outcome = CtrlC.IS_INPUT
        elif (was_asleep and self._is_in_system_call()) or self._is_in_busy_loop():
            os.kill(pid, signal.SIGINT)
            outcome = CtrlC.RAISED
        else:
            outcome = CtrlC.HELD_BACK
        if outcome is not CtrlC.HELD_BACK:
            self._held_back_at = None
        os.kill(pid, signal.SIGCONT)
        return outcome

    def crashed(self) -> bool:
        """Once the output has ended: whether a signal ended it."""
        return self._process.wait() < 0

    def halt(self) -> bytes:
        """Stop at once, as on losing power. Returns the output that had not been read."""
        if self._halted:
            return b""
        self._halted = True
        self._process.kill()
        self._process.wait()
        rest = b"".join(iter(self.read, b""))
        for descriptor in (self.reports, self.output, self._unread, self._input):
            os.close(descriptor)
        return rest

    def _stat(self) -> list[str]:
        """The fields of /proc/PID/stat that follow the program's name."""
        return (_PROC / str(self._process.pid) / "stat").read_text().rpartition(")")[2].split()

    def _is_in_system_call(self) -> bool:
        """Of the stopped process, which may have woken just before it was stopped."""
        try:
            return not (_PROC / str(self._process.pid) / "syscall").read_text().startswith("-1")
        except OSError:  # a sandbox may hide that file
            return True

    def _is_in_busy_loop(self) -> bool:
        """This counts the process's own time, so the load on the computer does not matter."""
        seconds = sum(map(int, self._stat()[_CPU_TICKS])) / os.sysconf("SC_CLK_TCK")
        if self._held_back_at is None:
            self._held_back_at = seconds
        return seconds - self._held_back_at >= _BUSY_LOOP_SECONDS
