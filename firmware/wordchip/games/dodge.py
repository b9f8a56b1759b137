"""A word that dodges: each guess gets the marks that keep the most answers alive.

The round's answer is only the first of those that are left. It gives every guess so far the marks
that were shown, so the round is saved and restored like any other.
"""

from wordchip.games.classic import Classic
from wordchip.limits import MAX_TRIES
from wordchip.loader import load, on_demand
from wordchip.rules.scoring import ELSEWHERE, PLACED

if False:
    from wordchip.loader import Entry
    from wordchip.pack.reader import Pack
    from wordchip.rules.answer import Answer
    from wordchip.rules.round import Round
    from wordchip.solver.groups import Groups

# On demand, since a menu loads every game's rules to see which of them suit the pack.
_GROUPS: "Entry[type[Groups]]" = on_demand("solver.groups:Groups")


class Dodge(Classic):
    takes_friends_words = False

    def suits(self, pack: "Pack", length: int) -> bool:
        return not pack.is_themed

    def tries(self, pack: "Pack") -> int:
        return MAX_TRIES

    def deal(self, pack: "Pack", length: int, number: int) -> "list[Answer]":
        return [_answer_at(pack, length, 0)]


def dodge(pack: "Pack", round_: "Round", guess: bytes) -> None:
    """Give the round the first answer of the group that this guess leaves."""
    groups = load(_GROUPS)(pack, round_, guess)
    largest = groups.largest()
    if not largest:  # the pack was replaced, and none of its words fits; so the answer stays
        return
    fewest = min(map(_given_away, largest))
    word = min([groups.first_word(marks) for marks in largest if _given_away(marks) == fewest])
    index = pack.answers(round_.length).index_of(word)
    if index is None:
        raise pack.container.damaged("part.answers")
    round_.grid.answer = _answer_at(pack, round_.length, index)


def _given_away(marks: list[str]) -> tuple[int, int]:
    return marks.count(PLACED), marks.count(ELSEWHERE)


def _answer_at(pack: "Pack", length: int, index: int) -> "Answer":
    """Without its clues, which would be of a word that is not settled."""
    answer = pack.answers(length).get(index)
    answer.clue = answer.emoji = ""
    return answer
