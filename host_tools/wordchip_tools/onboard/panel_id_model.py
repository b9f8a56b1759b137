"""The one thing that a panel's controller is ever asked: which it is."""

from wordchip_tools.onboard.chip import HardwareFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordchip_tools.onboard.fitted_chip import FittedChip

_READ_ID = 0x04
_FASTEST_READ = 6_600_000
_ST7789_ID = b"\x85\x85\x52"


class PanelIdModel:
    glass = "panel:Panel"

    def __init__(self, chip: "FittedChip", wiring: "dict[str, Any]") -> None:
        self._chip = chip
        self._wiring = wiring
        self._id = wiring.get("id", _ST7789_ID if wiring["controller"] == "st7789" else bytes(3))
        self._was_asked = False
        self.cs = wiring["cs"]
        chip.spi_parts.setdefault(wiring["sck"], []).append(self)

    def listen(self, bus: "Any", data: bytes) -> None:
        is_command = not self._chip.levels.get(self._wiring["dc"])
        self._was_asked = is_command and data[-1] == _READ_ID

    def answer(self, bus: "Any", sent: bytes, answer: bytearray) -> None:
        """A dummy bit, the three bytes, and then the line floats high."""
        wiring = self._wiring
        if not self._was_asked or self._chip.levels.get(wiring["cs"]):
            raise HardwareFault("the panel is read, but was not asked, or was let go since")
        if bus.wires[1] != wiring["miso"] or bus.baudrate > _FASTEST_READ:
            raise HardwareFault("the panel is read too fast, or on the wrong pin")
        self._was_asked = False
        before = 1
        for at in range(len(answer)):
            byte = self._id[at] if at < len(self._id) else 0xFF
            answer[at], before = before << 7 | byte >> 1, byte & 1
