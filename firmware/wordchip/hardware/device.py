"""A handheld's hardware, put together from its board description."""

from wordchip import const
from wordchip.clock import Clock, elapsed
from wordchip.hardware.buttons import Buttons
from wordchip.hardware.panel import open_bus, open_panel, output

if False:
    from typing import Any

OFF, DIM, BRIGHT = range(3)
_DIM_DUTY = const(6000)  # of 65535
_DIVIDER_SETTLES_MS = const(10)
_USB_MILLIVOLTS = const(2000)


class Device:
    def __init__(self, board: "dict[str, Any]", clock: Clock, machine: "Any", esp32: "Any") -> None:
        wiring = board["panel"]
        self.width: int = wiring["width"]
        self.height: int = wiring["height"]
        self.light = OFF
        self._clock = clock
        self._machine = machine
        self._esp32 = esp32
        self._can_wake: bool = board["buttons"]["can_wake"]
        self._pwm: Any = None
        output(machine, wiring["power"], 1)
        self._backlight = output(machine, wiring["backlight"], 0)  # until there is a picture

        self._battery = board.get("battery")
        if self._battery:
            self._enable = output(machine, self._battery["enable"], 0)
            self._adc = machine.ADC(machine.Pin(self._battery["adc"]), atten=machine.ADC.ATTN_11DB)
            try:
                self._millivolts()
            except OSError:  # early chips have no calibration: do without the gauge and sleep
                self._battery = None

        self._spi = open_bus(machine, wiring)
        self.panel = open_panel(machine, self._spi, wiring, clock)
        self.buttons = Buttons(machine, board["buttons"], clock)
        self._start_steps = self.panel.start() if wiring["driver"] == "builtin" else iter(())
        self._step_began = self._step_ms = 0
        self.continue_start()

    def continue_start(self) -> bool:
        """Take the next step of the panel's start, if there is one. Do other work between them."""
        waited = elapsed(self._clock.ticks(), self._step_began)
        if self._step_ms and waited <= self._step_ms:
            self._clock.pause(self._step_ms - waited + 1)
        self._step_ms = next(self._start_steps, 0)
        self._step_began = self._clock.ticks()
        return bool(self._step_ms)

    def finish_start(self) -> None:
        while self.continue_start():
            pass

    def set_light(self, light: int) -> None:
        if light != self.light and self._backlight:
            if self._pwm:
                self._pwm.deinit()
                self._pwm = None
            if light == DIM:
                self._pwm = self._machine.PWM(self._backlight, freq=1000, duty_u16=_DIM_DUTY)
            else:
                self._backlight.init(self._machine.Pin.OUT, value=int(light == BRIGHT))
        self.light = light

    def battery_millivolts(self) -> int | None:
        """None under USB power, where the pin sees the supply instead, or with no battery."""
        if not self._battery:
            return None
        if not self._enable:
            return self._millivolts()
        if self._millivolts() > _USB_MILLIVOLTS:  # USB switches the divider on by itself
            return None
        self._enable.value(1)
        self._clock.pause(_DIVIDER_SETTLES_MS)
        millivolts = self._millivolts()
        self._enable.value(0)
        return millivolts

    def may_sleep(self) -> bool:
        """Only when surely on battery: mpremote cannot reach a sleeping board."""
        if self.buttons.is_down(1):  # waking goes by level, so it would wake at once
            return False
        can_tell = self._battery and self._enable
        return bool(self._can_wake and can_tell and self._millivolts() <= _USB_MILLIVOLTS)

    def deep_sleep(self) -> None:
        """Does not return. The right button, which must be up by now, restarts the board."""
        self.set_light(OFF)
        self.panel.sleep_mode(True)
        self.buttons.close()
        self._esp32.wake_on_ext0(self.buttons.pins[1], self._esp32.WAKEUP_ALL_LOW)
        self._machine.deepsleep()

    def close(self) -> None:
        """Let go of interrupts and the bus, so that the game can be started again."""
        self.buttons.close()
        if self.light == DIM:
            self.set_light(BRIGHT)
        self._spi.deinit()

    def _millivolts(self) -> int:
        assert self._battery
        return int(self._adc.read_uv() // 1000 * self._battery["divider"])


def open_device(board: "dict[str, Any]", clock: Clock) -> Device:
    import esp32
    import machine

    return Device(board, clock, machine, esp32)
