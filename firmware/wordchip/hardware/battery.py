"""A battery, measured through a divider that may have a pin to switch it on."""

from wordchip import const
from wordchip.hardware.bus import output

if False:
    from typing import Any

    from wordchip.clock import Clock

_DIVIDER_SETTLES_MS = const(10)
_USB_MILLIVOLTS = const(2000)  # USB switches the divider on by itself


class Battery:
    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: "Clock") -> None:
        self._clock = clock
        self._divider: int = wiring["divider"]
        self._enable = output(machine, wiring["enable"], 0)
        self._adc = machine.ADC(machine.Pin(wiring["adc"]), atten=machine.ADC.ATTN_11DB)
        try:
            self._read()
        except OSError:  # early chips have no calibration: do without the gauge and sleep
            self._adc = self._enable = None

    def is_surely_in_use(self) -> bool:
        return bool(self._enable) and self._read() <= _USB_MILLIVOLTS

    def millivolts(self) -> int | None:
        """None under USB power, where the pin sees the supply instead."""
        if not self._enable:
            return self._read() if self._adc else None
        if not self.is_surely_in_use():
            return None
        self._enable.value(1)
        self._clock.pause(_DIVIDER_SETTLES_MS)
        millivolts = self._read()
        self._enable.value(0)
        return millivolts

    def _read(self) -> int:
        return int(self._adc.read_uv() // 1000 * self._divider)
