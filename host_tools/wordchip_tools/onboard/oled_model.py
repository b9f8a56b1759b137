"""An OLED's place on its I2C bus. What it receives goes to the wire, for `oled_glass`."""

from wordchip_tools.onboard.chip import BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordchip_tools.onboard.fitted_chip import FittedChip

_BITS_IN_BYTE = 9  # with its acknowledgement


class OledModel:
    glass = "oled:OledPanel"

    def __init__(self, chip: "FittedChip", wiring: "dict[str, Any]") -> None:
        self.sda, self.scl = wiring["sda"], wiring["scl"]
        self._chip = chip
        self._bits = 0
        chip.i2c_parts[wiring.get("address", 0x3C)] = self

    def receive(self, data: bytes, hertz: int) -> None:
        """MicroPython serves no interrupt until the transfer is over."""
        chip = self._chip
        chip.spi_bytes += len(data)
        chip.wire(BYTES, len(data), data)
        bits = self._bits + _BITS_IN_BYTE * (1 + len(data))
        milliseconds, self._bits = divmod(bits, hertz // 1000)
        chip.advance(milliseconds, stalled=True)
