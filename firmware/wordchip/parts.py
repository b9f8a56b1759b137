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
        only_if: "Mapping[str, tuple[object, ...]] | None" = None,
    ) -> None:
        """`driver` is called with the module `machine`, the table and the clock.

        `style` is how the game uses it: for a panel the front end that draws on it, and for an
        input its controls. `model` names the simulator's stand-in, in `wordchip_tools.onboard`.
        `only_if` has keys of the table, each with the values for which this row holds.
        """
        self.table = table
        self.role = role
        self.driver = driver
        self.style = style
        self.model = model
        self.only_if = only_if or {}

    @property
    def entries(self) -> list[str]:
        return [self.driver, self.style] if self.style else [self.driver]

    def is_on(self, board: "Mapping[str, Any]") -> bool:
        table = board.get(self.table)
        return table is not None and all(
            table.get(key) in values for key, values in self.only_if.items()
        )


PARTS = (
    Part("clock", CLOCK, resident("hardware.clock_chip:KeptClock"), model="clock_model:ClockModel"),
    Part(
        "power",
        SWITCH,
        resident("hardware.power_switch:PowerSwitch"),
        model="power_model:PowerModel",
    ),
    Part("panel", BACKLIGHT, resident("hardware.backlight:Backlight")),
    Part("battery", BATTERY, resident("hardware.battery:Battery")),
    Part(
        "panel",
        PANEL,
        on_demand("hardware.panel_start:open_panel"),
        resident("screen.handheld:Handheld"),
        "chip:SpiPanelModel",
        {"driver": ("builtin",), "controller": (None, "st7789", "ili9341")},
    ),
    Part(
        "panel",
        PANEL,
        on_demand("hardware.panel_start:open_panel"),
        resident("screen.handheld:Handheld"),
        "panel_id_model:PanelIdModel",
        {"controller": ("auto",)},
    ),
    Part(
        "panel",
        PANEL,
        on_demand("hardware.other_driver:OtherDriver"),
        resident("screen.handheld:Handheld"),
        "chip:SpiPanelModel",
        {"driver": ("st7789", "st7789py")},
    ),
    Part(
        "buttons",
        INPUT,
        resident("hardware.buttons:Buttons"),
        resident("screen.controls.buttons:ButtonControls"),
        "chip:ButtonsModel",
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
        "keyboard_models:CardputerModel",
    ),
    Part("panel", DEVICE, resident("hardware.device:Device")),
)


def parts_of(board: "Mapping[str, Any]") -> list[Part]:
    """`board` has the tables of wordchip.json."""
    return [part for part in PARTS if part.is_on(board)]


def models_of(board: "Mapping[str, Any]") -> list[tuple[str, str]]:
    """Each of the board's models with its table, as the simulator's `chip_for` takes them."""
    return [(part.table, part.model) for part in parts_of(board) if part.model]
