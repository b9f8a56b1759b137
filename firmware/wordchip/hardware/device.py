"""A handheld's hardware, put together from its board description."""

from wordchip import const
from wordchip.clock import Clock, elapsed
from wordchip.hardware.panel import ST7789, open_bus, output

if False:
    from typing import Any

OFF, DIM, BRIGHT = range(3)
_DIM_DUTY = const(6000)  # of 65535
_USUAL_DIM_HZ = const(1000)
_DIVIDER_SETTLES_MS = const(10)
_USB_MILLIVOLTS = const(2000)


class Device:
    def __init__(self, board: "dict[str, Any]", clock: Clock, machine: "Any", esp32: "Any") -> None:
        wiring = board["panel"]
        self.switch = None
        if "power" in board:
            from wordchip.hardware.power_switch import PowerSwitch

            self.switch = PowerSwitch(machine, board["power"])
        self.width: int = wiring["width"]
        self.height: int = wiring["height"]
        self.light = OFF
        self._clock = clock
        self._machine = machine
        self._esp32 = esp32
        self._pwm: Any = None
        self._dim_hz: int = wiring.get("backlight_hz", _USUAL_DIM_HZ)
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

        self._open_panel(wiring)
        self._open_input(board)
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
                self._pwm = self._machine.PWM(
                    self._backlight, freq=self._dim_hz, duty_u16=_DIM_DUTY
                )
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
        if not self._can_wake or self.input.is_down(1):  # or it would wake at once
            return False
        return bool(self._battery and self._enable and self._millivolts() <= _USB_MILLIVOLTS)

    def deep_sleep(self) -> None:
        """Does not return. The right button, which must be up by now, restarts the board."""
        self.set_light(OFF)
        self.panel.sleep_mode(True)
        self.input.close()
        self._esp32.wake_on_ext0(self.input.pins[1], self._esp32.WAKEUP_ALL_LOW)
        self._machine.deepsleep()

    def close(self) -> None:
        """Let go of interrupts and the bus, so that the game can be started again."""
        self.input.close()
        if self.light == DIM:
            self.set_light(BRIGHT)
        self._spi.deinit()

    def _open_panel(self, wiring: "dict[str, Any]") -> None:
        machine = self._machine
        pins = {name: output(machine, wiring[name], 1) for name in ("reset", "dc", "cs")}
        controller = ST7789
        if wiring.get("controller", "st7789") != "st7789":
            from wordchip.hardware.ili9341 import ILI9341, is_ili9341

            controller = ILI9341 if is_ili9341(machine, pins, wiring) else ST7789
        self._spi = open_bus(machine, wiring, wiring["baudrate"], None)
        if wiring["driver"] != "builtin":
            from wordchip.hardware.other_driver import open_other_driver

            self.panel = open_other_driver(self._spi, pins, wiring)
        else:
            self.panel = controller(self._spi, pins, wiring, self._clock)

    def _open_input(self, board: "dict[str, Any]") -> None:
        self.input: Any  # the screen's controls know which kind it is
        self._can_wake = False
        if "buttons" in board:
            from wordchip.hardware.buttons import Buttons

            self.input_kind = "buttons"
            self.input = Buttons(self._machine, board["buttons"], self._clock)
            self._can_wake = board["buttons"]["can_wake"]
        elif "keyboard" in board:
            from wordchip.hardware.keyboard import open_keyboard

            self.input_kind = "keyboard"
            self.input = open_keyboard(self._machine, board["keyboard"], self._clock)
        elif "touch" in board:
            from wordchip.hardware.touch import TouchPanel

            self.input_kind = "touch"
            self.input = TouchPanel(self._machine, board["touch"], self._clock)

    def _millivolts(self) -> int:
        assert self._battery
        return int(self._adc.read_uv() // 1000 * self._battery["divider"])


def open_device(board: "dict[str, Any]", clock: Clock) -> Device:
    import esp32
    import machine

    return Device(board, clock, machine, esp32)
