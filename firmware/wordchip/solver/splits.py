"""How a guess would part the remaining answers, by the marks that each would give it."""

from array import array

from wordchip.rules.scoring import mark_bits
from wordchip.solver.remaining import Sample

if False:
    from collections.abc import Iterable


class Splitter:
    """Scores a guess against a whole sample by table, ten times as fast as word by word.

    A *cell* is a letter in a place: `place * letters in the alphabet + letter`. For a guess, the
    table says what each cell of an answer adds to the marks: bit i if it places letter i of the
    guess, and bit `length + i` if it is that letter at all.
    """

    def __init__(self, sample: Sample, letters: int) -> None:
        self._sample = sample
        self._letters = letters
        self._table = [0] * (sample.letters * letters)
        self.cells = array("H", range(sample.size * sample.letters))
        words = sample.all_letters()
        for at in range(len(words)):
            self.cells[at] = at % sample.letters * letters + words[at]

    def group_sizes(self, guess: bytes) -> "Iterable[int]":
        """How many answers give each pattern of marks, leaving out the guess itself."""
        table, length = self._table, len(guess)
        repeated = self._fill_table(guess)
        last_row = len(table) - self._letters
        all_placed = (1 << length) - 1
        groups: dict[int, int] = {}
        marks = index = 0
        for cell in self.cells:
            marks |= table[cell]
            if cell >= last_row:
                if marks & repeated:  # the copies of that letter have to be counted
                    marks = mark_bits(self._sample[index], guess)
                    marks |= (marks & all_placed) << length
                groups[marks] = groups.get(marks, 0) + 1
                marks = 0
                index += 1
        for letter in guess:
            for cell in range(letter, len(table), self._letters):
                table[cell] = 0
        groups.pop(all_placed << length | all_placed, 0)
        return groups.values()

    def _fill_table(self, guess: bytes) -> int:
        """Returns the bits of the letters that the guess has more than once."""
        table, letters, length = self._table, self._letters, len(guess)
        repeated = 0
        for place in range(length):
            letter, present = guess[place], 1 << (length + place)
            if table[letter]:
                repeated |= present
            for cell in range(letter, len(table), letters):
                table[cell] |= present
            table[place * letters + letter] |= 1 << place
        return repeated
