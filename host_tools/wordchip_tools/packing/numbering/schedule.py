"""The word of every puzzle of one length, and how it follows a change of answers."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from wordchip.rules.dates import day_number
from wordchip.rules.puzzles import answer_index

_DAYS_KEPT = 367  # a leap year, and a day for the time zones that are ahead


@dataclass(frozen=True)
class Schedule:
    """Puzzles go through `opening` once, and then round `cycle`, which has every answer."""

    opening: Sequence[bytes]
    cycle: Sequence[bytes]

    @classmethod
    def shuffled(cls, answers: Collection[bytes]) -> "Schedule":
        """The order that a board works out for a pack that lists none."""
        words = sorted(answers)
        return cls([], [words[answer_index(n + 1, len(words))] for n in range(len(words))])

    @property
    def listed(self) -> list[bytes]:
        return [*self.opening, *self.cycle]

    def word(self, number: int) -> bytes:
        if number <= len(self.opening):
            return self.opening[number - 1]
        return self.cycle[(number - 1 - len(self.opening)) % len(self.cycle)]

    def first_numbers(self) -> dict[bytes, int]:
        """Each answer's first puzzle, in the order of those."""
        numbers: dict[bytes, int] = {}
        for number, word in enumerate(self.listed, 1):
            numbers.setdefault(word, number)
        return numbers

    def edited(self, answers: Collection[bytes], today: date) -> "Schedule":
        """For these answers. Puzzles up to `last_kept(today)` keep every word that is left."""
        wanted = set(answers)
        new = Schedule.shuffled(wanted.difference(self.cycle)).cycle
        removed = [word for word in dict.fromkeys(self.cycle) if word not in wanted]
        if len(removed) == len(set(self.cycle)):
            return Schedule([], new)
        successors = dict(_stand_ins(self.cycle, wanted)) | dict(zip(removed, new, strict=False))
        filled = Schedule(
            [successors.get(word, word) for word in self.opening],
            [successors.get(word, word) for word in self.cycle],
        )
        return filled._extended(new[len(removed) :], last_kept(today))

    def _extended(self, words: Sequence[bytes], last: int) -> "Schedule":
        """A longer cycle would shift its repeats, so those up to puzzle `last` are listed first."""
        if not words:
            return self
        listed = list(map(self.word, range(1, max(last, len(self.listed)) + 1)))
        start = len(listed) - len(self.cycle)
        return Schedule(listed[:start], [*listed[start:], *words])


def last_kept(today: date) -> int:
    """The number of the daily puzzle a year from `today`."""
    return day_number(today.year, today.month, today.day) + _DAYS_KEPT


def _stand_ins(cycle: Sequence[bytes], wanted: set[bytes]) -> Iterator[tuple[bytes, bytes]]:
    """For each removed word, another from half a cycle away, so that players see no repeat."""
    words = list(dict.fromkeys(cycle))
    left = [word for word in words if word in wanted]
    passed, taken = 0, -1
    for word in words:
        if word in wanted:
            passed += 1
        else:
            taken = max(passed, taken + 1)
            yield word, left[(taken + len(left) // 2) % len(left)]
