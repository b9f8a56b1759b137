"""Goes through a pack that is played in order."""

from wordchip.record.round_line import line_of
from wordchip.rules.round import NUMBERED, RANDOM

if False:
    from wordchip.game.puzzles import Puzzles
    from wordchip.record.round_line import RoundLine
    from wordchip.rules.round import Round


def next_in_list(puzzles: "Puzzles", last: int, current: "RoundLine | None") -> "Round":
    """The first unseen word after number `last`, or after `current` if that is in the list."""
    series = puzzles.series
    if current and current.series == series.key and current.kind in (RANDOM, NUMBERED):
        same = puzzles.numbered(RANDOM, current.number)
        last = current.number if line_of(same, series.pack.alphabet).name == current.name else 0
    for step in range(puzzles.count):
        round_ = puzzles.numbered(RANDOM, (last + step) % puzzles.count + 1)
        if not round_.is_repeat:
            return round_
    puzzles.seen.start_again()
    return puzzles.numbered(RANDOM, 1)
