"""What each table of a board file brings to the game.

The start, the build, the check of a board file and the simulator all read this table, so a new
part is one row here, with its driver and its model.
"""

from wordchip.loader import on_demand, resident

if False:
    from collections.abc import Mapping
    from typing import Any

    from wordchip.loader import Entry

# The roles that a driver can have. A board has at most one of each, and opens them in this order.
CLOCK = "clock"
SWITCH = "switch"
BACKLIGHT = "backlight"
BATTERY = "battery"
PANEL = "panel"
INPUT = "input"
DEVICE = "device"  # it is given the others, in place of a table


class Part:
    def __init__(
        self,
        table: str,
        role: str,
        driver: "Entry[Any]",
        style: "Entry[Any] | None" = None,
        model: str = "",
        only_if: "tuple[str, ...]" = (),
    ) -> None:
        """`driver` is called with the module `machine`, the table and the clock.

        `style` is how the game uses it: for a panel the front end that draws on it, and for an
        input its controls. `model` names the simulator's stand-in, in `wordchip_tools.onboard`.
        `only_if` is a key of the table, and then the values for which this row holds.
        """
        self.table = table
        self.role = role
        self.driver = driver
        self.style = style
        self.model = model
        self.only_if = only_if

    @property
    def entries(self) -> list[str]:
        return [self.driver, self.style] if self.style else [self.driver]

    def is_on(self, board: "Mapping[str, Any]") -> bool:
        if self.table not in board:
            return False
        return not self.only_if or board[self.table].get(self.only_if[0]) in self.only_if[1:]


PARTS = (
    Part("clock", CLOCK, resident("hardware.clock_chip:KeptClock"), model="clock_model:ClockModel"),
    Part("power", SWITCH, resident("hardware.power_switch:PowerSwitch")),
    Part("panel", BACKLIGHT, resident("hardware.backlight:Backlight")),
    Part("battery", BATTERY, resident("hardware.battery:Battery")),
    Part(
        "panel",
        PANEL,
        on_demand("hardware.panel_start:open_panel"),
        resident("screen.handheld:Handheld"),
        only_if=("driver", "builtin"),
    ),
    Part(
        "panel",
        PANEL,
        on_demand("hardware.other_driver:OtherDriver"),
        resident("screen.handheld:Handheld"),
        only_if=("driver", "st7789", "st7789py"),
    ),
    Part(
        "buttons",
        INPUT,
        resident("hardware.buttons:Buttons"),
        resident("screen.controls.buttons:ButtonControls"),
    ),
    Part(
        "touch",
        INPUT,
        resident("hardware.touch:TouchPanel"),
        resident("screen.controls.touch:TouchControls"),
        "touch_model:TouchModel",
    ),
    Part(
        "keyboard",
        INPUT,
        resident("hardware.keyboard:open_keyboard"),
        resident("screen.controls.keys:KeyControls"),
        "keyboard_models:keyboard_model",
    ),
    Part("panel", DEVICE, resident("hardware.device:Device")),
)


def parts_of(board: "Mapping[str, Any]") -> list[Part]:
    """`board` has the tables of wordchip.json."""
    return [part for part in PARTS if part.is_on(board)]
