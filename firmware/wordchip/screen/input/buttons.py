"""Two or three buttons: taps, holds, and the first two together."""

from wordchip import const
from wordchip.clock import TICKS_MASK, Clock, elapsed
from wordchip.hardware.buttons import Buttons, Edge
from wordchip.screen.input.events import BACK, MENU, NEXT, PREVIOUS, SELECT, Event

if False:
    from collections.abc import Sequence

_IDLE_WAIT_MS = const(15)
_PRESSED_WAIT_MS = const(3)  # a tap acts on release, so that is when the player starts to wait
_GLITCH_MS = const(8)  # closing the serial port pulls the left button's pin low for about 3 ms
_DEBOUNCE_MS = const(30)
_CHORD_MS = const(70)  # a shorter overlap is one thumb rolling onto the other
_HOLD_MS = const(400)
_STUCK_MS = const(5000)  # a terminal that holds DTR also holds the left button


class _Button:
    def __init__(self, tap: str, hold: str, down: bool, now: int) -> None:
        self.tap = tap
        self.hold = hold
        self.down = down
        self.since = now
        self.spent = down  # its press has had its effect, so its release has none
        self.stuck = down
        self.stamped_late = False  # so the press may be much older than `since`
        self.glitch = False  # it came up again too soon for a finger


class ButtonInput:
    # For each button, what a tap and a hold mean.
    meanings: "tuple[tuple[str, str], ...]" = ((NEXT, PREVIOUS), (SELECT, BACK), (BACK, MENU))

    def __init__(self, buttons: Buttons, clock: Clock) -> None:
        self._buttons = buttons
        self._clock = clock
        now = self._last_look = clock.ticks()
        self._all = [
            _Button(tap, hold, not pin.value(), now)
            for pin, (tap, hold) in zip(buttons.pins, self.meanings)
        ]
        self._found: list[Event] = []
        self._in_chord = False

    @property
    def wait_ms(self) -> int:
        """How long it can do without a look."""
        for button in self._all:
            if button.down and not button.spent:
                return _PRESSED_WAIT_MS
        return _IDLE_WAIT_MS

    def take(self) -> "Sequence[Event]":
        """The events since the last call. With none, it allocates nothing."""
        for edge in self._buttons.take_edges():
            self._take_edge(edge)
        now = self._last_look = self._clock.ticks()
        for at in range(len(self._all)):
            self._see(self._all[at], self._buttons.is_down(at), now)
        self._check_chord(now)
        for button in self._all:
            self._check_hold(button, now)
        if not self._found:
            return ()
        found, self._found = self._found, []
        return found

    def _take_edge(self, edge: Edge) -> None:
        button = self._all[edge.button]
        late = elapsed(edge.time, self._last_look) >= _DEBOUNCE_MS
        # While flash is erased no interrupt runs. A tap in that time leaves only an edge with no
        # change of level; take it as the press, and the next look as the release.
        down = not edge.down if late and edge.down == button.down else edge.down
        self._check_chord(edge.time)
        if self._see(button, down, edge.time):
            button.stamped_late = late
        elif button.down and not button.stamped_late:
            button.glitch = not edge.down and elapsed(edge.time, button.since) < _GLITCH_MS

    def _see(self, button: _Button, down: bool, time: int) -> bool:
        """True if that is a change, and no bounce."""
        # An edge can be stamped just before the look that already saw it; that reads as very old.
        if down == button.down or not _DEBOUNCE_MS <= elapsed(time, button.since) < TICKS_MASK // 2:
            return False
        if not (down or button.spent or button.glitch):
            self._found.append(Event(button.tap, time))
        button.down, button.since = down, time
        button.spent = button.stuck = button.glitch = button.stamped_late = False
        self._in_chord = False
        return True

    def _check_hold(self, button: _Button, now: int) -> None:
        held = elapsed(now, button.since)
        if button.down and held >= _HOLD_MS and not button.spent:
            button.spent = True
            self._found.append(Event(button.hold, now))
        if held >= _STUCK_MS:
            button.stuck = button.down
            # The ticks wrap, which would in time make an old change look new.
            button.since = (now - _STUCK_MS) & TICKS_MASK

    def _check_chord(self, time: int) -> None:
        left, right = self._all[0], self._all[1]
        if left.down and right.down and not (left.stuck or right.stuck or self._in_chord):
            overlap = min(elapsed(time, left.since), elapsed(time, right.since))
            if overlap >= _CHORD_MS:
                left.spent = right.spent = self._in_chord = True
                self._found.append(Event(MENU, time))
