"""Long seeded runs of random play on the compiled firmware, in a heap of a given size."""

import random
from functools import cache

from wordchip.saving.store import BOARD_FOLDER
from wordchip_tools.bench.large_save import large_save_files
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.messages.languages import shipped_languages
from wordchip_tools.messages.po_file import english, read_translation
from wordchip_tools.onboard.keyboard_models import KEYS
from wordchip_tools.onboard.moves import key_move, touch_move
from wordchip_tools.packing.checking import all_answers, opened
from wordchip_tools.resources import find_pack, find_packs
from wordchip_tools.simulator.flash_run import MOUNT, Run, image_with_tools, run_on_flash
from wordchip_tools.simulator.handheld import DEFAULT_BOARD
from wordchip_tools.unix_port import VERSION

_COMMANDS = (
    *("/new", "/new", "/new 8", "/hint", "/hint", "/suggest", "/suggest", "/giveup", "/review"),
    *("/daily 2037-01-01", "/daily 2036-12-01", "/share", "/stats", "/packs", "/help", "/set", "?"),
    *("/set mode hard", "/set mode normal", "/set color on", "/set color off", "/set pack en"),
    *(
        "/rounds",
        "/rounds 2",
        "/calendar",
        "/set date 2037-01-02",
        "/set date 2037-01-01",
        "/daily",
    ),
    *(f"/set game {game}" for game in ("classic", "classic", "classic", "two", "four", "dodge")),
)
_SEED = "import random\nrandom.seed({seed})\n"
_PRESS = """\
import sys
from wordchip_tools.onboard.moves import perform
from wordchip_tools.onboard.stand_ins import stand_in
def player(chip):
    return perform(chip, sys.stdin.read)
stand_in(lambda kind, number, data: None, player)
"""


def ran_short(output: str) -> bool:
    """The console says so for the screen too, in whichever language the play has chosen."""
    return any(wording in output for wording in _shortages())


@cache
def _shortages() -> list[str]:
    translations = [read_translation(path, english()) for path in shipped_languages().values()]
    return [translation.wordings["memory.short"].forms[0] for translation in translations]


def typed(pack: str, lines: int, heap_kb: int, seed: int = 1) -> Run:
    """Commands and guesses over serial, mostly in `pack`."""
    chance, answers = random.Random(seed), _answers(pack)
    commands = [*_COMMANDS, *[f"/set pack {pack}"] * 3]
    script = [chance.choice(chance.choice([commands, answers])) for _ in range(lines)]
    return _play(
        image_of("esp32", pack), _SEED.format(seed=seed), heap_kb, "\n".join(script).encode()
    )


def pressed(
    pack: str, moves: int, heap_kb: int, seed: int = 1, board: str = DEFAULT_BOARD, game: str = ""
) -> Run:
    """Play by a board's own input, under USB power. With `game`, it starts in that game."""
    image = image_of(board, pack, game)
    return replayed(image, random_moves(board, pack, moves, seed), heap_kb, seed)


def random_moves(board: str, pack: str, count: int, seed: int) -> str:
    """Guesses, and visits to random items of the menu."""
    chance, hardware = random.Random(seed), load_board(board).hardware
    answers = _answers(pack)
    script: list[str] = []
    while len(script) < count:
        if "touch" in hardware:
            script += _touches(chance, hardware["panel"]["width"], hardware["panel"]["height"])
        elif "keyboard" in hardware:
            script += map(key_move, _keys(chance, chance.choice(answers)))
        else:
            script += _presses(chance)
    return "".join(script)


def replayed(image: bytes, moves: str, heap_kb: int, seed: int = 1, version: str = VERSION) -> Run:
    """The moves come from standard input, so that they take none of the heap."""
    return _play(image, _SEED.format(seed=seed) + _PRESS, heap_kb, moves.encode(), version)


def _presses(chance: random.Random) -> str:
    to_an_item = "r" * chance.randrange(12) + "b" + "l" * chance.randrange(10) + "r"
    return (
        to_an_item + "".join(chance.choices("lrLR.", (6, 6, 1, 1, 1), k=chance.randrange(8))) + "b"
    )


def _keys(chance: random.Random, word: str) -> str:
    guess = "".join(key if key in KEYS else chance.choice(KEYS) for key in word.lower())
    to_an_item = "\n`" + "." * chance.randrange(10) + "\n"
    others = chance.choices(KEYS + 20 * ".\n", k=chance.randrange(8))
    return "\b" * len(word) + guess + to_an_item + "".join(others) + "`"


def _touches(chance: random.Random, width: int, height: int) -> list[str]:
    """Keys, Enter, the menu and an item, anywhere, and then the bar, which closes a page."""

    def anywhere(top: int = 0) -> tuple[int, int]:
        return chance.randrange(width), chance.randrange(top, height)

    bottom = height - 10
    points = [anywhere(height - 100) for _ in range(6)] + [(10, bottom), (10, 10), anywhere()]
    points += [anywhere(chance.choice((0, bottom))) for _ in range(chance.randrange(4))]
    points += [(100, 60), (width // 2, bottom), (width - 10, bottom)]  # the first is a Yes
    return [touch_move(x, y) for x, y in points]


@cache
def _answers(pack: str) -> list[str]:
    with opened(find_pack(pack)) as words:
        return [answer.spelling for answer in all_answers(words, words.lengths[0])]


def _play(image: bytes, set_up: str, heap_kb: int, stdin: bytes, version: str = VERSION) -> Run:
    script = f"{MOUNT}{set_up}import main"
    return run_on_flash(image, script, heap_kb=heap_kb, stdin=stdin, version=version)


@cache
def image_of(board: str, pack: str, game: str = "") -> bytes:
    packs = find_packs([pack, "en", "maker", "pl", "ru"])
    save = _save_late_in_round(pack, game) if game else large_save_files()
    return image_with_tools(build_bundle(load_board(board), packs) | save)


def _save_late_in_round(pack: str, game: str) -> dict[str, bytes]:
    lines = [f"/set pack {pack}", f"/set game {game}", "/new", *_answers(pack)[:6]]
    run = _play(image_of("esp32", pack), _SEED.format(seed=1), 1024, "\n".join(lines).encode())
    return {path: data for path, data in run.files.items() if path.startswith(BOARD_FOLDER)}
