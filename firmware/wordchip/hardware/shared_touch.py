"""An XPT2046 on the panel's own SPI bus, as on most modules that have both."""

from wordchip.hardware.touch import BAUDRATE, TouchPanel

if False:
    from typing import Any

    from wordchip.clock import Clock


class SharedTouchPanel(TouchPanel):
    """MicroPython has one object for each bus, so opening it again changes the panel's too."""

    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: "Clock") -> None:
        self._panel_cs = machine.Pin(wiring["panel_cs"], machine.Pin.OUT)
        self._panel_baudrate: int = wiring["panel_baudrate"]
        self._panel_mode: int = wiring["panel_mode"]
        super().__init__(machine, wiring, clock)

    def _is_pressed(self) -> bool:
        """The timer can come between a panel's command and its data. The panel allows a pause."""
        panel_level = self._panel_cs.value()
        self._panel_cs.value(1)
        self._spi.init(baudrate=BAUDRATE, polarity=0, phase=0)
        try:
            return super()._is_pressed()
        finally:
            mode = self._panel_mode
            self._spi.init(baudrate=self._panel_baudrate, polarity=mode >> 1, phase=mode & 1)
            self._panel_cs.value(panel_level)
