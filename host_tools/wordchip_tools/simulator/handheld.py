"""The real firmware on a simulated chip and panel."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from wordchip.app import App
from wordchip.assembly import attach_screen, open_device
from wordchip.parts import models_of
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.errors import ToolError
from wordchip_tools.onboard.boards import chip_for
from wordchip_tools.onboard.chip import PRESSES, Chip, DeepSleep
from wordchip_tools.onboard.moves import touch_move
from wordchip_tools.packing.writing.screen_font import screen_font
from wordchip_tools.simulator import desktop, framebuf
from wordchip_tools.simulator.parts import Glass, glass_for
from wordchip_tools.simulator.rig import ChipClock, Rig

DEFAULT_BOARD = "ttgo-t-display"
SCREEN_BOARDS = (
    DEFAULT_BOARD,
    "cyd",
    "cardputer",
    "m5stickc-plus2",
    "t-display-s3",
    "oled",
    "oled-knob",
)

Batch = dict[str, dict[str, Any]]  # by table, how one board differs from its description


class SimulatedHandheld(Rig):
    def __init__(self, app: App, chip: Chip, panel: Glass) -> None:
        super().__init__(app, chip)
        self.panel = panel

    def picture(self, scale: int = 1) -> Image.Image:
        picture = self.panel.picture()
        size = (picture.width * scale, picture.height * scale)
        return picture.resize(size, Image.Resampling.NEAREST)


def wire_up(board_name: str | None, batch: Batch | None = None) -> tuple[Chip, Glass]:
    board = load_board(board_name or DEFAULT_BOARD)
    if not board.has_screen:
        raise ToolError(f"The board {board.name} has no screen. Try --board {DEFAULT_BOARD}.")
    # The other drivers exist only for MicroPython, and draw the same pixels.
    hardware: dict[str, Any] = board.hardware | {
        "panel": board.hardware["panel"] | {"driver": "builtin"}
    }
    panel = glass_for(hardware)(hardware["panel"], (batch or {}).get("panel"))
    return chip_for(hardware, models_of(hardware), panel, batch), panel


@contextmanager
def with_screen(app: App, chip: Chip, panel: Glass) -> Iterator[SimulatedHandheld]:
    with tempfile.TemporaryDirectory() as scratch:
        font = Path(scratch) / "font.bin"
        font.write_bytes(screen_font(chip.board))
        device = open_device(chip.board, ChipClock(chip), chip, chip)
        attach_screen(app, chip.board, device, chip, framebuf, str(font))
        assert app.handheld
        with closing(app.handheld):
            yield SimulatedHandheld(app, chip, panel)


@contextmanager
def fresh_handheld(
    request: desktop.Request, board: str | None = None, batch: Batch | None = None
) -> Iterator[SimulatedHandheld]:
    """A started handheld on battery, in simulated time, whose save is thrown away."""
    chip, panel = wire_up(board, batch)
    chip.battery_millivolts = 3900
    with (
        tempfile.TemporaryDirectory() as state,
        desktop.open_game(request, Path(state), ChipClock(chip)) as game,
        with_screen(
            App(game, request.languages(with_glyphs=True), lambda text: None), chip, panel
        ) as handheld,
    ):
        desktop.start(handheld.app, request)
        handheld.wait(50)
        yield handheld


@dataclass(frozen=True)
class Moves:
    """What is done before a screenshot, in this order."""

    guesses: Sequence[str] = ()
    keys: str = ""
    touches: Sequence[tuple[int, int]] = ()
    presses: str = ""


def screenshot(
    request: desktop.Request, board: str | None, moves: Moves, scale: int = 1
) -> Image.Image:
    presses = moves.presses.replace(" ", "").replace(",", "")
    with fresh_handheld(request, board) as handheld:
        _check_presses(presses, handheld)
        _check_touches(moves.touches, handheld)
        game = handheld.app.game
        for guess in moves.guesses:
            if game.round.over:
                raise ToolError(f"The round is over before the guess {guess}. Leave it out.")
            game.guess(game.pack.alphabet.encode(guess))
            handheld.wait(700)
        with suppress(DeepSleep):
            for key in moves.keys:
                if not handheld.key(key):
                    raise ToolError(f"--type: {key!r} does nothing on this screen of this board.")
            handheld.press("".join(touch_move(x, y) for x, y in moves.touches))
            handheld.wait(700 if moves.keys or moves.touches else 0)  # for the tiles to turn
            handheld.press(presses)
        return handheld.picture(scale)


def _check_presses(presses: str, handheld: SimulatedHandheld) -> None:
    if unknown := set(presses) - set(PRESSES):
        raise ToolError(
            f"--press does not know '{min(unknown)}'. It takes l and r (taps), "
            "L and R (holds), b (both), u and U (a third button) and . (a second's wait)."
        )
    buttons = handheld.chip.buttons
    if presses.strip(".") and not buttons:
        raise ToolError("This board has no buttons to press. Use --type or --touch.")
    if buttons and not all(map(buttons.can_press, presses)):
        raise ToolError("This board has no third button for u or U. Hold R to delete.")


def _check_touches(touches: Sequence[tuple[int, int]], handheld: SimulatedHandheld) -> None:
    width, height = handheld.picture().size
    for x, y in touches:
        if "touch" not in handheld.chip.board:
            raise ToolError("This board has no touch panel. Try --board cyd.")
        if x >= width or y >= height:
            raise ToolError(f"The touch {x},{y} is off the screen, which is {width} x {height}.")
