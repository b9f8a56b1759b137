"""One of the two well-known ST7789 drivers, in place of ours."""

from wordchip.hardware.spi_setup import open_pins, open_spi

if False:
    from collections.abc import Iterator
    from typing import Any

    from wordchip.clock import Clock


class OtherDriver:
    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: "Clock") -> None:
        self.width: int = wiring["width"]
        self.height: int = wiring["height"]
        self.start_steps: Iterator[int] = iter(())
        pins = open_pins(machine, wiring)
        self._spi = open_spi(machine, wiring, wiring["baudrate"])
        # These drivers take the unrotated size, and know the offsets of the common panels.
        size = (self.height, self.width) if wiring["rotation"] % 2 else (self.width, self.height)
        options = {name: pin for name, pin in pins.items() if pin}
        if wiring["driver"] == "st7789py":  # it needs reset=None, which the C driver refuses
            options["reset"] = pins["reset"]
        if wiring["rotation"]:
            options["rotation"] = wiring["rotation"]
        self._driver = __import__(wiring["driver"]).ST7789(self._spi, *size, **options)
        if not hasattr(self._driver, "init_cmds"):  # the one that has these starts itself
            self._driver.init()
        if not wiring["invert"]:
            self._driver.inversion_mode(False)
        self.blit_buffer = self._driver.blit_buffer

    def sleep(self) -> None:
        self._driver.sleep_mode(True)

    def close(self) -> None:
        self._spi.deinit()
