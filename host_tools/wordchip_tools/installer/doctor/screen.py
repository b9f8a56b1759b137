"""Shows a test card, and tries other settings until the owner says that it looks right."""

from wordchip_tools.installer.doctor.scripts import call

if False:
    from wordchip_tools.installer.doctor.findings import Findings
    from wordchip_tools.installer.host import Config, Host

    Box = list[int]  # x, y, width, height and a colour in RGB565

BLACK, WHITE, RED = 0x0000, 0xFFFF, 0xF800

SEES_LETTER = "Does the screen show a large letter F, in any color and any way round?"
IS_LIT = "Is the screen lit at all, even faintly?"
HAS_NOISE = "Is a wide band at one edge of the screen filled with noise?"
IS_UPRIGHT = "Is the F upright, and not mirrored?"
HAS_FRAME = "Does a thin frame run along all four edges, with nothing outside it?"
IS_BLACK = "Is the background black?"
IS_RED = "Is the square red?"

_OTHER_CONTROLLER = {
    "st7789": "ili9341",
    "ili9341": "st7789",
    "ssd1306": "sh1106",
    "sh1106": "ssd1306",
}
_MEMORY = (240, 320)  # a colour controller's columns and rows, before any rotation
_SLOW_BAUDRATE = 10_000_000
_SIGNALS = ("sck", "mosi", "data", "write", "dc", "cs", "reset", "sda", "scl")


