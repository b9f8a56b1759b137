"""When to dim and when to sleep, and how full the battery is."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.hardware.device import BRIGHT, DIM, OFF, Device

_DIM_AFTER_MS = const(30_000)
_SLEEP_AFTER_MS = const(180_000)
_SERIAL_PLAYER_MS = const(3_600_000)  # how long after the last byte someone may still be there
_GAUGE_EVERY_MS = const(10_000)
_BAR_MILLIVOLTS = const((3500, 3700, 3800, 3950))  # a lithium cell's curve is far from straight


class Power:
    def __init__(self, device: Device, now: int) -> None:
        self._device = device
        self._last_step = now
        # Counted up to a limit rather than compared with a time, since the ticks wrap.
        self._idle_ms = 0
        self._serial_idle_ms = _SERIAL_PLAYER_MS
        self._gauge_age_ms = 0
        self._resting = False
        self.battery_bars = self._read_bars()

    def rest(self) -> None:
        """Sleep now. Under USB power, only the light goes off."""
        self._resting = True

    def step(self, now: int, pressed: bool, serial_in_use: bool) -> None:
        device = self._device
        passed, self._last_step = elapsed(now, self._last_step), now
        active = pressed or serial_in_use
        self._idle_ms = 0 if active else min(self._idle_ms + passed, _SLEEP_AFTER_MS)
        self._serial_idle_ms = (
            0 if serial_in_use else min(self._serial_idle_ms + passed, _SERIAL_PLAYER_MS)
        )
        if active and device.light == OFF:
            self._resting = False
        unattended = self._idle_ms == _SLEEP_AFTER_MS and self._serial_idle_ms == _SERIAL_PLAYER_MS
        self._gauge_age_ms += passed
        is_gauge_due = self._gauge_age_ms >= _GAUGE_EVERY_MS
        wants_sleep = (self._resting and device.light != OFF) or (unattended and is_gauge_due)
        if wants_sleep:
            device.sleep_if_on_battery()
        if device.switch:
            device.switch.keep_on(not (self._resting or unattended))
        if self._resting:
            device.set_light(OFF)
        elif self._idle_ms == _SLEEP_AFTER_MS:
            device.set_light(device.idle_light)
        else:
            device.set_light(DIM if self._idle_ms >= _DIM_AFTER_MS else BRIGHT)

    def read_gauge(self) -> bool:
        """True if `battery_bars` has changed. Call this straight after a look at the buttons.

        A reading makes a false edge on an ESP32's pins 36 and 39, which any later could pass for
        a tap that fell within a flash erase.
        """
        if self._gauge_age_ms < _GAUGE_EVERY_MS:
            return False
        self._gauge_age_ms = 0
        before, self.battery_bars = self.battery_bars, self._read_bars()
        return self.battery_bars != before

    def _read_bars(self) -> int | None:
        battery = self._device.battery
        millivolts = battery.millivolts() if battery else None
        return None if millivolts is None else sum(millivolts >= bar for bar in _BAR_MILLIVOLTS)
