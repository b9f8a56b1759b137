"""The distinct words of one or more lists, as tiles."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass

from wordchip.limits import MAX_WORDS
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.languages.rules_file import is_letter
from wordchip_tools.packing.lists.cells import is_number
from wordchip_tools.packing.lists.entry import Entry
from wordchip_tools.packing.tally import Reason, Tally
from wordchip_tools.wording import counted

_MOST_UNSPELT = 0.1  # for each word that could be spelt
_MANY_PHRASES = 0.15  # of the entries


@dataclass(slots=True)
class Word:
    spelling: str  # upper case; the first in Unicode order, if the tiles have several
    usual_spelling: str  # that of the most common entry
    usual_count: float  # that entry's own
    count: float  # of all its entries
    position: int  # of its first entry in the sources
    is_name: bool = False

    @property
    def rank(self) -> tuple[float, int]:
        """The lower, the more common."""
        return -self.count, self.position

    def absorb(self, other: "Word") -> "Word":
        """The word that stands for both entries. A name gives way to an ordinary word."""
        if self.is_name != other.is_name:
            return other if self.is_name else self
        if (-other.usual_count, other.position) < (-self.usual_count, self.position):
            self.usual_spelling, self.usual_count = other.usual_spelling, other.usual_count
        # Ranks and logarithms are negative, and do not add up.
        are_counts = self.count > 0 and other.count > 0
        self.count = self.count + other.count if are_counts else max(self.count, other.count)
        self.spelling = min(self.spelling, other.spelling)
        self.position = min(self.position, other.position)
        return self


class Lexicon:
    def __init__(self, language: Language, lengths: Container[int], dropped: Tally) -> None:
        self.words: dict[bytes, Word] = {}
        self.dropped = dropped
        self.other_lengths: Counter[int] = Counter()  # of the words that were dropped for theirs
        self._language = language
        self._lengths = lengths
        self._position = 0

    def add_list(self, entries: Iterable[Entry]) -> int:
        """Returns how many of the entries were words of a wanted length."""
        start = self._position
        # Whether a capital marks a name is only known at the end of the list.
        capitalised: dict[bytes, Word] = {}
        small_lead = 0
        for text, frequency, skipped, _ in entries:
            tiles = None if skipped else self._language.tiles(text)
            if not tiles:
                self.dropped.add(skipped or self._fault(text), text)
                continue
            is_small = text == text.lower()
            small_lead += 1 if is_small else -1
            if len(tiles) not in self._lengths:
                self.dropped.add(Reason.LENGTH, text)
                self.other_lengths[len(tiles)] += 1
                continue
            self._position += 1
            spelling = self._language.upper(text)
            word = Word(spelling, spelling, frequency, frequency, self._position)
            self._add(self.words if is_small else capitalised, tiles, word)
        for tiles, word in capitalised.items():
            word.is_name = small_lead > 0 and not self._language.capital_nouns
            self._add(self.words, tiles, word)
        return self._position - start

    def names(self) -> set[bytes]:
        return {tiles for tiles, word in self.words.items() if word.is_name}

    def doubt(self) -> str | None:
        """A warning, if so many words could not be spelt that the flags may be wrong."""
        counts = self.dropped.counts
        unspelt = counts[Reason.FOREIGN] + counts[Reason.DAMAGED]
        if unspelt <= _MOST_UNSPELT * self._position:
            return None
        return (
            f"{counted(unspelt, 'word')} could not be spelt in '{self._language.code}'. "
            "If that is a surprise, check --language and --encoding."
        )

    def has_many_phrases(self) -> bool:
        counts = self.dropped.counts
        entries = len(self.words) + counts.total() - counts[Reason.HEADING]
        return counts[Reason.PHRASE] > _MANY_PHRASES * entries

    def _fault(self, text: str) -> Reason:
        if "\N{REPLACEMENT CHARACTER}" in text:
            return Reason.DAMAGED
        if all(map(is_letter, text)):
            return Reason.FOREIGN if len(text) in self._lengths else Reason.LENGTH
        if is_number(text):
            return Reason.NUMBER
        return Reason.PHRASE if len(text.split()) > 1 else Reason.NOT_A_WORD

    def _add(self, words: dict[bytes, Word], tiles: bytes, word: Word) -> None:
        if tiles in words:
            words[tiles] = words[tiles].absorb(word)
            self.dropped.add(Reason.REPEATED, word.spelling)
        else:
            words[tiles] = word
            check_word_count(len(words))


def check_word_count(count: int) -> None:
    if count > MAX_WORDS:
        raise ToolError(
            f"A pack holds at most {MAX_WORDS:,} words, and these lists have more. "
            "Use fewer lengths or a shorter list."
        )
