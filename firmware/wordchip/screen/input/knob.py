"""A knob: turns, a press, a hold, and a turn while it is pressed."""

from wordchip import const
from wordchip.screen.input.buttons import ButtonInput
from wordchip.screen.input.events import BACK, MENU, NEXT, PREVIOUS, SELECT, Event

if False:
    from collections.abc import Sequence

    from wordchip.clock import Clock
    from wordchip.hardware.buttons import Edge
    from wordchip.hardware.encoder import Encoder

_CLICKS_FOR_MENU = const(2)  # one may be a slip of the finger that presses


class KnobInput(ButtonInput):
    meanings = ((SELECT, BACK),)

    def __init__(self, encoder: "Encoder", clock: "Clock") -> None:
        super().__init__(encoder, clock)
        self._encoder = encoder
        position = encoder.position() + encoder.edges_in_click // 2
        self._rest = position - position % encoder.edges_in_click  # that of the latest click
        self._pressed_clicks = 0

    def take(self) -> "Sequence[Event]":
        for edge in self._encoder.take_edges():
            self._take_edge(edge)
        self._turn_to(self._encoder.position(), self._clock.ticks())
        return super().take()

    def _take_edge(self, edge: "Edge") -> None:
        self._turn_to(edge.position, edge.time)
        if not self._all[0].down:
            self._pressed_clicks = 0
        super()._take_edge(edge)

    def _check_chord(self, time: int) -> None:
        """It has one button."""

    def _turn_to(self, position: int, time: int) -> None:
        """A click counts at three quarters of the way, so a knob that rocks gives none."""
        size, button = self._encoder.edges_in_click, self._all[0]
        while 4 * abs(position - self._rest) >= 3 * size:
            step = 1 if position > self._rest else -1
            self._rest += step * size
            if not button.down or button.stuck:
                self._found.append(Event(NEXT if step > 0 else PREVIOUS, time))
                continue
            self._pressed_clicks += 1
            if self._pressed_clicks == _CLICKS_FOR_MENU:
                button.spent = True
                self._found.append(Event(MENU, time))
