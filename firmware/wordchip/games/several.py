"""Several words at once: each guess is played on every word that is not yet found."""

from wordchip import const
from wordchip.games.classic import Classic
from wordchip.limits import MAX_TRIES
from wordchip.loader import on_demand
from wordchip.rules.puzzles import shuffled

if False:
    from collections.abc import Iterator

    from wordchip.pack.reader import Pack
    from wordchip.rules.answer import Answer

# These decide every puzzle's words, which must stay the same in every release.
_RUN = const(512)  # puzzles that draw on one shuffle
_SMALLEST_POOL = const(2048)  # classic puzzles to draw from; enough for a run of `four`
_STAND_INS = const(8)


class Two(Classic):
    words = 2
    takes_modes = False  # no one guess could keep to the clues of every word
    solver = on_demand("solver.suggest_several:suggest_several")

    def suits(self, pack: "Pack", length: int) -> bool:
        return not pack.is_themed and len(pack.answers(length)) > self.words

    def tries(self, pack: "Pack") -> int:
        return min(MAX_TRIES, pack.tries + self.words - 1)

    def deal(self, pack: "Pack", length: int, number: int) -> "list[Answer]":
        """The words of classic puzzles, so that they survive an edit of the pack as those do.

        An edit keeps the puzzles up to a year ahead. So the pool grows with the number, and owes
        nothing to the count of answers.
        """
        spare = len(pack.answers(length)) - self.words
        # The days on either side too, if there are words enough, for friends in other time zones.
        days = (number, max(1, number - 1), number + 1)[:spare]
        taken = [pack.puzzle(length, day).letters for day in days]
        run, puzzle = divmod(number - 1, _RUN)
        pool = max(_SMALLEST_POOL, run * _RUN)
        answers = []
        for place in range(puzzle * self.words, (puzzle + 1) * self.words):
            source = shuffled(place, pool, 16 * run + self.words) + 1
            answers.append(_first_not_taken(pack, length, source, taken))
            taken.append(answers[-1].letters)
        return answers


class Four(Two):
    words = 4


def _first_not_taken(pack: "Pack", length: int, source: int, taken: list[bytes]) -> "Answer":
    for answer in _choices(pack, length, source):
        if answer.letters not in taken:
            return answer
    raise pack.container.damaged("part.answers")


def _choices(pack: "Pack", length: int, source: int) -> "Iterator[Answer]":
    """A puzzle's word, then those of the next few puzzles, then every answer."""
    for number in range(source, source + _STAND_INS):
        yield pack.puzzle(length, number)
    answers = pack.answers(length)
    for index in range(source, source + len(answers)):
        yield answers.get(index % len(answers))
