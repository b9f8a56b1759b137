"""Boots the unix port as an ESP32 boots: mount the flash, run boot.py and main.py, then the REPL.

`simulator/virtual_chip.py` starts this, and hears from it over a pipe of one-line reports.
"""

import json
import os
import sys
import time

import machine

from wordchip_tools.onboard.boards import chip_for
from wordchip_tools.onboard.chip import HARD_RESET, SOFT_RESET
from wordchip_tools.onboard.flash import BLOCK_SIZE, FileFlash, mount_as_root

if False:
    from typing import Any

_HOST_ONLY = ("system", "getenv", "putenv", "unsetenv", "VfsPosix", "mem8", "mem16", "mem32")


class Partition(FileFlash):
    """The part of a flash file that lies past `start` bytes."""

    def __init__(self, path: str, start: int) -> None:
        super().__init__(path)
        self._first = start // BLOCK_SIZE
        self._blocks -= self._first

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        super().readblocks(self._first + block, buffer, offset)

    def writeblocks(self, block: int, buffer: bytes, offset: int = 0) -> None:
        super().writeblocks(self._first + block, buffer, offset)

    def erase(self, block: int) -> None:
        super().erase(self._first + block)


class Host:
    """The simulator, which does what a process cannot do to itself."""

    def __init__(self, pipe: int) -> None:
        self._pipe = open(pipe, "wb")

    def report(self, event: str) -> None:
        self._pipe.write(event.encode() + b"\n")

    def end_with(self, event: str) -> None:
        """Wait to be killed: raising would run `finally` blocks, and a reset does not."""
        self.report(event)
        while True:
            time.sleep(1)


class Clock:
    """`machine.RTC`, as an offset from this computer's time that the host keeps over resets."""

    def __init__(self, host: Host, offset: int) -> None:
        self._host = host
        self._offset = offset

    def datetime(self, moment: "tuple[int, ...] | None" = None) -> "tuple[int, ...] | None":
        now = int(time.time())
        if moment is None:
            year, month, day, hour, minute, second, weekday = time.gmtime(now + self._offset)[:7]
            return year, month, day, weekday, hour, minute, second, 0
        year, month, day, _, hour, minute, second, _ = moment
        self._offset = int(time.mktime((year, month, day, hour, minute, second, 0, 0))) - now
        self._host.report(f"clock {self._offset}")
        return None


def _namespace(name: str, *parts: "dict[str, object]") -> object:
    names: dict[str, object] = {}
    for part in parts:
        names.update(part)
    return type(name, (), names)


def _names(module: object) -> "dict[str, object]":
    public = (name for name in dir(module) if name[0] != "_" and name not in _HOST_ONLY)
    return {name: getattr(module, name) for name in public}


def _supply(name: str, *parts: "dict[str, object]") -> None:
    """Built-in modules are read-only, but `import` looks in `sys.modules` first."""
    sys.modules[name] = _namespace(name, *parts)  # type: ignore[assignment]


def _run(script: str, frozen: "dict[str, str]") -> None:
    """A script that is built into the firmware comes before a file of that name."""
    source = frozen.get(script)
    if source is None:
        try:
            with open(script) as file:
                source = file.read()
        except OSError:
            return
    exec(compile(source, script, "exec"), __import__("__main__").__dict__)


def _list_among_modules(frozen: "dict[str, str]") -> None:
    builtins: Any = __import__("builtins")
    built_in_help = builtins.help

    def help_with_frozen(*topic: object) -> None:
        if topic == ("modules",):
            print(*(script[:-3] for script in frozen))
        built_in_help(*topic)

    builtins.help = help_with_frozen


def boot() -> None:
    setup = json.loads(os.getenv("SETUP") or "")
    host = Host(setup["pipe"])
    clock = Clock(host, setup["clock"])
    identity = _namespace("uname", {"machine": "Virtual board with " + setup["chip"].upper()})
    _supply("os", _names(os), {"uname": lambda: identity})
    # Nothing looks at the pins, but the chip still refuses what a real one would.
    board, models = setup["hardware"], setup["models"]
    pins = _names(chip_for(board, models, lambda *signal: None)) if board else {}
    _supply(
        "machine",
        _names(machine),
        pins,
        {"RTC": lambda: clock, "reset": lambda: host.end_with("reset")},
        {
            "reset_cause": lambda: setup["reset_cause"],
            "HARD_RESET": HARD_RESET,
            "SOFT_RESET": SOFT_RESET,
        },
    )
    if pins:
        _supply("esp32", pins)
    _list_among_modules(setup["frozen"])
    try:
        mount_as_root(Partition(setup["flash"], setup["start"]))
    except OSError as error:
        print("mounting gave error", error.errno)
        host.end_with("failed")
    try:
        # No input is let in before this, or a Ctrl-C could open a REPL on this computer's files.
        host.report("ready")
        for script in ["_boot.py", "boot.py"] + (["main.py"] if setup["main"] else []):
            _run(script, setup["frozen"])  # if one raises, the later ones do not run
    except SystemExit:
        host.end_with("soft-reset")
