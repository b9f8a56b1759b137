"""Gives out a chip's pins, each once and only for what it can do."""

from collections.abc import Iterable

from wordchip_tools.device.boards.pins import CHIP_PINS


class WiringError(Exception):
    def __init__(self, key: str, fault: str) -> None:
        super().__init__(f"'{key}' {fault}")


class PinClaims:
    """Each claim names the key that has the pin. A pin that is None claims nothing."""

    def __init__(self, chip: str) -> None:
        self.chip = chip
        self.offered = CHIP_PINS[chip]
        self._outputs = self.offered.usable - self.offered.input_only
        self._key_by_pin: dict[int, str] = {}

    def output(self, key: str, pin: int | None) -> None:
        self._claim(key, pin, self._outputs, "an output pin")

    def input(self, key: str, pin: int | None) -> None:
        self._claim(key, pin, self.offered.usable, "a free pin")

    def analog(self, key: str, pin: int | None) -> None:
        self._claim(key, pin, self.offered.analog, "an analog pin")

    def require_may_rest_high(self, key: str, pin: int | None) -> None:
        """For the lines that modules pull up with resistors of their own."""
        if pin is not None and pin == self.offered.flash_voltage:
            fault = f"cannot be pin {pin}: the module pulls it up, and an {self.chip} then fails "
            raise WiringError(key, fault + "to start. Move that wire to another pin")

    def with_pull_up(self, pins: Iterable[int | None]) -> list[int]:
        return [pin for pin in pins if pin is not None and pin in self._outputs]

    def _claim(self, key: str, pin: int | None, allowed: frozenset[int], kind: str) -> None:
        if pin is None:
            return
        if pin not in allowed:
            listed = ", ".join(map(str, sorted(allowed)))
            raise WiringError(key, f"must be {kind} of the {self.chip} ({listed}), not {pin}")
        if pin in self._key_by_pin:
            raise WiringError(key, f"uses pin {pin}, which is already {self._key_by_pin[pin]}")
        self._key_by_pin[pin] = key
