"""A passive buzzer, or an amplifier, on a PWM pin."""

from wordchip import const
from wordchip.hardware.bus import output

if False:
    from typing import Any

_HALF_DUTY = const(32768)


class Buzzer:
    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: object) -> None:
        self._machine = machine
        self._pin = output(machine, wiring["pin"], 0)
        self._pwm: Any = None
        self._hertz = 0

    def sound(self, hertz: int) -> None:
        """Until the next call. With 0 the pin rests low, so that the buzzer draws no current."""
        if hertz == self._hertz:
            return
        self._hertz = hertz
        if self._pwm:
            self._pwm.deinit()
            self._pwm = None
            self._pin.init(self._machine.Pin.OUT, value=0)
        if hertz:
            self._pwm = self._machine.PWM(self._pin, freq=hertz, duty_u16=_HALF_DUTY)
