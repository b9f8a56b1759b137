"""What play on two buttons costs: presses for the player, and bytes for the panel."""

import random
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import mean

from wordchip.pack.reader import Pack
from wordchip.rules.answer import Answer
from wordchip.rules.clues import ULTRA
from wordchip.rules.round import RANDOM, Round
from wordchip.screen.pages.layout import for_buttons
from wordchip.screen.pages.strip import Strip
from wordchip_tools.bench.figure import Figure
from wordchip_tools.packing.checking import all_answers, opened
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld
from wordchip_tools.simulator.hands import shortest_way
from wordchip_tools.simulator.tour import tour

_GAMES = 500
_PRESSES = 600


def button_figures(path: Path) -> Iterator[Figure]:
    with opened(path) as pack:
        answers = all_answers(pack, pack.lengths[0])
        chosen = random.Random(1).sample(answers, min(_GAMES, len(answers)))
        won = 100 * mean(picking_wins(pack, answer) for answer in chosen)
        presses = mean_presses(pack, 1, _GAMES)
        yield Figure("presses", "presses for a guess, submit included", presses, 17)
        for name, words in (("two", 2), ("four", 4)):
            if not pack.is_themed and len(answers) > words:
                each = mean_presses(pack, words, _GAMES // words)
                yield Figure("presses_" + name, f"the same in `{name}`", each, 17)
    yield Figure("pick_only_wins", "% won by only pressing pick", float(won), 15)
    tap, screen = spi_bytes()
    yield Figure("tap_bytes", "SPI bytes for a tap, worst", tap, 12_000)
    yield Figure("screen_bytes", "SPI bytes for a whole screen, worst", screen, 70_000)


def presses_in_game(
    pack: Pack, words: list[Answer], answers: list[Answer], chance: random.Random
) -> Iterator[int]:
    """For each guess of a player who tries, at random, an answer that fits the marks.

    Of several words, the player goes for the one that the fewest answers fit.
    """
    round_ = _round(pack, words)
    several = for_buttons(pack, round_, 135, 240).several
    alike = [other.letters for other in answers if other.shape == round_.shape]
    fitting = dict.fromkeys(round_.grids, alike)
    while not round_.over:
        entry = Strip(pack, round_, False, several)
        presses = 1
        for letter in chance.choice(min(fitting.values(), key=len)):
            presses += len(shortest_way(entry.choices, entry.chosen, letter))
            entry.add(letter)
        yield presses
        round_.add_guess(entry.letters)
        fitting = {
            grid: [word for word in left if grid.clues.allows(word, ULTRA)]
            for grid, left in fitting.items()
            if not grid.found
        }


def mean_presses(pack: Pack, words: int, games: int) -> float:
    chance, answers = random.Random(1), all_answers(pack, pack.lengths[0])
    chosen = chance.sample(answers, min(games * words, len(answers)))
    deals = [chosen[at : at + words] for at in range(0, len(chosen) - words + 1, words)]
    return float(mean(n for deal in deals for n in presses_in_game(pack, deal, answers, chance)))


def picking_wins(pack: Pack, answer: Answer) -> bool:
    round_ = _round(pack, [answer])
    while not round_.over:
        entry = Strip(pack, round_, alphabetical=False)
        while not entry.is_full:
            entry.pick()
        round_.add_guess(entry.letters)
    return round_.won


def spi_bytes() -> tuple[int, int]:
    """The most for a press while spelling, refusals included, and for any one redraw."""
    with fresh_handheld(Request()) as rig:
        totals = [rig.chip.spi_bytes]
        rig.after_step = lambda: totals.append(rig.chip.spi_bytes)
        list(tour(rig))
    taps = []
    chance = random.Random(1)
    with fresh_handheld(Request(puzzle=1, settings={"intro": "off", "mode": "hard"})) as rig:
        for press in chance.choices("lrLR", (6, 6, 1, 1), k=_PRESSES):
            if rig.app.game.round.over:
                rig.type("/new 1")
            before, rows = rig.chip.spi_bytes, rig.app.game.round.used
            rig.press(press)
            if rig.app.game.round.used == rows:
                taps.append(rig.chip.spi_bytes - before)
            rig.press(".")  # a played row's animation ends
    return max(taps), max(later - earlier for earlier, later in pairwise(totals))


def _round(pack: Pack, words: list[Answer]) -> Round:
    round_ = Round(RANDOM, pack.name, pack.lengths[0], 0, words)
    round_.tries = pack.tries + len(words) - 1
    return round_
