"""Starts one of the two well-known ST7789 drivers, in place of ours."""

if False:
    from typing import Any


def open_other_driver(spi: "Any", pins: "dict[str, Any]", wiring: "dict[str, Any]") -> "Any":
    # These drivers take the unrotated size, and know the offsets of the common panels.
    size = (wiring["width"], wiring["height"])
    if wiring["rotation"] % 2:
        size = (size[1], size[0])
    options = {name: pin for name, pin in pins.items() if pin}
    if wiring["driver"] == "st7789py":  # it needs to be told of no pin, which the C driver refuses
        options["reset"] = pins["reset"]
    if wiring["rotation"]:
        options["rotation"] = wiring["rotation"]
    panel = __import__(wiring["driver"]).ST7789(spi, *size, **options)
    if not hasattr(panel, "init_cmds"):  # the one that has these starts itself
        panel.init()
    if not wiring["invert"]:
        panel.inversion_mode(False)
    return panel
