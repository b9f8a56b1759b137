"""A latch that keeps the battery connected for as long as a pin is high."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordchip_tools.onboard.fitted_chip import FittedChip


class PowerModel:
    def __init__(self, chip: "FittedChip", wiring: "dict[str, Any]") -> None:
        chip.power_pin = wiring["hold"]
