"""The guess that is being typed."""

from wordchip.pack.reader import Pack

_MOST_HIDDEN = 3  # letters beyond the row's end, which may yet spell out one, as SS does ß


class Entry:
    def __init__(self, pack: Pack, shape: str, size: int) -> None:
        self._pack = pack
        self._shape = shape
        self._size = size
        self.letters = b""  # those that the row shows
        self._settled = b""
        self._text = ""  # typed since then; its next character may join a tile, as in LL

    def put(self, letters: bytes) -> None:
        self.letters = self._settled = letters[: self._size]
        self._text = ""

    def type(self, character: str) -> bool:
        """False if it is no part of any letter."""
        alphabet = self._pack.alphabet
        text = self._text + character
        typed = alphabet.encode(text)
        if typed == alphabet.encode(self._text) and not self._starts_a_tile(character):
            return False
        letters = self._settled + typed
        if len(letters) <= self._size + _MOST_HIDDEN:
            fitted = self._pack.fitted(letters, self._shape)
            if fitted == letters:
                self._text, self.letters = text, letters[: self._size]
            else:
                self.put(fitted)
        return True

    def add_break(self) -> None:
        """A space or a sign: the letters on its two sides do not join."""
        self.put(self.letters)

    def _starts_a_tile(self, character: str) -> bool:
        return any(tile.startswith(character.upper()) for tile in self._pack.alphabet.letters)
