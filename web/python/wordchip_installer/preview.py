"""The firmware on a simulated chip, for web/install/view/preview.js."""

import json
import os
import sys

import uctypes

from wordchip_installer.glass import Glass, MonoGlass
from wordchip_tools.onboard.stand_ins import MODELS, stand_in

if False:
    from collections.abc import Callable
    from typing import Any

# A click or a key can be quicker than any finger, and would pass for a contact's bounce.
_SHORTEST_MOVE_MS = 70
_SAVES = "saves"
_STAND_INS = ("machine", "esp32", "select", "time")


def clear() -> None:
    """Forget the last preview: its packs, its save, and its modules, which hold its chip."""
    for folder in ("packs", _SAVES):
        if folder not in os.listdir("."):
            os.mkdir(folder)
        for name in os.listdir(folder):
            os.remove(f"{folder}/{name}")
    for name in list(sys.modules):
        if name.split(".")[0] == "wordchip" or name in _STAND_INS:
            del sys.modules[name]


def start(write: "Callable[[str], object]", date: str) -> "Preview":
    """The game, from the files in the working folder. `write` takes the console's text."""
    with open("wordchip.json", "rb") as file:
        board = json.loads(file.read())
    if "panel" in board:
        from wordchip.parts import models_of

        with open(MODELS, "w") as models:
            json.dump(models_of(board), models)
        return HandheldPreview(write, date, board["panel"])
    modules: Any = sys.modules
    modules["machine"] = object()  # a chip with no pins and no clock
    return Preview(write, date)


class Preview:
    """A board that is played over its serial port."""

    def __init__(self, write: "Callable[[str], object]", date: str) -> None:
        # Imported here, once the stand-ins are in place.

        from wordchip.rules.dates import parse_date
        from wordchip.saving.store import Store
        from wordchip.start import assemble

        self._app = assemble(write, Store(_SAVES))
        assert self._app.heap
        self._app.heap.close()
        self._app.heap = None  # the page has no shortage of memory
        self._app.game.clock.set(parse_date(date), 12 * 60)
        self._app.start()

    def run(self, milliseconds: int) -> None:
        self._app.step(b"")

    def is_busy(self) -> bool:
        return self._app.console.busy

    def new_picture(self) -> int:
        """The address of the screen's pixels; 0 if they are as they last were."""
        return 0

    def enter(self, line: str) -> None:
        self._app.step(line.encode() + b"\n")


class HandheldPreview(Preview):
    """The player's moves reach the firmware as they would on a board: by pins and buses."""

    def __init__(
        self, write: "Callable[[str], object]", date: str, panel: "dict[str, Any]"
    ) -> None:
        self._glass = Glass(panel) if "dc" in panel else MonoGlass(panel)
        self._play_note: Callable[[int], object] | None = None
        self._next_move_at = 0
        self._chip: Any = stand_in(self._glass, lambda chip: iter(()))
        super().__init__(write, date)

    def run(self, milliseconds: int) -> None:
        self._chip.advance(milliseconds)
        super().run(milliseconds)
        if self._play_note:
            self._play_note(self._chip.buzzer.hertz)

    def is_busy(self) -> bool:
        handheld = self._app.handheld
        return self._chip.now < self._next_move_at or bool(handheld and handheld.busy)

    def new_picture(self) -> int:
        has_changed, self._glass.has_changed = self._glass.has_changed, False
        return uctypes.addressof(self._glass.pixels) if has_changed else 0

    def hold_buttons(self, names: str) -> None:
        """Those that are named go down, and the others up."""
        delay = self._delay_for_move()
        for name, pin in self._chip.buttons.pins.items():
            self._chip.plan(delay, pin, int(name not in names.split()))

    def turn(self, clicks: int) -> None:
        self._chip.buttons.turn(clicks, delay_ms=self._delay_for_move())

    def listen(self, play_note: "Callable[[int], object]") -> None:
        """It is told the buzzer's frequency after each step, or 0."""
        self._play_note = play_note

    def touch(self, x: int, y: int) -> None:
        self._chip.later(self._delay_for_move(), lambda: self._chip.touch.put(x, y))

    def lift(self) -> None:
        self._chip.later(self._delay_for_move(), self._chip.touch.lift)

    def key_rows(self) -> str:
        """The characters of the board's keyboard, as a JSON list of rows."""
        from wordchip_tools.onboard.keyboard_models import ROWS

        return json.dumps(ROWS)

    def strike(self, key: str) -> None:
        down = self._delay_for_move()
        self._chip.keyboard.strike(key, down_ms=self._delay_for_move() - down, delay_ms=down)

    def _delay_for_move(self) -> int:
        """Moves that come too fast wait their turn, so none is lost."""
        now: int = self._chip.now
        due = max(now + 1, self._next_move_at)
        self._next_move_at = due + _SHORTEST_MOVE_MS
        return due - now
