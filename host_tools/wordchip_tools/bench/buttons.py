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
    chance = random.Random(1)
    with opened(path) as pack:
        answers = all_answers(pack, pack.lengths[0])
        chosen = chance.sample(answers, min(_GAMES, len(answers)))
        presses = [n for answer in chosen for n in presses_in_game(pack, answer, answers, chance)]
        won = 100 * mean(picking_wins(pack, answer) for answer in chosen)
    yield Figure("presses", "presses for a guess, submit included", float(mean(presses)), 17)
    yield Figure("pick_only_wins", "% won by only pressing pick", float(won), 15)
    tap, screen = spi_bytes()
    yield Figure("tap_bytes", "SPI bytes for a tap, worst", tap, 12_000)
    yield Figure("screen_bytes", "SPI bytes for a whole screen, worst", screen, 70_000)


def presses_in_game(
    pack: Pack, answer: Answer, answers: list[Answer], chance: random.Random
) -> Iterator[int]:
    """For each guess of a player who tries, at random, an answer that fits the marks."""
    round_ = _round(pack, answer)
    fitting = [other.letters for other in answers if other.shape == answer.shape]
    while not round_.over:
        entry = Strip(pack, round_, alphabetical=False)
        presses = 1
        for letter in chance.choice(fitting):
            presses += len(shortest_way(entry.choices, entry.chosen, letter))
            entry.put(entry.letters + bytes([letter]))
        yield presses
        round_.add_guess(entry.letters)
        fitting = [word for word in fitting if round_.grid.clues.allows(word, ULTRA)]


def picking_wins(pack: Pack, answer: Answer) -> bool:
    round_ = _round(pack, answer)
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


def _round(pack: Pack, answer: Answer) -> Round:
    round_ = Round(RANDOM, pack.name, pack.lengths[0], 0, [answer])
    round_.tries = pack.tries
    return round_
