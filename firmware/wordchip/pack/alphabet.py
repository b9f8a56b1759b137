"""Between text and tiles. Everywhere else a letter is its index in the alphabet."""

from wordchip.limits import MAX_FOLD, MAX_LETTERS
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
            raise container.damaged("alphabet")

    def __len__(self) -> int:
        return len(self.letters)

    def decode(self, word: bytes, shape: str = "") -> str:
        """With a `shape`, also its given cells, as far as the word goes."""
        tiles = [self.letters[letter] for letter in word]
        return fill(shape, tiles) if shape and tiles else "".join(tiles)

    def encode(self, text: str) -> bytes:
        """The tiles that `text` spells, by longest match. Other characters are left out."""
        word = b""
        start = 0
        while start < len(text):
            size = min(MAX_FOLD, len(text) - start)
            tiles = self._fold(text[start : start + size])
            while not tiles and size > 1:
                size -= 1
                tiles = self._fold(text[start : start + size])
            word += tiles
            start += size
        if word and max(word) >= len(self.letters):
            raise self._container.damaged("alphabet")
        return word

    def _fold(self, typed: str) -> bytes:
        key = ENTRY_MARK + typed.encode() + LETTERS_MARK
        start = self._folds.find(key)
        if start < 0:
            return b""
        start += len(key)
        return self._folds[start : self._folds.find(ENTRY_MARK, start)]
