"""What each table of a board file brings to the game.

The start, the build, the check of a board file and the simulator all read this table, so a new
part is one row here, with its driver and its model. A board gets only its own rows.
"""

from wordchip.loader import on_demand, resident

if False:
    from collections.abc import Callable, Mapping
    from typing import Any

    from wordchip.loader import Entry

    Board = Mapping[str, Any]  # the tables of wordchip.json

# The roles that a driver can have. A board has at most one of each, and opens them in this order.
CLOCK = "clock"
SWITCH = "switch"
BACKLIGHT = "backlight"
BATTERY = "battery"
PANEL = "panel"
INPUT = "input"
DEVICE = "device"  # it is given those above, in place of a table
EXTRA = "extra"  # there can be many; the style of each is given the app and the driver

OLEDS = ("ssd1306", "sh1106")


class Part:
    def __init__(
        self,
        table: str,
        role: str,
        driver: "Entry[Any]",
        style: "Entry[Any] | None" = None,
        model: str = "",
        only_if: "Callable[[Board], object] | None" = None,
    ) -> None:
        """`driver` is called with the module `machine`, the table and the clock.

        `style` is how the game uses it: for a panel the display that paints it, and for an input
        its controls. `model` names the simulator's stand-in, in `wordchip_tools.onboard`.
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


def _has_oled(board: "Board") -> bool:
    return board["panel"].get("controller") in OLEDS


# For each role, the first row that suits the board holds.
PARTS = (
    Part("clock", CLOCK, resident("hardware.clock_chip:KeptClock"), model="clock_model:ClockModel"),
    Part(
        "power",
        SWITCH,
        resident("hardware.power_switch:PowerSwitch"),
        model="power_model:PowerModel",
    ),
    Part(
        "panel",
        BACKLIGHT,
        resident("hardware.backlight:Backlight"),
        only_if=lambda board: "backlight" in board["panel"],
    ),
    Part("battery", BATTERY, resident("hardware.battery:Battery")),
    Part(
        "panel",
        PANEL,
        on_demand("hardware.oled_start:open_oled"),
        resident("screen.mono.display:MonoDisplay"),
        "oled_model:OledModel",
        _has_oled,
    ),
    Part(
        "panel",
        PANEL,
        on_demand("hardware.parallel_start:open_parallel_panel"),
        resident("screen.drawing.display:Display"),
        "parallel_model:ParallelModel",
        lambda board: "data" in board["panel"],
    ),
    Part(
        "panel",
        PANEL,
        on_demand("hardware.other_driver:OtherDriver"),
        resident("screen.drawing.display:Display"),
        "chip:SpiPanelModel",
        lambda board: board["panel"].get("driver") != "builtin",
    ),
    Part(
        "panel",
        PANEL,
        on_demand("hardware.panel_start:open_panel"),
        resident("screen.drawing.display:Display"),
        "panel_id_model:PanelIdModel",
        lambda board: board["panel"].get("controller") == "auto",
    ),
    Part(
        "panel",
        PANEL,
        on_demand("hardware.panel_start:open_panel"),
        resident("screen.drawing.display:Display"),
        "chip:SpiPanelModel",
    ),
    Part(
        "buttons",
        INPUT,
        resident("hardware.buttons:Buttons"),
        resident("screen.mono.buttons:MonoButtonControls"),
        "chip:ButtonsModel",
        _has_oled,
    ),
    Part(
        "buttons",
        INPUT,
        resident("hardware.buttons:Buttons"),
        resident("screen.controls.buttons:ButtonControls"),
        "chip:ButtonsModel",
    ),
    Part(
        "encoder",
        INPUT,
        resident("hardware.encoder:Encoder"),
        resident("screen.mono.knob:MonoKnobControls"),
        "encoder_model:EncoderModel",
        _has_oled,
    ),
    Part(
        "encoder",
        INPUT,
        resident("hardware.encoder:Encoder"),
        resident("screen.controls.knob:KnobControls"),
        "encoder_model:EncoderModel",
    ),
    Part(
        "touch",
        INPUT,
        resident("hardware.shared_touch:SharedTouchPanel"),
        resident("screen.controls.touch:TouchControls"),
        "touch_model:TouchModel",
        lambda board: "panel_cs" in board["touch"],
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
    Part(
        "panel",
        INPUT,
        resident("hardware.no_input:NoInput"),
        resident("screen.mono.watching:MonoWatchControls"),
        "chip:NoInputModel",
        _has_oled,
    ),
    Part(
        "panel",
        INPUT,
        resident("hardware.no_input:NoInput"),
        resident("screen.controls.watching:WatchControls"),
        "chip:NoInputModel",
    ),
    Part("panel", DEVICE, resident("hardware.device:Device"), resident("screen.handheld:Handheld")),
    Part(
        "buzzer",
        EXTRA,
        resident("hardware.buzzer:Buzzer"),
        resident("sound.switch:SoundSwitch"),
        "buzzer_model:BuzzerModel",
    ),
)


def parts_of(board: "Board") -> list[Part]:
    found: list[Part] = []
    for part in PARTS:
        is_taken = found and found[-1].role == part.role != EXTRA
        if part.table in board and not is_taken and (not part.only_if or part.only_if(board)):
            found.append(part)
    return found


def models_of(board: "Board") -> list[tuple[str, str]]:
    """Each of the board's models with its table, as the simulator's `chip_for` takes them."""
    return [(part.table, part.model) for part in parts_of(board) if part.model]
