"""All waiting for the network happens here, so that the player or a timeout can end it."""

from wordchip import const
from wordchip.clock import Clock, elapsed
from wordchip.hardware.serial import SerialInput
from wordchip.loader import load, on_demand
from wordchip.radio.splash import Splash

if False:
    from typing import Any

    from wordchip.hardware.device import Device

_MONO_SPLASH = on_demand("radio.mono_splash:MonoSplash")
_TIMEOUT_MS = const(7500)
_STEP_MS = const(20)  # longer than a contact bounces, and shorter than a tap
_TOOL_ANSWERS_MS = const(300)


class GaveUp(Exception):
    """`key` is that of the message, or empty if the player skipped."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key


class Waiter:
    def __init__(self, clock: Clock, device: "Device | None") -> None:
        self._clock = clock
        self._began = clock.ticks()
        self._device = device
        self._serial = SerialInput()
        self._splash: Splash | None = None
        self._was_down = True  # the press that woke the board is no skip
        self._is_pressing = False

    def show_splash(self) -> None:
        if self._device:
            is_mono = hasattr(self._device.panel, "write_page")
            self._splash = (load(_MONO_SPLASH) if is_mono else Splash)(self._device)

    def wait(self, timeout_key: str) -> None:
        """Wait a moment. Raises GaveUp if the player skips, or with `timeout_key` on a timeout."""
        waited_ms = elapsed(self._clock.ticks(), self._began)
        if waited_ms >= _TIMEOUT_MS:
            raise GaveUp(timeout_key)
        if self._splash:
            self._splash.advance(waited_ms, _TIMEOUT_MS)
        self._serial.read(_STEP_MS)  # what is typed would be lost in the restart anyway
        if self._device and self._is_skipped(self._device.input):
            raise GaveUp("")

    def tool_is_calling(self) -> bool:
        """After a Ctrl-C. mpremote follows it with more at once, and expects the REPL."""
        return self._serial.is_ready(_TOOL_ANSWERS_MS)

    def _is_skipped(self, controls: "Any") -> bool:
        """A press skips as it ends, so that the board does not restart with its boot pin low."""
        if not hasattr(controls, "is_down"):  # keys or touch
            return bool(controls.take())
        controls.take_edges()  # for a Ctrl-C that came during an interrupt
        is_down = not all(pin.value() for pin in controls.pins)
        self._is_pressing = self._is_pressing or (is_down and not self._was_down)
        self._was_down = is_down
        return self._is_pressing and not is_down
