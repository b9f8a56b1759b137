"""How a guess parts answers into groups, by the marks that each would give it."""

from wordchip import const
from wordchip.rules.scoring import mark_bits
from wordchip.solver.words import each_word, reader, zeros

if False:
    from collections.abc import Sequence

_SMALL_BITS = const(30)  # a board allocates for any larger number


class Split:
    """Scores one guess against many answers by table, several times as fast as word by word.

    The table says what each cell of an answer adds to its *pattern*: bit i if it places letter i
    of the guess, and bit `length + i` if it is that letter at all. The copies of a letter that the
    guess repeats have to be counted, so such a letter has a higher bit for each place, and the
    real scorer settles each of those patterns once.
    """

    def __init__(self, guess: bytes, letters: int) -> None:
        self.could_win = False  # the guess is one of the answers
        self.groups: dict[int, int] = {}  # the number of the other answers, by pattern
        self._guess = guess
        self._table = _table_for(guess, letters)
        self._settled: dict[int, int] = {}

    def add(self, answers: bytes) -> None:
        groups, length = self.groups, len(self._guess)
        if self._table:
            self._add_by_table(answers, self._table)
        else:
            for word in each_word(answers, length):
                pattern = self._scored(word)
                groups[pattern] = groups.get(pattern, 0) + 1
        if groups.pop((1 << 2 * length) - 1, 0):
            self.could_win = True

    def _add_by_table(self, answers: bytes, table: "Sequence[int]") -> None:
        groups, settled, length = self.groups, self._settled, len(self._guess)
        read, word = reader(answers), bytearray(length)
        letters, unsettled = len(table) // length, 1 << 2 * length
        while read(word):
            pattern = row = 0
            for letter in word:
                pattern |= table[row + letter]
                row += letters
            if pattern >= unsettled:
                if pattern not in settled:
                    settled[pattern] = self._scored(bytes(word))
                pattern = settled[pattern]
            groups[pattern] = groups.get(pattern, 0) + 1

    def _scored(self, answer: bytes) -> int:
        length = len(answer)
        marks = mark_bits(answer, self._guess)
        placed = marks & (1 << length) - 1
        return marks | placed << length


def _table_for(guess: bytes, letters: int) -> "Sequence[int] | None":
    """None for a long guess with many repeats, whose patterns would not be small numbers."""
    length = len(guess)
    bits = length * (2 + length - len(set(guess)))
    if bits > _SMALL_BITS:
        return None
    table = zeros("H" if bits <= 16 else "I", length * letters)
    spare_bit = 2 * length
    for place in range(length):
        letter = guess[place]
        is_repeat = table[letter]
        for cell in range(letter, len(table), letters):
            if is_repeat:
                table[cell] |= 1 << spare_bit
                spare_bit += 1
            else:
                table[cell] = 1 << length + place
        table[place * letters + letter] |= 1 << place
    return table