class Screen:
    def __init__(
        self, host: "Host", findings: "Findings", hardware: "Config", controller: str
    ) -> None:
        self.hardware = hardware
        self.panel: Config = hardware["panel"]  # with the corrections so far
        self.is_visible = False
        self._host = host
        self._findings = findings
        self._other_controller = _OTHER_CONTROLLER.get(controller, "st7789")
        self._is_oled = "sda" in self.panel

    async def examine(self) -> None:
        await self._show_card(self.panel)
        self.is_visible = await self._find_picture()
        if self.is_visible and await self._set_upright():
            await self._set_right("Frame", HAS_FRAME, self._other_places())
        if self.is_visible and not self._is_oled:
            await self._set_right("Background", IS_BLACK, [{"invert": not self.panel["invert"]}])
            await self._set_right("Red", IS_RED, [{"bgr": not self.panel["bgr"]}])
        self._note_corrections()

    async def show(self, boxes: "list[Box]") -> None:
        """On a black ground."""
        await self._paint(self.panel, boxes)

    async def _find_picture(self) -> bool:
        findings, panel = self._findings, self.panel
        if await self._ask(SEES_LETTER):
            findings.note("Picture", "seen")
            return True
        if not (self._is_oled or await self._ask(IS_LIT)):
            findings.note("Picture", "NONE, and no light")
            pins = _pins(panel, ("backlight", "power")) or "the board file names no pin for it"
            findings.advise(f"Check the screen's power and its backlight ({pins}).")
        elif await self._try("Picture", SEES_LETTER, self._other_signals()):
            return True
        else:
            findings.advise(f"Check the screen's wires ({_pins(panel, _SIGNALS)}).")
        findings.advise("If the board is of another kind: " + self._host.advice["choose board"])
        return False

    async def _set_upright(self) -> bool:
        if await self._ask(IS_UPRIGHT):
            self._findings.note("Direction", "right")
            return True
        if self.hardware.get("touch", {}).get("button") is not None and await self._ask(HAS_NOISE):
            self._findings.note("Direction", "SIDEWAYS, with noise, as on an ILI9342")
            self._findings.advise(
                "While the game runs, hold the BOOT button for two seconds. Press it again until "
                "the picture is upright, and then tap the screen."
            )
            return False
        return await self._try("Direction", IS_UPRIGHT, self._other_directions())

    async def _set_right(self, label: str, question: str, changes: "list[Config]") -> None:
        if await self._ask(question):
            self._findings.note(label, "right")
        else:
            await self._try(label, question, changes)

    async def _try(self, label: str, question: str, changes: "list[Config]") -> bool:
        """Keeps the first change for which the answer is yes."""
        for number, change in enumerate(changes):
            await self._show_card(self.panel | change)
            if await self._ask(f"This is other setting {number + 1} of {len(changes)}. {question}"):
                self.panel = self.panel | change
                self._findings.note(label, "WRONG, and right with the correction below")
                return True
        await self._show_card(self.panel)
        self._findings.note(label, "WRONG, with every setting that was tried")
        self._findings.advise("No setting fixed the screen. Please send us this report.")
        return False

    def _other_signals(self) -> "list[Config]":
        if self._is_oled:  # an SSD1306 stays dark if it is driven as the other
            return [{"controller": self._other_controller}]
        if "spi_mode" not in self.panel:
            return []
        modes = [{"spi_mode": mode} for mode in (0, 3, 2) if mode != self.panel["spi_mode"]]
        slower = [{"baudrate": _SLOW_BAUDRATE}]
        return modes + slower

    def _other_directions(self) -> "list[Config]":
        """The likeliest first. Each colour controller mirrors what is meant for the other."""
        if self._is_oled:
            return [{"rotation": self.panel["rotation"] ^ 2}]
        quarter = _turned(self.panel)
        half = _turned(quarter)
        mirrored = {"controller": self._other_controller}
        sideways = [quarter, _turned(half)]
        lengthways = [half, mirrored, half | mirrored]
        return lengthways + sideways + [turn | mirrored for turn in sideways]

    def _other_places(self) -> "list[Config]":
        """The visible area lies in the middle of the controller's memory, or at one end."""
        panel = self.panel
        if self._is_oled:
            return [{"controller": self._other_controller}]
        columns, rows = _spare_memory(panel)
        tried = [(panel["column_offset"], panel["row_offset"])]
        middles = [((columns + odd) // 2, (rows + odd) // 2) for odd in (0, 1)]
        ends = [(0, 0), (columns, rows)]
        for place in middles + ends:
            if place not in tried:
                tried.append(place)
        return [{"column_offset": column, "row_offset": row} for column, row in tried[1:]]

    def _note_corrections(self) -> None:
        before = self.hardware["panel"]
        changed = {key: value for key, value in self.panel.items() if value != before.get(key)}
        if "controller" in changed and not self._is_oled:
            changed["invert"] = self.panel["invert"]  # whose default goes by the controller
        self._findings.correct("panel", changed)
        if "touch" in self.hardware and ("invert" in changed or "bgr" in changed):
            self._findings.advise(
                "The test card ignores the colors under Settings > Screen. Correct them there or "
                "in the board's file, but not in both."
            )

    async def _ask(self, question: str) -> bool:
        return await self._host.ask(question, "Yes", "No")

    async def _show_card(self, panel: "Config") -> None:
        hardware = self.hardware | {"panel": panel}
        if "panel_cs" in hardware.get("touch", {}):  # its driver sets the shared bus back
            bus = {"panel_baudrate": panel["baudrate"], "panel_mode": panel["spi_mode"]}
            hardware["touch"] = hardware["touch"] | bus
        await call(self._host, "parts.start_parts", hardware)
        await self._paint(panel, _card(panel["width"], panel["height"], self._is_oled))

    async def _paint(self, panel: "Config", boxes: "list[Box]") -> None:
        ground = [[0, 0, panel["width"], panel["height"], BLACK]]
        await call(self._host, "parts.show_boxes", ground + boxes, self._is_oled)


def _card(width: int, height: int, is_oled: bool) -> "list[Box]":
    """A frame, and an F, which looks different each way round. A colour screen has a square too."""
    unit = min(width, height) // 8
    x, y = (width - 4 * unit) // 2, (height - 6 * unit) // 2
    boxes = [
        [0, 0, width, height, WHITE],
        [2, 2, width - 4, height - 4, BLACK],
        [x, y, unit, 6 * unit, WHITE],
        [x, y, 4 * unit, unit, WHITE],
        [x, y + 2 * unit, 3 * unit, unit, WHITE],
    ]
    square = [[x + 2 * unit, y + 4 * unit, 2 * unit, 2 * unit, RED]]
    return boxes if is_oled else boxes + square


def _turned(panel: "Config") -> "Config":
    """The same glass, a quarter turn on."""
    return {
        "rotation": (panel["rotation"] + 1) % 4,
        "width": panel["height"],
        "height": panel["width"],
        "column_offset": panel["row_offset"],
        "row_offset": _spare_memory(panel)[0] - panel["column_offset"],
    }


def _spare_memory(panel: "Config") -> "tuple[int, int]":
    """The controller's columns and rows that lie outside the glass."""
    is_sideways = panel["rotation"] % 2
    return _MEMORY[is_sideways] - panel["width"], _MEMORY[1 - is_sideways] - panel["height"]


def _pins(panel: "Config", names: "tuple[str, ...]") -> str:
    return ", ".join(
        f"{name} on GPIO {panel[name]}" for name in names if panel.get(name) is not None
    )
