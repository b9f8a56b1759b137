"""The work and memory that a suggestion takes off the tree, and how well the solver plays."""

import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from wordchip.games.table import GAME_NAMES, rules_of
from wordchip.rules.clues import HARD, NORMAL
from wordchip.rules.scoring import ABSENT, score
from wordchip_tools.bench.figure import Figure
from wordchip_tools.bench.lookup import image_for, on_board
from wordchip_tools.packing.checking import all_answers, opened
from wordchip_tools.simulator.flash_run import MOUNT, run_on_flash
from wordchip_tools.solving.bot import Bot, open_bot
from wordchip_tools.solving.record import every_deal, play_all

# The sample is halved as it passes 200, so these counts of answers left give it at its largest.
_HARDEST_COUNTS = (200, 400, 800, 1600)
_ROUNDS = 1000
# The targets for play hold on the lists that solvers are compared on, known by these two counts.
_STANDARD_LISTS = (2315, 12972)
_MOST_ON_AVERAGE = {"two": 4.85, "four": 7.0}
_MOST_LOST = 2


def solver_figures(path: Path) -> Iterator[Figure]:
    with opened(path) as pack:
        if pack.is_themed:
            return
        length = pack.lengths[0]
        answers = list(pack.answers(length))
        tree_bytes = pack.container.locate(b"TREE", length)[1]
        words = list(pack.words(length))
        suited = [game for game in GAME_NAMES if rules_of(game).suits(pack, length)]
    poor_openers = sorted(words, key=lambda word: len(set(word)))[:30]
    left = {
        (guess, marks): count
        for guess in poor_openers + words[:: len(words) // 30 + 1]
        for marks, count in Counter(score(answer, guess) for answer in answers[:5000]).items()
    }
    hardest = {
        max(left, key=lambda row: left[row] * (left[row] <= most)) for most in _HARDEST_COUNTS
    }
    cases = [(mode, *row) for row in sorted(hardest) for mode in (NORMAL, HARD)]
    # With no input the game ends at once, and leaves the heap as it is during play.
    script = (
        f"{MOUNT}import json, main\nfrom wordchip_tools.onboard.solver_bench import run\n"
        f"print(json.dumps(run({on_board(path)!r}, {cases!r})))"
    )
    result = json.loads(run_on_flash(image_for(path), script, heap_kb=1024).output.splitlines()[-1])
    yield Figure("tree_bytes", "bytes of tree", tree_bytes, 12_288)
    yield Figure("work", "worst suggestion, in scorings of all answers", result["work"], 10)
    yield Figure("peak_bytes", "bytes of heap at the peak", result["peak"])
    yield Figure("code_bytes", "  of which code", result["code"])
    yield Figure("kept_bytes", "  kept afterwards, besides the code", result["kept"])
    is_standard = (len(answers), len(words)) == _STANDARD_LISTS
    for game in suited:
        with open_bot(path, length, None, game) as bot:
            if game in _MOST_ON_AVERAGE:
                yield from _several_figures(bot, is_standard)
            elif game == "dodge":
                yield from _dodge_figures(bot, is_standard)


def _several_figures(bot: Bot, is_standard: bool) -> Iterator[Figure]:
    chance, answers, game = random.Random(1), all_answers(bot.pack, bot.length), bot.game
    record = play_all(bot, (chance.sample(answers, bot.rules.words) for _ in range(_ROUNDS)))
    mean, lost = (_MOST_ON_AVERAGE[game], _MOST_LOST) if is_standard else (None, None)
    group = f"In {game}, over {_ROUNDS:,} seeded rounds"
    yield Figure(f"{game}_mean", "guesses in a round", record.mean, mean, group=group)
    yield Figure(f"{game}_lost", "rounds lost", record.lost, lost, group=group)


def _dodge_figures(bot: Bot, is_standard: bool) -> Iterator[Figure]:
    (deal,), group = every_deal(bot), "In dodge"
    guesses = bot.play_round(deal).used
    yield Figure("dodge_guesses", "guesses", guesses, 5 if is_standard else None, group=group)
    if is_standard:
        round_ = bot.play_round(deal, bot.opening_guess("terns"))
        row = round_.grid.rows[0]
        marked = sum(mark != ABSENT for mark in row.marks)
        yield Figure("terns_marked", "letters of TERNS that are not absent", marked, 0, group=group)
        left = bot.count_fitting(round_.shape, [row])
        yield Figure("terns_left", "answers that TERNS leaves", left, 256, 256, group)
