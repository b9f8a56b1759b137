"""Buttons. Interrupts note each edge, so none is missed while the game is busy."""

from wordchip import const
from wordchip.clock import Clock

if False:
    from collections.abc import Sequence
    from typing import Any

_MAX_EDGES = const(64)  # a chattering contact must not fill the heap


class Edge:
    position: int  # of an encoder, at that time

    def __init__(self, time: int, button: int, down: bool) -> None:
        self.time = time
        self.button = button  # 0 is the left one
        self.down = down  # when the interrupt was served


class Buttons:
    """Left, right and perhaps a third, or else just an encoder's."""

    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: Clock) -> None:
        pin = machine.Pin
        self.pins = [
            pin(wiring[name], pin.IN, pin.PULL_UP if wiring[name] in wiring["pull_up"] else None)
            for name in ("left", "right", "back", "button")
            if name in wiring
        ]
        self._can_wake: bool = wiring["can_wake"]
        self._clock = clock
        self._edges: list[Edge] = []
        self._interrupted = False
        for button in self.pins:
            button.irq(self._on_edge, pin.IRQ_FALLING | pin.IRQ_RISING)

    def is_down(self, button: int) -> bool:
        return not self.pins[button].value()

    def waking_pin(self) -> object:
        """The right button's, or a knob's. While it is down, it would wake the board at once."""
        pin = self.pins[:2][-1]
        return pin if self._can_wake and pin.value() else None

    def take_edges(self) -> "Sequence[Edge]":
        """The edges since the last call."""
        if self._interrupted:
            raise KeyboardInterrupt
        if not self._edges:
            return ()
        edges, self._edges = self._edges, []
        return edges

    def close(self) -> None:
        for button in self.pins:
            button.irq(None)

    def _on_edge(self, pin: object) -> None:
        try:
            if len(self._edges) < _MAX_EDGES:
                button = self.pins.index(pin)
                self._edges.append(Edge(self._clock.ticks(), button, self.is_down(button)))
        except KeyboardInterrupt:  # MicroPython would swallow it here, and lock mpremote out
            self._interrupted = True
