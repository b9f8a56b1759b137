"""How one language's spellings become tiles."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

# Accents that no letter took up, such as Russian stress marks. The board ignores them too.
LOOSE_ACCENTS = dict.fromkeys(map(chr, range(0x300, 0x370)), b"")


@dataclass(frozen=True, kw_only=True)
class Language:
    code: str
    names: Sequence[str] = ()
    letters: str  # lower case, in alphabetical order
    folds: Mapping[str, str] = field(default_factory=dict)  # another character: its letters
    capitals: Mapping[str, str] = field(default_factory=dict)  # where Unicode's are wrong
    capital_nouns: bool = False  # then a capital does not mark a name

    @cached_property
    def alphabet(self) -> list[str]:
        """The letters as tiles show them."""
        return [self.upper(letter) for letter in self.letters]

    def upper(self, text: str) -> str:
        return "".join([self._capitals.get(char, char.upper()) for char in text])

    def tiles(self, text: str) -> bytes | None:
        """The tiles of composed (NFC) text, or None if the language lacks one of its characters."""
        try:
            return b"".join(map(self._readable.__getitem__, text))
        except KeyError:
            return None

    def typed_sequences(self) -> dict[str, bytes]:
        """What the board needs to read typed text, composed or not, as `tiles` does."""
        sequences = dict(self._characters)
        decomposed = {unicodedata.normalize("NFD", key): value for key, value in sequences.items()}
        for key in sorted(decomposed, key=len):
            # The board takes the longest match and skips the accents that are left.
            starts = (key[:end] for end in range(len(key), 0, -1))
            match = next((start for start in starts if start in sequences), None)
            if match is None or sequences[match] != decomposed[key]:
                sequences[key] = decomposed[key]
        return dict(sorted(sequences.items()))

    @cached_property
    def _characters(self) -> dict[str, bytes]:
        index = {letter: number for number, letter in enumerate(self.letters)}
        spelled = {letter: letter for letter in self.letters} | dict(self.folds)
        listed = {key: bytes(index[letter] for letter in value) for key, value in spelled.items()}
        table = dict(listed)
        for key, tiles in listed.items():
            for other_case in (self.upper(key), key.lower()):
                if len(other_case) == 1:
                    table.setdefault(other_case, tiles)
        if "ß" in table:  # Unicode gives its capital as SS, but ẞ can be typed
            table.setdefault("ẞ", table["ß"])
        return table

    @cached_property
    def _readable(self) -> dict[str, bytes]:
        return LOOSE_ACCENTS | self._characters

    @cached_property
    def _capitals(self) -> dict[str, str]:
        # A tile stays one character: ß does not become SS.
        kept = {letter: letter for letter in self.letters if len(letter.upper()) > 1}
        loose = {mark: "" for mark in LOOSE_ACCENTS if mark not in self.letters}
        return kept | {"ẞ": kept.get("ß", "SS")} | loose | dict(self.capitals)
