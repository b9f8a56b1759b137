"""Between text and tiles. Everywhere else a letter is its index in the alphabet."""

from wordchip.limits import MAX_LETTERS
from wordchip.pack.container import Container
from wordchip.rules.answer import fill

# Neither byte can occur in UTF-8 or as a letter, so `find` matches whole entries only.
ENTRY_MARK = b"\xff"
LETTERS_MARK = b"\xfe"


class Alphabet:
    def __init__(self, container: Container) -> None:
        self.letters = container.text_fields(container.load(b"ALPH"))
        # Searched as it is stored: as a dict it would take ten times the heap.
        self._folds = container.load(b"FOLD")
        self._container = container
        if len(self.letters) > MAX_LETTERS or not self._folds.endswith(ENTRY_MARK):
            raise container.damaged("part.alphabet")

    def __len__(self) -> int:
        return len(self.letters)

    def decode(self, word: bytes, shape: str = "") -> str:
        """With a `shape`, also its given cells, as far as the word goes."""
        tiles = [self.letters[letter] for letter in word]
        return fill(shape, tiles) if shape and tiles else "".join(tiles)

    def encode(self, text: str) -> bytes:
        """The tiles that `text` spells, by longest match. Other characters are left out."""
        typed = text.encode()  # each new string would cost MicroPython a search of all its names
        word = b""
        start = 0
        while start < len(typed):
            tiles, start = self._longest_match(typed, start)
            word += tiles
        if word and max(word) >= len(self.letters):
            raise self._container.damaged("part.alphabet")
        return word

    def _longest_match(self, typed: bytes, start: int) -> tuple[bytes, int]:
        """The tiles of the longest listed sequence at `start`, and where the next one starts."""
        folds = self._folds
        tiles = b""
        end = following = _next_character(typed, start)
        while (at := folds.find(key := ENTRY_MARK + typed[start:end])) >= 0:
            if not folds.startswith(LETTERS_MARK, at + len(key)):
                at = folds.find(key + LETTERS_MARK, at)
            if at >= 0:
                at += len(key) + 1
                tiles, following = folds[at : folds.find(ENTRY_MARK, at)], end
            if end == len(typed):
                break
            end = _next_character(typed, end)
        return tiles, following


def _next_character(utf8: bytes, at: int) -> int:
    at += 1
    while at < len(utf8) and utf8[at] & 0xC0 == 0x80:
        at += 1
    return at
