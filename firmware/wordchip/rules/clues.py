"""What the marks so far say about the answer, and what hard and ultra mode make of it."""

from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

if False:
    from collections.abc import Sequence

NORMAL = "normal"
HARD = "hard"
ULTRA = "ultra"
MODES = (NORMAL, HARD, ULTRA)

UNTRIED = " "


def _copies(word: "Sequence[int | None]", letter: int) -> int:
    copies = 0
    for other in word:
        if other == letter:
            copies += 1
    return copies


def _ordinal(position: int) -> str:
    return str(position + 1) + (("st", "nd", "rd")[position] if position < 3 else "th")


class Clues:
    """Built from what the player has seen, and nothing else."""

    def __init__(self, length: int) -> None:
        self.placed: list[int | None] = [None] * length
        self._not_here = [b""] * length
        self._at_least: dict[int, int] = {}
        self._at_most: dict[int, int] = {}

    def add_marks(self, guess: bytes, marks: str) -> None:
        coloured = bytes(letter for letter, mark in zip(guess, marks) if mark != ABSENT)
        for position, letter in enumerate(guess):
            copies = _copies(coloured, letter)
            self._raise_least(letter, copies)
            if marks[position] == PLACED:
                self.add_placed(position, letter)
            else:
                self._not_here[position] += bytes([letter])
            if marks[position] == ABSENT:
                self._at_most[letter] = copies

    def add_placed(self, position: int, letter: int) -> None:
        self.placed[position] = letter
        self._raise_least(letter, _copies(self.placed, letter))

    def state(self, letter: int) -> str:
        """A letter's best mark so far, or UNTRIED."""
        if letter in self.placed:
            return PLACED
        if letter in self._at_least:
            return ELSEWHERE
        return ABSENT if letter in self._at_most else UNTRIED

    def elsewhere(self) -> bytes:
        """Letters with a copy whose place is not known yet."""
        known = self._at_least.items()
        return bytes(sorted(letter for letter, n in known if n > _copies(self.placed, letter)))

    def absent(self) -> bytes:
        return bytes(sorted(letter for letter, most in self._at_most.items() if not most))

    def allows(self, guess: bytes, mode: str) -> bool:
        """In ultra mode this is also the test of whether a word could be the answer."""
        return self._broken(guess, mode) is None

    def objection(self, guess: bytes, mode: str, letters: "Sequence[str]") -> str:
        """The first clue that `guess` breaks, in words, or an empty string."""
        broken = self._broken(guess, mode)
        if broken is None:
            return ""
        wording, letter, number = broken
        return wording.format(letter=letters[letter], n=number, nth=_ordinal(number))

    def _broken(self, guess: bytes, mode: str) -> tuple[str, int, int] | None:
        if mode == NORMAL:
            return None
        # The solver asks this of every answer. `enumerate` and `items` would allocate each time.
        for position in range(len(guess)):
            placed = self.placed[position]
            if placed is not None and guess[position] != placed:
                return "{nth} letter must be {letter}", placed, position
        for letter in self._at_least:
            least = self._at_least[letter]
            if least > 1 and _copies(guess, letter) < least:
                return "The guess must contain {letter} {n} times", letter, least
            if letter not in guess:
                return "The guess must contain {letter}", letter, least
        if mode == HARD:
            return None
        for letter in guess:
            most = self._at_most.get(letter)
            if most is not None and _copies(guess, letter) > most:
                wording = "The word has only {n} {letter}" if most else "The word has no {letter}"
                return wording, letter, most
        for position in range(len(guess)):
            if guess[position] in self._not_here[position]:
                return "{nth} letter cannot be {letter}", guess[position], position
        return None

    def _raise_least(self, letter: int, copies: int) -> None:
        if copies > self._at_least.get(letter, 0):
            self._at_least[letter] = copies
