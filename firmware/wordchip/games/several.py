"""Several words at once: each guess is played on every word that is not yet found."""

from wordchip import const
from wordchip.games.classic import Classic
from wordchip.limits import MAX_TRIES
from wordchip.rules.puzzles import shuffled

if False:
    from wordchip.pack.reader import Pack
    from wordchip.rules.answer import Answer

# The words are those of classic puzzles, so they survive an edit of the pack as those do.
_PUZZLES_IN_POOL = const(2048)


class Two(Classic):
    words = 2
    takes_modes = False  # no one guess could keep to the clues of every word

    def suits(self, pack: "Pack", length: int) -> bool:
        return not pack.is_themed and len(pack.answers(length)) > self.words

    def tries(self, pack: "Pack") -> int:
        return min(MAX_TRIES, pack.tries + self.words - 1)

    def deal(self, pack: "Pack", length: int, number: int) -> "list[Answer]":
        count = len(pack.answers(length))
        pool = -(-count // _PUZZLES_IN_POOL) * _PUZZLES_IN_POOL
        # The days on either side too, if there are words enough, for friends in other time zones.
        days = (number, max(1, number - 1), number + 1)[: count - self.words]
        taken = [pack.puzzle(length, day).letters for day in days]
        answers = []
        for place in range((number - 1) * self.words, number * self.words):
            source = shuffled(place, pool, 16 * (place // pool) + self.words) + 1
            answer = pack.puzzle(length, source)
            for other in range(count):
                if answer.letters not in taken:
                    break
                answer = pack.puzzle(length, pack.deck_number(length, (source + other) % count))
            taken.append(answer.letters)
            answers.append(answer)
        return answers


class Four(Two):
    words = 4
