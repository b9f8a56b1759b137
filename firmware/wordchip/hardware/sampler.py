"""Looks at an input on a timer, so that nothing is missed while the game draws or thinks."""

from wordchip import const
from wordchip.clock import Clock, elapsed

if False:
    from collections.abc import Sequence
    from typing import Any

_MOST_WAITING = const(64)  # a faulty contact must not fill the heap


class Sampler:
    """A subclass gives `look`, which calls `note` with what it finds."""

    def __init__(self, machine: "Any", clock: Clock, period_ms: int) -> None:
        self._machine = machine
        self._clock = clock
        self._period_ms = period_ms
        self._noted: list[Any] = []
        self._interrupted = False
        self._timer: Any = None
        self._last_look = clock.ticks()

    def look(self, now: int) -> None:
        """It runs between any two lines of the game. Finding nothing, it must allocate nothing."""
        raise NotImplementedError

    def note(self, found: object) -> None:
        if len(self._noted) < _MOST_WAITING:
            self._noted.append(found)

    def take(self) -> "Sequence[Any]":
        """What was noted since the last call. The first call starts the looks."""
        if not self._timer:
            self._timer = self._machine.Timer(0)
            self._timer.init(period=self._period_ms, callback=self._on_timer)
        if self._interrupted:
            raise KeyboardInterrupt
        if not self._noted:
            return ()
        noted, self._noted = self._noted, []
        return noted

    def waking_pin(self) -> object:
        return None

    def close(self) -> None:
        if self._timer:
            self._timer.deinit()

    def _on_timer(self, timer: object) -> None:
        try:
            now = self._clock.ticks()
            # Calls queue up during a flash erase. Made in a row, they would see a contact bounce.
            if elapsed(now, self._last_look) > self._period_ms // 2:
                self._last_look = now
                self.look(now)
        except KeyboardInterrupt:  # MicroPython would swallow it here, and lock mpremote out
            self._interrupted = True
        except (OSError, MemoryError):
            pass  # a bus error, or low memory, which the game recovers from; retry next time
