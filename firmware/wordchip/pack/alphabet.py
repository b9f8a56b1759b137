"""Between text and tiles. Everywhere else a letter is its index in the alphabet."""

from wordchip.limits import MAX_LETTERS
from wordchip.pack.container import Container
from wordchip.rules.answer import fill

if False:
    from collections.abc import Sequence

# Neither byte can occur in UTF-8 or as a letter, so `find` matches whole entries only.
ENTRY_MARK = b"\xff"
LETTERS_MARK = b"\xfe"


class Alphabet:
    """`letters` holds each tile's text, which may be several characters, such as LL.

    A *face* is what a tile shows: an index into `faces`, and into the pack's glyphs. It equals the
    letter, except for a letter that takes a final form at the end of a word, as in Hebrew.
    """

    # `ShapedAlphabet` overrides these, and the methods that do nothing here.
    right_to_left = False  # how rows are drawn; words stay in typing order
    has_long_tiles = False

    def __init__(self, container: Container) -> None:
        self.letters = container.text_fields(container.load(b"ALPH"))
        # Searched as it is stored: as a dict it would take ten times the heap.
        self._folds = container.load(b"FOLD")
        self._container = container
        if len(self.letters) > MAX_LETTERS or not self._folds.endswith(ENTRY_MARK):
            raise container.damaged("part.alphabet")
        self.faces = self.letters

    def __len__(self) -> int:
        return len(self.letters)

    def faces_of(self, word: "Sequence[int | None]", shape: str = "") -> "Sequence[int | None]":
        """The face of each tile. `word` may stop short of `shape`, and None is an empty tile."""
        return word

    def tiles(self, word: "Sequence[int | None]", shape: str = "", empty: str = "") -> list[str]:
        """The text of each tile, as `faces_of` chooses it."""
        faces = self.faces
        return [empty if face is None else faces[face] for face in self.faces_of(word, shape)]

    def decode(self, word: bytes, shape: str = "") -> str:
        """With a `shape`, also its given cells, as far as the word goes."""
        tiles = self.tiles(word, shape)
        return fill(shape, tiles) if shape and tiles else "".join(tiles)

    def exact_text(self, word: bytes) -> str:
        """Text that `encode` turns back into `word`. Two tiles L and L are "L|L", not "LL"."""
        return self.decode(word)

    def lined_up(self, marks: "Sequence[str]", tiles: list[str]) -> "Sequence[str]":
        """The marks, each padded to the width that its tile has in a terminal."""
        return marks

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
