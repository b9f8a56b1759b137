"""An XPT2046 touch panel. It notes a tap when the finger lifts, and nothing for noise, a slide
or a finger that rests."""

from wordchip import const
from wordchip.clock import Clock, elapsed
from wordchip.hardware.sampler import Sampler

if False:
    from typing import Any

# These are noted in place of a tap, when the owner asks for a correction.
CALIBRATE = "calibrate"
TURN = "turn"

_LOOK_EVERY_MS = const(10)
BAUDRATE = 1_000_000
# Z1 and Z2, then X and Y three times each. Two bytes after each command clock its answer out.
_COMMANDS = const(b"\xb0\0\0\xc0\0\0\xd0\0\0\xd0\0\0\xd0\0\0\x90\0\0\x90\0\0\x90\0\0")
_FULL_SCALE = const(4095)
_LEAST_PRESSURE = const(400)
_EDGE = const(128)  # a reading this close to either end means that the touch has ended
_WANDER = const(130)  # about nine pixels
_FEWEST_VOTES = const(3)
_LIFTED_MS = const(20)
_LONGEST_TAP_MS = const(700)
_SETTLES_MS = const(300)  # a finger that has rested may flicker for this long
_BUTTON_MS = const((40, 3000))  # a serial port pulls that pin for far less, or far more
_TURN_HOLD_MS = const(900)


class Tap:
    def __init__(self, time: int, x: int, y: int) -> None:
        """`x` and `y` are the panel's own readings, from 0 to 4095."""
        self.time = time
        self.x = x
        self.y = y


class TouchPanel(Sampler):
    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: Clock) -> None:
        super().__init__(machine, clock, _LOOK_EVERY_MS)
        pin = machine.Pin
        self.usual_calibration: list[int] = wiring["calibration"]
        self._cs = pin(wiring["cs"], pin.OUT, value=1)
        self._spi = machine.SPI(
            wiring["spi"],
            baudrate=BAUDRATE,
            polarity=0,
            phase=0,
            sck=pin(wiring["sck"]),
            mosi=pin(wiring["mosi"]),
            miso=pin(wiring["miso"]),
        )
        self._answers = bytearray(len(_COMMANDS))

        def sense(number: int | None) -> "Any":
            if number is None:
                return None
            return pin(number, pin.IN, pin.PULL_UP if number in wiring["pull_up"] else None)

        self._pen, self._button = sense(wiring["interrupt"]), sense(wiring["button"])
        self._button_since: int | None = None
        self._last_contact = self._began = clock.ticks()
        # The first exchange also turns the interrupt line on, if other firmware left it off.
        self._in_contact = self._is_held_from_start = self._is_pressed()
        self._x = self._y = self._votes = self._samples = 0

    def close(self) -> None:
        super().close()
        self._spi.deinit()

    def look(self, now: int) -> None:
        self._watch_button(now)
        if (not self._pen.value()) if self._pen else self._is_pressed():
            if not self._in_contact:
                self._in_contact, self._began = True, now
                self._votes = self._samples = 0
            self._last_contact = now
            if elapsed(now, self._began) <= _LONGEST_TAP_MS and self._is_pressed():
                self._vote(self._middle_of_three(2), self._middle_of_three(5))
        elif self._in_contact:
            self._see_lift(elapsed(now, self._last_contact))

    def _see_lift(self, lifted_ms: int) -> None:
        has_rested = elapsed(self._last_contact, self._began) > _LONGEST_TAP_MS
        if lifted_ms < (_SETTLES_MS if has_rested else _LIFTED_MS):
            return
        if self._is_held_from_start:
            if has_rested:
                self.note(CALIBRATE)
        elif not has_rested and self._votes >= max(_FEWEST_VOTES, self._samples // 3):
            self.note(Tap(self._began, self._x, self._y))
        self._in_contact = self._is_held_from_start = False

    def _vote(self, x: int, y: int) -> None:
        """The place that most readings agree on wins. Those of landing and lifting are far off."""
        if not (_EDGE < x < _FULL_SCALE - _EDGE and _EDGE < y < _FULL_SCALE - _EDGE):
            return
        self._samples += 1
        if self._votes and abs(x - self._x) <= _WANDER and abs(y - self._y) <= _WANDER:
            self._votes += 1
            self._x += (x - self._x) // self._votes
            self._y += (y - self._y) // self._votes
        elif self._votes > 1:
            self._votes -= 1
        else:
            self._x, self._y, self._votes = x, y, 1

    def _is_pressed(self) -> bool:
        self._cs.value(0)
        self._spi.write_readinto(_COMMANDS, self._answers)
        self._cs.value(1)
        return self._answer(0) + _FULL_SCALE - self._answer(1) >= _LEAST_PRESSURE

    def _answer(self, index: int) -> int:
        return (self._answers[3 * index + 1] << 8 | self._answers[3 * index + 2]) >> 3

    def _middle_of_three(self, first: int) -> int:
        one, two, three = self._answer(first), self._answer(first + 1), self._answer(first + 2)
        return max(min(one, two), min(max(one, two), three))

    def _watch_button(self, now: int) -> None:
        since = self._button_since
        if self._button and not self._button.value():
            self._button_since = now if since is None else since
        elif since is not None:
            self._button_since = None
            shortest, longest = _BUTTON_MS
            if shortest <= elapsed(now, since) <= longest:
                self.note(TURN if elapsed(now, since) >= _TURN_HOLD_MS else CALIBRATE)
