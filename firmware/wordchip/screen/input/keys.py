"""A keyboard. Its arrows are printed on punctuation keys, which some alphabets need as letters."""

from wordchip.screen.input.events import (
    BACK,
    BACKSPACE,
    DOWN,
    ENTER,
    ESCAPE,
    LEFT_ARROW,
    MENU,
    NEXT,
    OTHER_KEY,
    PREVIOUS,
    RIGHT_ARROW,
    SELECT,
    TAB,
    UP,
    Event,
)

if False:
    from collections.abc import Sequence

    from wordchip.clock import Clock
    from wordchip.hardware.sampler import Sampler


_KINDS = {
    ENTER: SELECT,
    RIGHT_ARROW: SELECT,
    BACKSPACE: BACK,
    LEFT_ARROW: BACK,
    DOWN: NEXT,
    TAB: NEXT,
    UP: PREVIOUS,
    ESCAPE: MENU,
}


class Key(Event):
    def __init__(self, code: int, time: int) -> None:
        """`code` is that of the character on the key. `kind` is what it means in a menu."""
        super().__init__(_KINDS.get(code, OTHER_KEY), time)
        self.code = code


class KeyInput:
    wait_ms = 5

    def __init__(self, keyboard: "Sampler", clock: "Clock") -> None:
        self._keyboard = keyboard
        self._clock = clock

    def take(self) -> "Sequence[Event]":
        """The events since the last call. With none, it allocates nothing."""
        codes = self._keyboard.take()
        return self._keys(codes) if codes else ()

    def _keys(self, codes: "Sequence[int]") -> list[Key]:
        return [Key(code, self._clock.ticks()) for code in codes if code]
