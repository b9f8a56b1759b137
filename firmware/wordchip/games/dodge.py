"""A word that dodges: each guess gets the marks that keep the most answers alive.

The round's answer is only the first of those that are left. It gives every guess so far the marks
that were shown, so the round is saved and restored like any other.
"""

from wordchip.games.classic import Classic
from wordchip.limits import MAX_TRIES
from wordchip.rules.scoring import mark_bits
from wordchip.solver.position import position_in
from wordchip.solver.remaining import Remaining
from wordchip.solver.splits import Split
from wordchip.solver.words import each_word

if False:
    from wordchip.pack.reader import Pack
    from wordchip.rules.answer import Answer
    from wordchip.rules.round import Round


class Dodge(Classic):
    takes_friends_words = False

    def suits(self, pack: "Pack", length: int) -> bool:
        return not pack.is_themed

    def tries(self, pack: "Pack") -> int:
        return MAX_TRIES

    def deal(self, pack: "Pack", length: int, number: int) -> "list[Answer]":
        return [pack.answers(length).get(0)]


def dodge(pack: "Pack", round_: "Round", guess: bytes) -> None:
    """Give the round the first answer of the group that this guess leaves."""
    position = position_in(pack, round_, round_.used)
    left = Remaining(position)
    split = Split(guess, len(pack.alphabet), len(pack.answers(round_.length)))
    for batch in position.batches():
        split.add(left.fitting(batch))
    largest = split.largest()
    fewest = min([_marks_given(marks, len(guess)) for marks in largest] or [(0, 0)])
    wanted = [marks for marks in largest if _marks_given(marks, len(guess)) == fewest]
    for batch in position.batches():
        for word in each_word(left.fitting(batch), len(guess)):
            if not wanted or mark_bits(word, guess) in wanted:
                round_.grid.answer = pack.answers(round_.length).find(word) or round_.grid.answer
                return


def _marks_given(marks: int, length: int) -> tuple[int, int]:
    """How many are placed, and how many elsewhere."""
    return f"{marks & (1 << length) - 1:b}".count("1"), f"{marks >> length:b}".count("1")
