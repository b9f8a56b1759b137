"""An 8-bit bus on an ESP32-S3, as the writes to the chip's GPIO registers show it."""

import sys

from wordchip_tools.onboard.chip import BUS, BYTES, HardwareFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordchip_tools.onboard.fitted_chip import FittedChip

_GPIO = 0x6000_4000
# By their offsets: the first pin of each register, and the level that it gives.
_REGISTERS = {0x08: (0, 1), 0x0C: (0, 0), 0x14: (32, 1), 0x18: (32, 0)}
_BYTES_IN_MS = 2000


class ParallelModel:
    """Machine code cannot run here, so this also stands in for the module `wordchip.strobe`.

    The stand-in checks the table that it is given, and passes the bytes on. A test runs the real
    function against `store`, which is too slow for whole games.
    """

    glass = "panel:Panel"

    def __init__(self, chip: "FittedChip", wiring: "dict[str, Any]") -> None:
        self._chip = chip
        self._wiring = wiring
        self._pins = wiring["data"] + [wiring["write"]]
        self._high = {wiring["write"]}  # of those
        self._taken = bytearray()
        self._checked_table: object = None
        self._bytes = 0
        modules: Any = sys.modules
        modules["wordchip.strobe"] = self

    def store(self, address: int, bits: int) -> None:
        """A write to a register. The panel takes a byte as the write pin rises."""
        if address - _GPIO not in _REGISTERS:
            raise HardwareFault(f"{address:#x} is no register that sets or clears pins")
        first, level = _REGISTERS[address - _GPIO]
        pins = {pin for pin in self._pins if 0 <= pin - first < 32 and bits >> pin - first & 1}
        if bits != sum([1 << pin - first for pin in pins]):
            raise HardwareFault("a pin that is not the bus's was changed")
        write, before = self._wiring["write"], self._high
        self._high = before | pins if level else before - pins
        if write in self._high - before:
            if len(pins) > 1:
                raise HardwareFault("the data changed as the panel took it")
            data = self._wiring["data"]
            self._taken.append(sum([(data[bit] in self._high) << bit for bit in range(8)]))

    def take(self) -> bytes:
        """The bytes that the register writes have made since the last call."""
        taken, self._taken = self._taken, bytearray()
        return bytes(taken)

    def strobe(self, data: bytes, size: int, table: "Any") -> None:
        if table is not self._checked_table:
            self._check(table)
        if size != len(data):
            raise HardwareFault("the bus is given the wrong size")
        if size:
            self.send(data)

    def send(self, data: bytes) -> None:
        chip, wiring = self._chip, self._wiring
        for pin in (wiring["read"], wiring["power"]):
            if pin is not None and not chip.levels.get(pin):
                raise HardwareFault(f"pin {pin} must be high for the panel to listen")
        if not chip.outputs.issuperset(self._pins):
            raise HardwareFault("a pin of the bus is not an output")
        chip.wire(BUS, wiring["write"] * 256 + wiring["data"][0], b"")
        chip.spi_bytes += len(data)
        chip.wire(BYTES, len(data), data)
        milliseconds, self._bytes = divmod(self._bytes + len(data), _BYTES_IN_MS)
        chip.advance(milliseconds)

    def _check(self, table: "Any") -> None:
        for at in range(32):
            self.store(table[35], table[36])
            self.store(table[33], table[15] | table[31])
            self.store(table[32], table[at])
            self.store(table[34], table[36])
        if self.take() != bytes([at if at < 16 else at - 16 << 4 for at in range(32)]):
            raise HardwareFault("the bus's table does not suit its pins")
        self._checked_table = table
