"""The firmware on this computer: its packs, its save and its terminal."""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import filelock
import platformdirs

from wordchip.app import App
from wordchip.clock import Clock
from wordchip.game.game import Game
from wordchip.pack.shelf import NoPack, Shelf
from wordchip.rules.dates import parse_date
from wordchip.rules.message import Refusal
from wordchip.saving.store import Store
from wordchip_tools.device.install.bundle import pack_name
from wordchip_tools.errors import ToolError
from wordchip_tools.messages.languages import DesktopLanguages, in_english
from wordchip_tools.packing.checking import check_sums, opened
from wordchip_tools.resources import DEFAULT_PACKS, find_pack, shipped_packs
from wordchip_tools.simulator.keyboard import Keyboard

TODAY = "today"
INCOMING = "incoming.sav"  # in the state folder; a file of this name becomes the save


@dataclass(frozen=True)
class Request:
    """What the command line asked for. It holds for this run, and changes no saved setting."""

    pack: str | None = None
    answer: str | None = None
    puzzle: int | None = None
    daily: str | None = None  # TODAY, or a date
    settings: dict[str, str] = field(default_factory=dict)
    language: Path | None = None  # a .po file

    def languages(self, with_glyphs: bool = False) -> DesktopLanguages:
        return DesktopLanguages(with_glyphs, self.language)


@contextmanager
def open_game(
    request: Request, state: Path | None, clock: Clock, *, color: bool = False
) -> Iterator[Game]:
    """A game with every shipped pack. What it refuses becomes the command's error.

    With `color`, that setting is the player's, and on by default. Otherwise it is off.
    """
    paths = {name: str(path) for name, path in shipped_packs().items()}
    settings = dict(request.settings)
    if request.pack is not None:
        path = find_pack(request.pack)
        with opened(path) as pack:
            check_sums(pack)
        settings["pack"] = pack_name(path)
        paths[pack_name(path)] = str(path)
    if request.language:
        settings["language"] = request.language.stem
    shelf = Shelf(paths, when_missing="pack.missing-on-computer")
    store = store_in(_made(state_folder(state)))
    defaults = {"pack": DEFAULT_PACKS[0], "color": "on"}
    for_this_run = ({} if color else {"color": "off"}) | settings
    game = Game(
        shelf, store, clock, random.getrandbits, defaults, for_this_run, request.languages().codes
    )
    try:
        for name, value in settings.items():
            game.options.check(name, value)
        yield game
    except (Refusal, NoPack) as error:
        raise ToolError(in_english(error.message)) from error
    finally:
        game.close()


def start(app: App, request: Request) -> None:
    def first_command() -> None:
        dealer = app.game.dealer
        if request.answer is not None:
            dealer.for_friend(request.answer)
        elif request.puzzle is not None:
            dealer.new_round(request.puzzle)
        elif request.daily is not None:
            dealer.daily(None if request.daily == TODAY else parse_date(request.daily))
        else:
            _resume(app, request)

    app.start(first_command)


@contextmanager
def terminal_app(
    request: Request, state: Path | None, clock: Clock, *, with_glyphs: bool = False
) -> Iterator[App]:
    """The app, printing to this terminal. Ctrl-C leaves the block quietly."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    color = sys.stdout.isatty() and not plain
    with (
        alone_in(state_folder(state)),
        open_game(request, state, clock, color=color) as game,
    ):
        app = App(game, request.languages(with_glyphs), _write)
        try:
            yield app
        except KeyboardInterrupt:
            app.console.output.say("Stopped. The next `wordchip play` goes on from here.")


def play(request: Request, state: Path | None) -> None:
    with terminal_app(request, state, Clock()) as app, Keyboard() as keyboard:
        start(app, request)
        app.run(keyboard.read)


def _resume(app: App, request: Request) -> None:
    game = app.game
    if (request.pack or request.settings) and game.round.over:
        game.dealer.new_round()
        return
    game.show()
    if request.settings and game.round.begun:
        app.console.output.say(
            "This round keeps its own rules. /new starts another, and this one waits."
        )


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Two games on one save would each overwrite what the other had played."""
    with ExitStack() as held:
        try:
            held.enter_context(filelock.FileLock(_made(folder) / "wordchip.lock", timeout=0))
        except filelock.Timeout as error:
            raise ToolError(
                "Another `wordchip play` is using this save. Stop it, or give --state a folder."
            ) from error
        except OSError:
            pass  # the folder is read-only, and the game says that it cannot save
        yield


def state_folder(state: Path | None) -> Path:
    return state or platformdirs.user_state_path("wordchip", appauthor=False)


def store_in(folder: Path) -> Store:
    return Store(str(folder), incoming=str(folder / INCOMING))


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ToolError(
            f"Cannot keep the save in {folder}: {error.strerror}. Give --state another folder."
        ) from error
    return folder


def _write(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()
