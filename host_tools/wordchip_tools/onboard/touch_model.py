"""An XPT2046 and the resistive film over the screen, as its SPI bus and interrupt pin show them."""

from wordchip_tools.onboard.chip import HardwareFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordchip_tools.onboard.fitted_chip import FittedChip

_START, _EIGHT_BITS, _SINGLE_ENDED, _INTERRUPT_OFF = 0x80, 0x08, 0x04, 0x01  # of a command
_Y, _Z1, _Z2, _X = 1, 3, 4, 5  # its channels
_CHANNELS = (_X, _Y, _Z1, _Z2)
_FASTEST = 2_000_000
_FULL_SCALE = 4095
_FIRM = 1500  # a finger's pressure
_JITTER = 20  # either way, in every reading
_SPIKE_EVERY = 23  # readings
_LANDING_MS = 12  # for which the layers barely meet, and the readings are far off
_TAP_MS = 90
_BETWEEN_TAPS_MS = 200


class TouchModel:
    hand = "hands:TouchHand"
    window = "window_input:Touch"

    def __init__(self, chip: "FittedChip", wiring: "dict[str, Any]") -> None:
        """The wiring's `calibration` is how this film truly reads."""
        self._chip = chip
        self._wiring = wiring
        self._x = self._y = self._pressure = self._landed_at = 0
        self._has_interrupt = False  # as other firmware may have left it
        self._seed = 1
        self.cs = wiring["cs"]
        chip.touch = self
        chip.spi_parts.setdefault(wiring["sck"], []).append(self)
        if wiring["interrupt"] is not None:
            chip.sources[wiring["interrupt"]] = self._interrupt_level
        inputs = (wiring["interrupt"], wiring["button"])
        chip.input_only += [pin for pin in inputs if pin not in wiring["pull_up"]]

    def put(self, x: int, y: int, pressure: int = _FIRM) -> None:
        """Put a finger on that pixel, or slide it there."""
        swapped, left, right, top, bottom = self._wiring["calibration"]
        panel = self._chip.board["panel"]
        across = left + (right - left) * (2 * x + 1) // (2 * panel["width"])
        down = top + (bottom - top) * (2 * y + 1) // (2 * panel["height"])
        self._x, self._y = (down, across) if swapped else (across, down)
        if not self._pressure:
            self._landed_at = self._chip.now
        self._pressure = pressure

    def lift(self) -> None:
        self._pressure = 0

    def tap(self, x: int, y: int, down_ms: int = _TAP_MS) -> int:
        """Plan a tap. Returns the ms that it takes, with the pause after it."""
        self._chip.later(1, lambda: self.put(x, y))
        self._chip.later(1 + down_ms, self.lift)
        return down_ms + _BETWEEN_TAPS_MS

    def listen(self, bus: "Any", data: bytes) -> None:
        self.answer(bus, data, bytearray(len(data)))

    def answer(self, bus: "Any", sent: bytes, answer: bytearray) -> None:
        """After each command come a busy bit, the reading's twelve, and zeros."""
        wiring = self._wiring
        if bus.wires[0] != wiring["mosi"] or bus.wires[1] != wiring["miso"]:
            raise HardwareFault("the touch controller is on other pins")
        if bus.mode or bus.baudrate > _FASTEST:
            raise HardwareFault("the touch controller takes SPI mode 0, at 2 MHz or less")
        waiting = 0  # the next sixteen bits
        for at in range(len(sent)):
            answer[at], waiting = waiting >> 8, waiting << 8 & 0xFFFF
            if sent[at] & _START:
                if waiting:
                    raise HardwareFault("a command came in the middle of the last one's reading")
                waiting = self._convert(sent[at]) << 3
            elif sent[at]:
                raise HardwareFault("a stray bit would pass for the start of a command")

    def _convert(self, command: int) -> int:
        channel = command >> 4 & 7
        if command & (_EIGHT_BITS | _SINGLE_ENDED) or channel not in _CHANNELS:
            raise HardwareFault(f"command {command:#04x} is no 12-bit reading of the film")
        self._has_interrupt = not command & _INTERRUPT_OFF
        if channel == _Z1:
            return self._pressure // 2
        if channel == _Z2:
            return _FULL_SCALE - self._pressure // 2
        if not self._pressure:
            return self._noise(_FULL_SCALE)  # the layers are apart, so the input floats
        reading = self._x if channel == _X else self._y
        if self._chip.now - self._landed_at < _LANDING_MS or not self._noise(_SPIKE_EVERY):
            reading = reading * 3 // 4
        return min(max(0, reading - _JITTER + self._noise(2 * _JITTER + 1)), _FULL_SCALE)

    def _noise(self, limit: int) -> int:
        """The same on every Python, and apart from the game's own chance."""
        self._seed = self._seed * 75 % 65537
        return self._seed % limit

    def _interrupt_level(self, pin: int) -> int:
        return int(not (self._has_interrupt and self._pressure))
