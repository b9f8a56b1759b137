"""Counts of what was left out of a pack, by reason, with examples."""

from collections import Counter, defaultdict
from enum import Enum

from wordchip.limits import MAX_CELLS, MAX_CLUE
from wordchip.pack.meanings import MAX_MEANING

_EXAMPLES = 3
_EXAMPLE_WIDTH = 24


class Reason(str, Enum):  # a str hashes faster, and a tally may count millions
    LENGTH = "of another length"
    REPEATED = "repeated, or the same tiles as another word"
    FOREIGN = "with a letter outside the alphabet"
    NOT_A_WORD = "with digits or punctuation"
    PHRASE = "of several words"
    DAMAGED = "with unreadable characters"
    HEADING = "taken for a title, header or total"
    COMMENT = "taken for a comment or a ruled line"
    ELSEWHERE = "outside the list that was read"
    NUMBER = "numbers, not words"
    LONG_ANSWER = f"over {MAX_CELLS} cells, spaces included"
    LONG_CLUE = f"with a clue of over {MAX_CLUE} characters"
    IN_CLUE = "had the answer in it, which is now a blank"
    LONG_MEANING = f"of over {MAX_MEANING} characters"
    NO_WORD = "with nothing in the column of words"
    SETTING = "not a list of answers; flags give the name, language and tries"
    FLAGGED = "marked by the dictionary as no word on its own"
    NAME = "capitalised, so taken for names"
    EXCLUDED = "excluded"
    OFFENSIVE = "offensive or sexual; --answers FILE keeps any that you want"
    RARE = "not among the most common"


class Tally:
    def __init__(self) -> None:
        self.counts: Counter[Reason] = Counter()
        self._examples: dict[Reason, list[str]] = defaultdict(list)

    def add(self, reason: Reason, example: str) -> None:
        self.counts[reason] += 1
        examples = self._examples[reason]
        if len(examples) < _EXAMPLES and shorten(example) not in examples:
            examples.append(shorten(example))

    def lines(self) -> list[str]:
        return [self.line(reason) for reason, _ in self.counts.most_common()]

    def line(self, reason: Reason) -> str:
        return f"{self.counts[reason]:,} {reason.value} ({', '.join(self._examples[reason])})"


def shorten(text: str) -> str:
    return text if len(text) <= _EXAMPLE_WIDTH else text[: _EXAMPLE_WIDTH - 3] + "..."
