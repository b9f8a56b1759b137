"""The light behind a panel, and the pin that powers both."""

from wordchip import const
from wordchip.hardware.bus import output
from wordchip.hardware.device import BRIGHT, DIM

if False:
    from typing import Any

    from wordchip.clock import Clock

_DIM_DUTY = const(6000)  # of 65535
_USUAL_DIM_HZ = const(1000)


class Backlight:
    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: "Clock") -> None:
        self._machine = machine
        self._dim_hz: int = wiring.get("backlight_hz", _USUAL_DIM_HZ)
        self._pwm: Any = None
        output(machine, wiring["power"], 1)
        self._pin = output(machine, wiring["backlight"], 0)  # until there is a picture

    def set_light(self, light: int) -> None:
        if self._pwm:
            self._pwm.deinit()
            self._pwm = None
        if self._pin and light == DIM:
            self._pwm = self._machine.PWM(self._pin, freq=self._dim_hz, duty_u16=_DIM_DUTY)
        elif self._pin:
            self._pin.init(self._machine.Pin.OUT, value=int(light == BRIGHT))
