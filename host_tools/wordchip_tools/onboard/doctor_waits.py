"""Plays a short round on a save of its own, and times it. The doctor sends it to the raw REPL.

It is small, since it shares the heap with the game. `waits_bench.py` is the thorough one.
"""

import gc
from time import ticks_diff, ticks_ms

if False:
    from typing import Any

_GUESSES = 3


class Timing:
    """The last of the game's listeners, so it hears of a guess when the marks are out."""

    def __init__(self, folder: str) -> None:
        self._began = ticks_ms()
        from wordchip.saving.store import Store
        from wordchip.start import assemble

        self._app = assemble(len, Store(folder, True))
        self._waits: list[tuple[str, int | None]] = []  # None if the heap ran short
        self._marks_at: Any = None
        self._ran_short = False
        self.round_shown = self.round_left = self.round_ended = self.daily_came = lambda: None
        self.setting_changed = lambda name: None

    def row_played(self) -> None:
        self._marks_at = ticks_ms()

    def notice(self, message: "Any") -> None:
        self._ran_short = self._ran_short or message.key == "memory.short"

    def time_all(self, pack: str) -> "dict[str, Any]":
        app = self._app
        try:
            app.start()
            self._finish("start")
            app.game.listeners.append(self)  # type: ignore[arg-type]
            for line in ("/set intro off", "/set pack " + pack, "/new 1"):
                self._type("", line)
            gc.collect()
            free = gc.mem_free()
            if app.handheld:
                self._open_menu(app.handheld)
            if not app.game.pack.is_themed:
                self._play(app.game.pack)
            return {"heap": free, "waits": self._waits}
        finally:
            app.close()

    def _open_menu(self, handheld: "Any") -> None:
        from wordchip.screen.input.events import Event

        first = [""] if handheld.open_pages else []  # the same press closes a notice
        for name in first + ["opening the menu", "closing the menu"]:
            self._began = ticks_ms()
            handheld.press(Event("menu", self._app.game.clock.ticks()))
            self._finish(name)

    def _play(self, pack: "Any") -> None:
        game = self._app.game
        answers = pack.answers(game.round.length)
        for number in range(_GUESSES):
            word = answers.get(number * len(answers) // _GUESSES).letters
            if not game.round.over:
                self._type("a guess, to its marks", pack.alphabet.decode(word))
            if not (number or game.round.over):
                self._type("/suggest", "/suggest")
        self._type("", "/giveup")
        self._type("/review", "/review")

    def _type(self, name: str, line: str) -> None:
        self._began = ticks_ms()
        self._app.step(line.encode() + b"\n")
        self._finish(name)

    def _finish(self, name: str) -> None:
        app = self._app
        while not app.wait_ms:
            app.step(b"")
        wait = ticks_diff(self._marks_at or ticks_ms(), self._began)
        if name:
            self._waits.append((name, None if self._ran_short else wait))
        while app.handheld and not app.handheld.is_settled:  # as a player watches the tiles turn
            app.game.clock.pause(app.wait_ms)
            app.step(b"")
        app.step(b"")
        self._marks_at, self._ran_short = None, False
        print(end=" ")  # the host takes a long silence for a pulled cable
