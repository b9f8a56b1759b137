"""Button edges to taps, holds and the two-button chord."""

from wordchip import const
from wordchip.clock import TICKS_MASK, Clock, elapsed
from wordchip.hardware.buttons import Buttons

# Named for what they usually do: tap left, tap right, hold left, hold right, both.
NEXT, PICK, BACK, DELETE, MENU = range(5)

_DEBOUNCE_MS = const(30)
_CHORD_MS = const(70)  # a shorter overlap is one thumb rolling onto the other
_HOLD_MS = const(400)
_STUCK_MS = const(5000)  # a terminal that holds DTR also holds the left button


class _Button:
    def __init__(self, down: bool, now: int) -> None:
        self.down = down
        self.since = now
        self.spent = down  # its press has had its effect, so its release has none
        self.stuck = down


class Gestures:
    def __init__(self, buttons: Buttons, clock: Clock) -> None:
        self._buttons = buttons
        self._clock = clock
        self._last_look = clock.ticks()
        self._states = [_Button(buttons.is_down(i), self._last_look) for i in (0, 1)]
        self._found: list[tuple[int, int]] = []
        self._in_chord = False

    def take(self) -> list[tuple[int, int]]:
        """The gestures since the last call, each with its time."""
        for time, button, down in self._buttons.take_edges():
            # While flash is erased no interrupt runs. A tap in that time leaves only an edge
            # with no change of level; take it as the press, and the next look as the release.
            if down == self._states[button].down and elapsed(time, self._last_look) >= _DEBOUNCE_MS:
                down = not down
            self._check_chord(time)
            self._see(button, down, time)
        now = self._last_look = self._clock.ticks()
        for button in (0, 1):
            self._see(button, self._buttons.is_down(button), now)
        self._check_chord(now)
        for button, state in enumerate(self._states):
            held = elapsed(now, state.since)
            if state.down and held >= _HOLD_MS and not state.spent:
                state.spent = True
                self._found.append((BACK + button, now))
            if held >= _STUCK_MS:
                state.stuck = state.down
                state.since = (
                    now - _STUCK_MS
                ) & TICKS_MASK  # so that it never wraps into the future
        found, self._found = self._found, []
        return found

    def _see(self, button: int, down: bool, time: int) -> None:
        state = self._states[button]
        # An edge can be stamped just before the look that already saw it; that reads as very old.
        if down == state.down or not _DEBOUNCE_MS <= elapsed(time, state.since) < TICKS_MASK // 2:
            return
        if not down and not state.spent:
            self._found.append((NEXT + button, time))
        state.down, state.since = down, time
        state.spent = state.stuck = self._in_chord = False

    def _check_chord(self, time: int) -> None:
        left, right = self._states
        if left.down and right.down and not (left.stuck or right.stuck or self._in_chord):
            overlap = min(elapsed(time, left.since), elapsed(time, right.since))
            if overlap >= _CHORD_MS:
                left.spent = right.spent = self._in_chord = True
                self._found.append((MENU, time))
