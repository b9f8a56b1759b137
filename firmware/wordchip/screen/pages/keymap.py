"""Which key types which letter. `choose_keys` decides that, once for a pack."""

KEY_ROWS = (b"1234567890-=", b"qwertyuiop[]", b"asdfghjkl;'", b"zxcvbnm,.")
NO_LETTER = 255


class Keymap:
    def __init__(self, letters: bytearray, printed: bytes, others: bytes, spare: bytes) -> None:
        """The first two go by the key's character. `others` take turns on the `spare` keys."""
        self._letters, self._printed, self._others, self._spare = letters, printed, others, spare
        self.has_more = len(self._others) > len(self._spare)  # than the spare keys can show at once
        self.first_shown = -len(self._spare)  # of the others
        self.show_more()

    def letter_of(self, key: int) -> int | None:
        letter = self._letters[key]
        return None if letter == NO_LETTER else letter

    def is_borrowed(self, key: int) -> bool:
        """Whether it types a letter that is not printed on it."""
        return self._letters[key] != self._printed[key]

    def show_more(self) -> None:
        """Put the next of the other letters on the spare keys."""
        self.first_shown += len(self._spare)
        if self.first_shown >= len(self._others):
            self.first_shown = 0
        for at, key in enumerate(self._spare, self.first_shown):
            self._letters[key] = self._others[at] if at < len(self._others) else NO_LETTER
