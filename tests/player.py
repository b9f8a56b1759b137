"""Someone at the firmware's console, on CPython, in simulated time."""

import random
import re
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from wordchip.app import App
from wordchip.game.game import Game, Listener
from wordchip.pack.shelf import Shelf
from wordchip.saving.store import FILE_NAME, Store
from wordchip_tools.messages.languages import DesktopLanguages
from wordchip_tools.packing.gather import gather
from wordchip_tools.packing.recipe import Recipe
from wordchip_tools.packing.writing.writer import write_pack
from wordchip_tools.resources import shipped_packs
from wordchip_tools.simulator.rig import ChipClock

_PROMPT = re.compile(r"(\d+/\d+|new)> ")
_ROW = re.compile(r"^(\S.*?)\r?\n([-+=][-+= ]*)\r?$", re.MULTILINE)


def rows_in(output):
    """The guesses that were played, each with its marks."""
    return [" ".join(row) for row in _ROW.findall(output)]


def make_pack(path, words, *, language="en", strategy=False, **choices):
    source = path.with_suffix(".txt")
    source.write_text(words if isinstance(words, str) else "\n".join(words), "utf-8")
    contents, _ = gather(Recipe(words=[source], language=language, **choices))
    path.write_bytes(write_pack(contents, strategy=strategy).data)
    return path


class OnEvent(Listener):
    """Calls `action` with the name and the arguments of each of the game's events."""

    def __init__(self, action):
        for name in ("round_shown", "row_played", "round_ended", "setting_changed", "notice"):
            setattr(self, name, partial(action, name))


class Player:
    def __init__(self, folder, packs=None, *, on_flash=False):
        self.packs = shipped_packs() if packs is None else packs
        self.save = Path(folder) / FILE_NAME
        self.journal = Path(folder) / "latest" / "journal"
        self.incoming = Path(folder) / "incoming.sav"
        self.on_flash = on_flash
        self.time = SimpleNamespace(now=0)
        self.clock = ChipClock(self.time)
        self.game = None
        self._chance = random.Random(1)
        self.greeting = self.restart()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.game.close()

    @property
    def answer(self):
        return self.game.round.grid.answer.spelling

    def restart(self, *, power_cut=False):
        if self.game:
            self.game.close()
        if power_cut:
            self.clock = ChipClock(self.time)
        self.output = ""
        shelf = Shelf({name: str(path) for name, path in self.packs.items()})
        defaults = {"pack": "en"}
        languages = DesktopLanguages()
        store = Store(str(self.save.parent), self.on_flash, str(self.incoming))
        self.game = Game(
            shelf, store, self.clock, self._chance.getrandbits, defaults, {}, languages.codes
        )
        self.app = App(self.game, languages, self._write)
        self.app.start()
        return self.send(b"")

    def send(self, data, then_wait=200):
        """Bytes that arrive together. Returns all that was printed since the last call."""
        self.app.step(data)
        end = self.time.now + then_wait
        while self.time.now < end or self.app.console.busy:
            self.time.now += min(self.app.wait_ms, max(0, end - self.time.now))
            self.app.step(b"")
        output, self.output = self.output, ""
        return output

    def type(self, keys, gap=120):
        """Key by key, as at a terminal."""
        return "".join(self.send(key.encode(), gap) for key in keys)

    def say(self, *lines):
        """Whole lines, as from a serial monitor. Returns the last one's reply, less prompts."""
        for line in lines:
            reply = self.send(line.encode() + b"\n").split("\n")[1:]
        return "\n".join(line for line in reply if not _PROMPT.match(line)).strip("\n")

    def win(self):
        return self.say(self.answer)

    def pass_minutes(self, minutes):
        self.time.now += 60_000 * minutes

    def _write(self, text):
        self.output += text
