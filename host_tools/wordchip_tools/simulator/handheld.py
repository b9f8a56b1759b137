"""The real firmware on a simulated chip and panel."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from PIL import Image

from wordchip.app import App
from wordchip.hardware.device import Device
from wordchip.screen.handheld import Handheld
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.errors import ToolError
from wordchip_tools.onboard.boards import chip_for
from wordchip_tools.onboard.chip import PRESSES, Chip, DeepSleep
from wordchip_tools.packing.writing.screen_font import screen_font
from wordchip_tools.simulator import desktop, framebuf
from wordchip_tools.simulator.panel import Panel
from wordchip_tools.simulator.rig import ChipClock, Rig

DEFAULT_BOARD = "ttgo-t-display"
SCREEN_BOARDS = (DEFAULT_BOARD, "cyd", "cardputer", "m5stickc-plus2")

Batch = dict[str, dict[str, Any]]  # by table, how one board differs from its description


class SimulatedHandheld(Rig):
    def __init__(self, app: App, chip: Chip, panel: Panel) -> None:
        super().__init__(app, chip)
        self.panel = panel

    def picture(self, scale: int = 1) -> Image.Image:
        picture = self.panel.picture()
        size = (picture.width * scale, picture.height * scale)
        return picture.resize(size, Image.Resampling.NEAREST)


def wire_up(board_name: str | None, batch: Batch | None = None) -> tuple[Chip, Panel]:
    board = load_board(board_name or DEFAULT_BOARD)
    if not board.has_screen:
        raise ToolError(f"The board {board.name} has no screen. Try --board {DEFAULT_BOARD}.")
    # The other drivers exist only for MicroPython, and draw the same pixels.
    hardware: dict[str, Any] = board.hardware | {
        "panel": board.hardware["panel"] | {"driver": "builtin"}
    }
    panel = Panel(hardware["panel"], (batch or {}).get("panel"))
    return chip_for(hardware, panel, batch), panel


@contextmanager
def with_screen(app: App, chip: Chip, panel: Panel) -> Iterator[SimulatedHandheld]:
    with tempfile.TemporaryDirectory() as scratch:
        font = Path(scratch) / "font.bin"
        font.write_bytes(screen_font(chip.board))
        device = Device(chip.board, ChipClock(chip), chip, chip)
        handheld = Handheld(app.game, app.languages, device, framebuf, str(font))
        with closing(handheld) as app.handheld:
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


def screenshot(
    request: desktop.Request, board: str | None, guesses: Sequence[str], presses: str, scale: int
) -> Image.Image:
    presses = presses.replace(" ", "").replace(",", "")
    if unknown := set(presses) - set(PRESSES):
        raise ToolError(
            f"--press does not know '{min(unknown)}'. It takes l and r (taps), "
            "L and R (holds), b (both) and . (a second's wait)."
        )
    with fresh_handheld(request, board) as handheld:
        game = handheld.app.game
        for guess in guesses:
            if game.round.over:
                raise ToolError(f"The round is over before the guess {guess}. Leave it out.")
            game.guess(game.pack.alphabet.encode(guess))
            handheld.wait(700)
        with suppress(DeepSleep):
            handheld.press(presses)
        return handheld.picture(scale)
