"""The light behind a panel, and the pin that powers both."""

from wordchip import const
from wordchip.hardware.bus import output
from wordchip.hardware.device import BRIGHT, DIM

if False:
    from typing import Any

    from wordchip.clock import Clock

_USUAL_DIM_PERCENT = const(9)
_PERCENT = const(655)  # of a PWM's whole duty
_USUAL_DIM_HZ = const(1000)


class Backlight:
    idle_light = DIM

    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: "Clock") -> None:
        self._machine = machine
        self._dim_hz: int = wiring.get("backlight_hz", _USUAL_DIM_HZ)
        self._dim_duty: int = wiring.get("dim_percent", _USUAL_DIM_PERCENT) * _PERCENT
        self._pwm: Any = None
        output(machine, wiring["power"], 1)
        self._pin = output(machine, wiring["backlight"], 0)  # until there is a picture

    def set_light(self, light: int) -> None:
        if self._pwm:
            self._pwm.deinit()
            self._pwm = None
        if self._pin and light == DIM:
            self._pwm = self._machine.PWM(self._pin, freq=self._dim_hz, duty_u16=self._dim_duty)
        elif self._pin:
            self._pin.init(self._machine.Pin.OUT, value=int(light == BRIGHT))
