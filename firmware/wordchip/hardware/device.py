"""A handheld's hardware: the drivers of its parts, and what they do together."""

from wordchip import const
from wordchip.clock import elapsed

if False:
    from typing import Any

    from wordchip.clock import Clock
    from wordchip.hardware.battery import Battery
    from wordchip.hardware.drivers import Input, Light, Panel
    from wordchip.hardware.power_switch import PowerSwitch

OFF = 0
DIM = 1
BRIGHT = 2
_PANEL_SLEEPS_MS = const(5)


class Device:
    def __init__(
        self, drivers: "dict[str, Any]", clock: "Clock", machine: "Any", esp32: "Any"
    ) -> None:
        """`drivers` goes by the roles of `parts`."""
        self.panel: Panel = drivers["panel"]
        self.input: Input = drivers["input"]
        self.battery: Battery | None = drivers.get("battery")
        self.switch: PowerSwitch | None = drivers.get("switch")
        self.width, self.height = self.panel.width, self.panel.height
        self.light = OFF
        self._backlight: Light = drivers.get("backlight") or drivers["panel"]  # as an OLED is
        self.idle_light = self._backlight.idle_light
        self._clock = clock
        self._machine = machine
        self._esp32 = esp32
        self._step_began = self._step_ms = 0
        self.continue_start()

    def continue_start(self) -> bool:
        """Take the next step of the panel's start, if there is one. Do other work between them."""
        waited = elapsed(self._clock.ticks(), self._step_began)
        if self._step_ms and waited <= self._step_ms:
            self._clock.pause(self._step_ms - waited + 1)
        self._step_ms = next(self.panel.start_steps, 0)
        self._step_began = self._clock.ticks()
        return bool(self._step_ms)

    def finish_start(self) -> None:
        while self.continue_start():
            pass
        self.panel.start_steps = iter(())  # which lets the code of the start go

    def set_light(self, light: int) -> None:
        if light != self.light:
            self._backlight.set_light(light)
            self.light = light

    def sleep_if_on_battery(self) -> None:
        """It does not return if it sleeps. Under USB power, mpremote could not reach the board."""
        pin = self.input.waking_pin()
        if pin and self.battery and self.battery.is_surely_in_use():
            self.set_light(OFF)
            self.panel.sleep()
            self._clock.pause(_PANEL_SLEEPS_MS)
            self.input.close()
            self._esp32.wake_on_ext0(pin, self._esp32.WAKEUP_ALL_LOW)
            self._machine.deepsleep()

    def close(self) -> None:
        """Let go of interrupts and the bus, so that the game can be started again."""
        self.input.close()
        if self.light == DIM:
            self.set_light(BRIGHT)
        self.panel.close()
