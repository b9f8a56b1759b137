"""Which key types which letter, on a keyboard whose keys are printed in English.

A letter that is printed on a key is typed by it. An alphabet with no such letters, such as Russian,
takes the places that it has on its own keyboards. All other letters go on the row of digits.
"""

from wordchip import const
from wordchip.loader import load, on_demand

if False:
    from wordchip.pack.container import Container
    from wordchip.pack.reader import Pack

KEY_ROWS = (b"1234567890-=", b"qwertyuiop[]", b"asdfghjkl;'", b"zxcvbnm,.")
_ROWS_ON_BOARD = on_demand("pack.keyboard:rows_on_board")
_NO_LETTER = const(255)


class Keymap:
    def __init__(self, pack: "Pack", font: "Container") -> None:
        self._letters = bytearray(bytes([_NO_LETTER]) * 128)  # by the key's character
        for row in KEY_ROWS:
            for at in range(len(row)):
                tiles = pack.alphabet.encode(row[at : at + 1].decode())
                self._letters[row[at]] = tiles[0] if len(tiles) == 1 else _NO_LETTER
        self._printed = bytes(self._letters)
        if min(self._letters) == _NO_LETTER:
            self._take_places(pack, font)
        taken = bytes(self._letters)
        self._others = bytes([each for each in range(len(pack.alphabet)) if each not in taken])
        free = [bytes([key for key in row if self.letter_of(key) is None]) for row in KEY_ROWS]
        self._spare = max(free, key=len) or b" "
        self.has_more = len(self._others) > len(self._spare)  # than the spare keys can show at once
        self.first_shown = -len(self._spare)  # of the others
        self.show_more()

    def letter_of(self, key: int) -> int | None:
        letter = self._letters[key]
        return None if letter == _NO_LETTER else letter

    def is_borrowed(self, key: int) -> bool:
        """Whether it types a letter that is not printed on it."""
        return self._letters[key] != self._printed[key]

    def show_more(self) -> None:
        """Put the next of the other letters on the spare keys."""
        self.first_shown += len(self._spare)
        if self.first_shown >= len(self._others):
            self.first_shown = 0
        for at, key in enumerate(self._spare, self.first_shown):
            self._letters[key] = self._others[at] if at < len(self._others) else _NO_LETTER

    def _take_places(self, pack: "Pack", font: "Container") -> None:
        rows = load(_ROWS_ON_BOARD)(pack, font)
        for keys, letters in zip(KEY_ROWS[1:], rows[-3:]):
            for key, letter in zip(keys, letters):
                self._letters[key] = letter
