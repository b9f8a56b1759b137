"""A KY-040's bouncing contacts, and the chip's pulse counter, which `machine.Encoder` reads."""

from wordchip_tools.onboard.chip import BETWEEN_PRESSES_MS, PRESSES, HardwareFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordchip_tools.onboard.fitted_chip import FittedChip

_EDGE_MS = 8  # at an easy pace
_BETWEEN_CLICKS_MS = 60


class EncoderModel:
    """Of the presses, `l` and `L` turn it a click each way, `r` and `R` press and hold it, and
    `b` turns it while it is pressed. With the key `counter` false, the chip has none."""

    hand = "hands:KnobHand"
    window = "window_input:Knob"

    def __init__(self, chip: "FittedChip", wiring: "dict[str, Any]") -> None:
        self._chip = chip
        self._a, self._b, self.button = wiring["a"], wiring["b"], wiring["button"]
        self.pins = {"button": self.button}
        self._edges_in_click = wiring["edges"]
        self._levels = {self._a: 1, self._b: 1}  # once all that is planned has happened
        self._count = 0
        chip.input_only += [
            n for n in (self._a, self._b, self.button) if n not in wiring["pull_up"]
        ]
        chip.buttons = self
        if wiring.get("counter", True):
            machine: Any = chip
            machine.Encoder = self._open_counter

    def can_press(self, key: str) -> bool:
        return "back" not in PRESSES[key][0]

    def press(self, key: str) -> int:
        if key in "lL":
            return self.turn(1 if key == "l" else -1) + _BETWEEN_CLICKS_MS
        duration = self.turn(2, delay_ms=50) + 50 if key == "b" else PRESSES[key][1]
        self._chip.plan(1, self.button, 0)
        self._chip.plan(1 + duration, self.button, 1)
        return duration + BETWEEN_PRESSES_MS

    def turn(self, clicks: int, edge_ms: int = _EDGE_MS, delay_ms: int = 1) -> int:
        """Plan a turn, clockwise if positive. Returns the ms until it has ended."""
        levels = self._levels
        for _ in range(abs(clicks) * self._edges_in_click):
            pin = self._a if (levels[self._a] == levels[self._b]) == (clicks > 0) else self._b
            levels[pin] ^= 1
            for bounce in range(3 if edge_ms > 3 else 1):  # a brisk turn wipes the contacts clean
                self._chip.plan(delay_ms + bounce, pin, levels[pin] ^ bounce % 2)
            delay_ms += edge_ms
        return delay_ms

    def value(self, count: int | None = None) -> int:
        self._count = self._count if count is None else count
        return self._count

    def deinit(self) -> None:
        for pin in (self._a, self._b):
            del self._chip.watchers[pin]

    def _open_counter(
        self, unit: int, phase_a: "Any", phase_b: "Any", phases: int = 1, filter_ns: int = 0
    ) -> "EncoderModel":
        # Crossed lines count too, only backwards.
        if {phase_a.number, phase_b.number} != {self._a, self._b} or phases != 4:
            raise HardwareFault("the counter must have both of the knob's lines, and every edge")
        self._chip.watchers[phase_a.number] = lambda level: self._step(level != phase_b.value())
        self._chip.watchers[phase_b.number] = lambda level: self._step(level == phase_a.value())
        return self

    def _step(self, is_up: bool) -> None:
        self._count += 1 if is_up else -1
