"""How one language's spellings become tiles."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

from wordchip_tools.packing.languages.scripts import is_right_to_left, with_marks

# Accents that no letter took up, such as Russian stress marks. The board ignores them too.
LOOSE_ACCENTS = dict.fromkeys(map(chr, range(0x300, 0x370)), b"")
# Where one of these is a letter, keyboards and lists give any of them for it.
APOSTROPHES = "'’‘ʼʻ"


@dataclass(frozen=True, kw_only=True)
class Language:
    code: str
    names: Sequence[str] = ()  # in English, then in the language itself, then any others
    letters: Sequence[str]  # one for each tile, such as "a" or "ll": lower case, in order
    keyboard: Sequence[Sequence[str]] = ()  # rows of letters, each from left to right
    folds: Mapping[str, str] = field(default_factory=dict)  # another character: its letters
    capitals: Mapping[str, str] = field(default_factory=dict)  # where Unicode's are wrong
    finals: Mapping[str, str] = field(default_factory=dict)  # a letter: its form at a word's end
    spelt_out: Mapping[str, str] = field(default_factory=dict)  # a letter: "ss" for a missing ß
    ignored: str = ""  # characters that a word may have, but that take no tile
    capital_nouns: bool = False  # then a capital does not mark a name
    code_pages: Sequence[str] = ()  # that a list which is not Unicode may be in
    answer_headings: Sequence[str] = ()  # what a theme's header may call its answers
    clue_headings: Sequence[str] = ()

    @cached_property
    def alphabet(self) -> list[str]:
        """The letters as tiles show them."""
        return [self.upper(letter) for letter in self.letters]

    @property
    def own_name(self) -> str:
        """What its speakers call the language, or nothing if the rules do not say."""
        return self.names[:2][-1] if self.names else ""

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left("".join(self.letters))

    def upper(self, text: str) -> str:
        return "".join([self._capitals.get(piece, piece.upper()) for piece in self.pieces(text)])

    def pieces(self, text: str) -> Sequence[str]:
        """`text` cut into characters, except that a letter such as LL stays whole."""
        return self._long_letters.findall(text) if self._long_letters else text

    def tiles(self, text: str) -> bytes | None:
        """The tiles of composed (NFC) text, or None if the language lacks one of its characters."""
        try:
            return b"".join(map(self._readable.__getitem__, self.pieces(text)))
        except KeyError:
            return None

    def typed_sequences(self) -> dict[str, bytes]:
        """What the board needs to read typed text, composed or not, as `tiles` does."""
        sequences = dict(self._spellings)
        decomposed = {unicodedata.normalize("NFD", key): value for key, value in sequences.items()}
        for key in sorted(decomposed, key=len):
            # The board takes the longest match and skips the accents that are left.
            starts = (key[:end] for end in range(len(key), 0, -1))
            match = next((start for start in starts if start in sequences), None)
            if match is None or sequences[match] != decomposed[key]:
                sequences[key] = decomposed[key]
        return dict(sorted(sequences.items()))

    @cached_property
    def _spellings(self) -> dict[str, bytes]:
        """Every way to write a letter or a fold, in composed text, with its tiles."""
        listed = {letter: bytes([number]) for number, letter in enumerate(self.letters)}
        one_letter = longest_first(self.letters)
        finals = {final: letter for letter, final in self.finals.items()}
        for char, letters in (finals | dict(self.folds)).items():
            listed[char] = b"".join(listed[letter] for letter in one_letter.findall(letters))
        table = dict(listed)
        for key, tiles in listed.items():
            for variant in product(*map(self._variants, key)):
                table.setdefault(unicodedata.normalize("NFC", "".join(variant)), tiles)
        return dict.fromkeys(self.ignored, b"") | table

    def _variants(self, char: str) -> Iterator[str]:
        """A character in either case."""
        if char in APOSTROPHES:
            yield from APOSTROPHES
        if char == "ß":  # Unicode gives its capital as SS, but ẞ can be typed
            yield "ẞ"
        small = char.lower()[0]  # Unicode gives İ a second dot
        for variant in (char, self.capitals.get(char, char.upper()), small):
            if len(with_marks(variant)) == 1:
                yield variant

    @cached_property
    def _long_letters(self) -> re.Pattern[str] | None:
        long = [key for key in self._spellings if len(key) > 1]
        return longest_first(long) if long else None

    @cached_property
    def _readable(self) -> dict[str, bytes]:
        return LOOSE_ACCENTS | self._spellings

    @cached_property
    def _capitals(self) -> dict[str, str]:
        # A tile stays one letter: ß does not become SS.
        kept = {
            letter: letter
            for letter in self.letters
            if len(with_marks(letter.upper())) > len(with_marks(letter))
        }
        unseen = [char for char in self.ignored if unicodedata.category(char)[0] != "P"]
        dropped = {char: "" for char in (*LOOSE_ACCENTS, *unseen) if char not in self.letters}
        long = {
            key: "".join(self.capitals.get(char, char.upper()) for char in key)
            for key in self._spellings
            if len(key) > 1
        }
        return long | kept | {"ẞ": kept.get("ß", "SS")} | dropped | dict(self.capitals)


def longest_first(texts: Sequence[str]) -> re.Pattern[str]:
    """Matches the longest of `texts`, or else any one character."""
    choices = [re.escape(text) for text in sorted(texts, key=len, reverse=True)]
    return re.compile("|".join([*choices, "."]), re.DOTALL)
