"""What the marks so far say about the answer, and what hard and ultra mode make of it."""

from wordchip import const
from wordchip.limits import MAX_LETTERS
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

if False:
    from collections.abc import Sequence

NORMAL = "normal"
HARD = "hard"
ULTRA = "ultra"
MODES = (NORMAL, HARD, ULTRA)

UNTRIED = " "

_NO_LIMIT = const(255)


def _copies(word: "Sequence[int | None]", letter: int) -> int:
    copies = 0
    for other in word:
        if other == letter:
            copies += 1
    return copies


class Clues:
    """Built from what the player has seen, and nothing else."""

    def __init__(self, length: int) -> None:
        self.placed: list[int | None] = [None] * length
        self._not_here = [b""] * length
        self.present = bytearray()  # in the order in which they were found
        self.at_least = bytearray(MAX_LETTERS)  # copies, by letter
        self.at_most = bytearray(bytes([_NO_LIMIT]) * MAX_LETTERS)

    def add_marks(self, guess: bytes, marks: "Sequence[str]") -> None:
        coloured = [guess[place] for place in range(len(guess)) if marks[place] != ABSENT]
        for place in range(len(guess)):
            letter = guess[place]
            copies = coloured.count(letter)
            self._raise_least(letter, copies)
            if marks[place] == PLACED:
                self.add_placed(place, letter)
            else:
                self._not_here[place] += guess[place : place + 1]
            if marks[place] == ABSENT:
                self.at_most[letter] = copies

    def add_placed(self, place: int, letter: int) -> None:
        self.placed[place] = letter
        self._raise_least(letter, self.placed.count(letter))

    def state(self, letter: int) -> str:
        """A letter's best mark so far, or UNTRIED."""
        if self.at_least[letter]:
            return PLACED if letter in self.placed else ELSEWHERE
        return UNTRIED if self.at_most[letter] == _NO_LIMIT else ABSENT

    def elsewhere(self) -> bytes:
        """Letters with a copy whose place is not known yet."""
        least, placed = self.at_least, self.placed
        return bytes(sorted(x for x in self.present if least[x] > placed.count(x)))

    def absent(self) -> bytes:
        return bytes(letter for letter in range(MAX_LETTERS) if not self.at_most[letter])

    def can_stand(self, place: int, letter: int) -> bool:
        """False if the answer is known not to have this letter in this place."""
        if self.placed[place] is not None:
            return letter == self.placed[place]
        return bool(self.at_most[letter]) and letter not in self._not_here[place]

    def allows(self, guess: bytes, mode: str) -> bool:
        """In ultra mode this is also the test of whether a word could be the answer."""
        if mode == NORMAL:
            return True
        if self._moved(guess) >= 0 or self._too_few(guess) >= 0:
            return False
        return mode == HARD or (self.too_many(guess) < 0 and self.repeated(guess) < 0)

    # The solver asks these four of many words, so they allocate nothing. Each gives the first
    # place or letter at fault, or -1.

    def _moved(self, guess: bytes) -> int:
        for place in range(len(guess)):
            known = self.placed[place]
            if known is not None and guess[place] != known:
                return place
        return -1

    def _too_few(self, guess: bytes) -> int:
        for letter in self.present:
            least = self.at_least[letter]
            if letter not in guess or (least > 1 and _copies(guess, letter) < least):
                return letter
        return -1

    def too_many(self, guess: bytes) -> int:
        for letter in guess:
            most = self.at_most[letter]
            if most != _NO_LIMIT and _copies(guess, letter) > most:
                return letter
        return -1

    def repeated(self, guess: bytes) -> int:
        for place in range(len(guess)):
            if guess[place] in self._not_here[place]:
                return place
        return -1

    def _raise_least(self, letter: int, copies: int) -> None:
        if copies > self.at_least[letter]:
            if not self.at_least[letter]:
                self.present.append(letter)
            self.at_least[letter] = copies
