"""A rotary encoder with a button in its knob, such as the KY-040.

Its two lines go through four states in turn, so a contact that bounces only steps back and forth.
"""

from wordchip import const
from wordchip.hardware.buttons import Buttons

if False:
    from typing import Any

    from wordchip.clock import Clock

_PHASES = const(b"\x02\x01\x03\x00")  # by the levels of A and B. Clockwise, A falls first.
_FILTER_NS = const(10_000)


class Encoder(Buttons):
    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: "Clock") -> None:
        pin = machine.Pin
        self._lines = a, b = [
            pin(number, pin.IN, pin.PULL_UP if number in wiring["pull_up"] else None)
            for number in (wiring["a"], wiring["b"])
        ]
        self.edges_in_click: int = wiring["edges"]
        self._count = self._phase()  # so that a knob that starts between clicks falls into step
        self._direction = 0
        self._counter: Any = None
        if hasattr(machine, "Encoder"):  # the chip counts, even while it erases flash
            self._counter = machine.Encoder(0, a, b, phases=4, filter_ns=_FILTER_NS)
            self._counter.value(self._count)
        else:
            for line in self._lines:
                line.irq(self._on_turn, pin.IRQ_FALLING | pin.IRQ_RISING)
        super().__init__(machine, wiring, clock)

    def position(self) -> int:
        """In edges, clockwise. At each click it is a multiple of `edges_in_click`."""
        position: int = self._counter.value() if self._counter else self._count
        return position

    def close(self) -> None:
        super().close()
        if self._counter:
            self._counter.deinit()
        for line in self._lines:
            line.irq(None)

    def _on_edge(self, pin: object) -> None:
        """The edge gets the position too, which keeps turns and presses in their order."""
        try:
            super()._on_edge(pin)
            if self._edges:
                self._edges[-1].position = self.position()
        except KeyboardInterrupt:
            self._interrupted = True

    def _phase(self) -> int:
        levels: int = self._lines[0].value() << 1 | self._lines[1].value()
        return _PHASES[levels]

    def _on_turn(self, line: object) -> None:
        try:
            ahead = (self._phase() - self._count) % 4
            if ahead == 2:  # a state was missed, which only happens in the middle of a fast turn
                self._count += -2 if self._direction < 0 else 2
            elif ahead:
                self._direction = 2 - ahead
                self._count += self._direction
        except KeyboardInterrupt:  # MicroPython would swallow it here, and lock mpremote out
            self._interrupted = True
