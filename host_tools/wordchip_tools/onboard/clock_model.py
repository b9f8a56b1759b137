"""A BM8563, as its registers show it on I2C. Its date moves with the simulated time."""

from wordchip_tools.onboard.chip import HardwareFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordchip_tools.onboard.fitted_chip import FittedChip

_CONTROL, _SECONDS, _MINUTES, _HOURS, _DAY, _WEEKDAY, _MONTH, _YEAR = 0, 2, 3, 4, 5, 6, 7, 8
_STOPPED, _LOST_POWER = 0x20, 0x80
_RANGES = {2: (0, 59), 3: (0, 59), 4: (0, 23), 5: (1, 31), 6: (0, 6), 7: (1, 12), 8: (0, 99)}
_UNUSED_BITS = {_MINUTES: 0x80, _HOURS: 0xC0, _DAY: 0xC0, _WEEKDAY: 0xF8, _MONTH: 0x60}


class ClockModel:
    ADDRESS = 0x51

    def __init__(self, chip: "FittedChip", wiring: "dict[str, Any]") -> None:
        self.sda, self.scl = wiring["sda"], wiring["scl"]
        # As after a flat battery: a date that looks right, but is marked as not to be trusted.
        self.values = {_SECONDS: 0, _MINUTES: 0, _HOURS: 0, _DAY: 1, _WEEKDAY: 0, _MONTH: 1}
        self.values[_YEAR] = 30
        self.lost_power = self.stopped = True
        self._chip = chip
        self._counted_to = chip.now
        chip.i2c_parts[self.ADDRESS] = self

    def store(self, first: int, data: bytes) -> None:
        self._catch_up()
        for register, byte in enumerate(data, first):
            if register == _CONTROL:
                self.stopped = bool(byte & _STOPPED)
                continue
            if register == _SECONDS:
                self.lost_power, byte = bool(byte & _LOST_POWER), byte & ~_LOST_POWER
            value = byte // 16 * 10 + byte % 16
            lowest, highest = _RANGES.get(register, (0, -1))
            if byte % 16 > 9 or not lowest <= value <= highest:
                raise HardwareFault(f"the clock's register {register} cannot hold {byte:#04x}")
            self.values[register] = value

    def fetch(self, first: int, data: bytearray) -> None:
        if (first, len(data)) != (_SECONDS, len(_RANGES)):
            raise HardwareFault("the time must be read in one go, or it may change in between")
        self._catch_up()
        for register, value in self.values.items():
            data[register - first] = value // 10 * 16 + value % 10 | _UNUSED_BITS.get(register, 0)
        data[0] |= _LOST_POWER * self.lost_power

    def run(self, seconds: int) -> None:
        """Let time pass, as it also does while the board is off."""
        values = self.values
        carry = 0 if self.stopped else seconds
        for register in (_SECONDS, _MINUTES, _HOURS):
            carry, values[register] = divmod(values[register] + carry, _RANGES[register][1] + 1)
        for _ in range(carry):
            month = values[_MONTH]
            length = 30 + (month + month // 8) % 2 if month != 2 else 28 + (values[_YEAR] % 4 == 0)
            values[_WEEKDAY] = (values[_WEEKDAY] + 1) % 7
            values[_DAY] = values[_DAY] % length + 1
            if values[_DAY] == 1:
                values[_MONTH] = month % 12 + 1
                values[_YEAR] = (values[_YEAR] + month // 12) % 100

    def _catch_up(self) -> None:
        seconds = (self._chip.now - self._counted_to) // 1000
        self._counted_to += 1000 * seconds
        self.run(seconds)
