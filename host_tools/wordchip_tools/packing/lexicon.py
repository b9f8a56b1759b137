"""The distinct words of one or more lists, as tiles."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from wordchip.limits import MAX_WORDS
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.languages.rules_file import is_letter
from wordchip_tools.packing.lists.entry import Entry
from wordchip_tools.packing.tally import Reason, Tally, counted

_MOST_UNSPELT = 0.1  # for each word that could be spelt
_MANY_PHRASES = 0.15  # of the entries


@dataclass(slots=True)
class Word:
    spelling: str  # upper case; the first in Unicode order, if the tiles have several
    usual_spelling: str  # that of the most common entry
    rank: tuple[float, int]  # the lower, the more common
    is_name: bool

    def merge(self, other: "Word") -> None:
        if other.is_name and not self.is_name:
            return
        if self.is_name and not other.is_name:
            self.spelling, self.usual_spelling = other.spelling, other.usual_spelling
            self.rank, self.is_name = other.rank, False
        self.spelling = min(self.spelling, other.spelling)
        if other.rank < self.rank:
            self.rank, self.usual_spelling = other.rank, other.usual_spelling


class Lexicon:
    def __init__(self, language: Language, lengths: Container[int], dropped: Tally) -> None:
        self.words: dict[bytes, Word] = {}
        self.dropped = dropped
        self._language = language
        self._lengths = lengths
        self._position = 0

    def add_list(self, entries: Iterable[Entry]) -> int:
        """Returns how many of the entries were words of a wanted length."""
        start = self._position
        # Whether a capital marks a name is only known at the end of the list.
        capitalised: dict[bytes, Word] = {}
        small_lead = 0
        for text, frequency, skipped in entries:
            tiles = None if skipped else self._language.tiles(text)
            if not tiles:
                self.dropped.add(skipped or self._fault(text), text)
                continue
            is_small = text == text.lower()
            small_lead += 1 if is_small else -1
            if len(tiles) not in self._lengths:
                self.dropped.add(Reason.LENGTH, text)
                continue
            self._position += 1
            spelling = self._language.upper(text)
            word = Word(spelling, spelling, (-frequency, self._position), is_name=False)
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
        return Reason.PHRASE if len(text.split()) > 1 else Reason.NOT_A_WORD

    def _add(self, words: dict[bytes, Word], tiles: bytes, word: Word) -> None:
        if tiles in words:
            words[tiles].merge(word)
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
