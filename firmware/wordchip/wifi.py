"""Decides whether this start fetches the date by Wi-Fi. Only a board with a network loads it.

The radio's driver does not fit beside the screen's code, and only a restart frees it. So a start
either fetches the date and restarts, or plays. Two guards keep that from looping: a start that
finds an outcome in the note plays, and so does one that software caused.
"""

import json

from wordchip.loader import load, on_demand
from wordchip.rules.dates import MINUTES_IN_DAY
from wordchip.rules.message import Message

if False:
    from collections.abc import Callable
    from typing import Any

    from wordchip.clock import Clock
    from wordchip.hardware.device import Device
    from wordchip.loader import Entry

_ATTEMPT: "Entry[Callable[..., str]]" = on_demand("radio.attempt:attempt")
_SAY: "Entry[Callable[[str, str], str]]" = on_demand("radio.attempt:say")

_NETWORK = "/network.json"  # written by `wordchip wifi`
_NOTE = "/note.json"  # written by each attempt, for the starts after it


class Wifi:
    def __init__(self, folder: str, clock: "Clock") -> None:
        self._folder = folder
        self._clock = clock

    def start(self, device: "Device | None", language: str) -> Message | None:
        """Does not return if it uses the radio. Otherwise it gives what to tell the player."""
        import machine

        cause = machine.reset_cause()
        note = self._read(_NOTE)
        try:
            if "outcome" in note:
                if device and cause == machine.SOFT_RESET:  # which left the driver in memory
                    machine.reset()
                outcome = note.pop("outcome")
                self._write(note)
                return Message(outcome) if outcome else None
            is_fresh = 0 < note.get("made", 0) <= self._minutes() < note.get("stale", 0)
            if is_fresh or cause in (machine.SOFT_RESET, machine.HARD_RESET):
                return None
            print(load(_SAY)("wifi.fetching", language))
            self.fetch(device)
            return machine.reset()
        except Exception:  # whatever Wi-Fi's trouble is, the game needs none of it
            return Message("wifi.files")

    def fetch(self, device: "Device | None") -> str:
        """As `attempt`."""
        return load(_ATTEMPT)(self._read(_NETWORK), self._clock, device, self._note)

    def _note(self, outcome: str, fresh_minutes: int) -> None:
        now = self._minutes()
        self._write({"outcome": outcome, "made": now, "stale": now + fresh_minutes})

    def _minutes(self) -> int:
        """Since day 0 began, or 0 if the date is unknown."""
        day, minute = self._clock.now() or (0, 0)
        return day * MINUTES_IN_DAY + minute

    def _read(self, name: str) -> "dict[str, Any]":
        try:
            with open(self._folder + name) as file:
                return dict(json.loads(file.read()))
        except (OSError, ValueError, TypeError):
            return {}

    def _write(self, note: "dict[str, Any]") -> None:
        with open(self._folder + _NOTE, "w") as file:
            file.write(json.dumps(note))
