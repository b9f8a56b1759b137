"""The game screen of a board on which each letter has a key, real or drawn."""

from wordchip.rules.message import Refusal
from wordchip.screen.pages.play import PlayPage
from wordchip.screen.widgets.page import Next


class TypedEntry:
    offered = None  # under the cursor

    def __init__(self, length: int) -> None:
        self.length = length
        self.letters = b""

    def set_letters(self, letters: bytes) -> None:
        self.letters = letters[: self.length]


class TypedPlayPage(PlayPage):
    def _new_entry(self) -> TypedEntry:
        return TypedEntry(self._round.size)

    def _add_letter(self, letter: int) -> None:
        self.spell(self.entry.letters + bytes([letter]))

    def _delete_letter(self) -> None:
        self.spell(self.entry.letters[:-1])

    def _enter(self) -> Next | None:
        if len(self.entry.letters) < self.entry.length:
            raise Refusal("guess.length", count=self.entry.length)
        return self._submit(self.entry.letters)
