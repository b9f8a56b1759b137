"""Long seeded runs of random play on the compiled firmware, in a heap of a given size."""

import random
from functools import cache

from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.packing.checking import all_answers, opened
from wordchip_tools.resources import find_pack, find_packs
from wordchip_tools.simulator.flash_run import MOUNT, Run, image_with_tools, run_on_flash
from wordchip_tools.simulator.handheld import DEFAULT_BOARD

SHORTAGE = "Not enough memory"  # the console says so for the screen too

_COMMANDS = (
    *("/new", "/new", "/new 8", "/hint", "/hint", "/suggest", "/suggest", "/giveup", "/review"),
    *("/daily 2030-01-01", "/daily 2029-12-01", "/share", "/stats", "/packs", "/help", "/set", "?"),
    *("/set mode hard", "/set mode normal", "/set color on", "/set color off", "/set pack en"),
)
_SEED = "import random\nrandom.seed({seed})\n"
_PRESS = """\
import sys
from wordchip_tools.onboard.stand_ins import stand_in
def player(chip):
    while press := sys.stdin.read(1):
        yield chip.press(press)
stand_in(lambda kind, number, data: None, player)
"""


def typed(pack: str, lines: int, heap_kb: int, seed: int = 1) -> Run:
    """Commands and guesses over serial, mostly in `pack`."""
    with opened(find_pack(pack)) as words:
        answers = [answer.spelling for answer in all_answers(words, words.lengths[0])]
    chance = random.Random(seed)
    commands = [*_COMMANDS, *[f"/set pack {pack}"] * 3]
    script = [chance.choice(chance.choice([commands, answers])) for _ in range(lines)]
    return _play("esp32", pack, _SEED.format(seed=seed), heap_kb, "\n".join(script).encode())


def pressed(pack: str, presses: int, heap_kb: int, seed: int = 1) -> Run:
    """Runs of picks, and visits to a random item of the menu, on a T-Display under USB power."""
    chance = random.Random(seed)
    script = ""
    while len(script) < presses:
        script += "r" * chance.randrange(12) + "b" + "l" * chance.randrange(10) + "r"
        script += "".join(chance.choices("lrLR.", (6, 6, 1, 1, 1), k=chance.randrange(8))) + "b"
    return replayed(pack, script, heap_kb, seed)


def replayed(pack: str, presses: str, heap_kb: int, seed: int = 1) -> Run:
    """The presses come from standard input, so that they take none of the heap."""
    return _play(DEFAULT_BOARD, pack, _SEED.format(seed=seed) + _PRESS, heap_kb, presses.encode())


def _play(board: str, pack: str, set_up: str, heap_kb: int, stdin: bytes) -> Run:
    script = f"{MOUNT}{set_up}import main"
    return run_on_flash(_image(board, pack), script, heap_kb=heap_kb, stdin=stdin)


@cache
def _image(board: str, pack: str) -> bytes:
    packs = find_packs([pack, "en", "maker", "pl", "ru"])
    return image_with_tools(build_bundle(load_board(board), packs))
