"""How a guess parts answers into groups, by the marks that each would give it."""

from array import array

from wordchip import const
from wordchip.rules.scoring import mark_bits
from wordchip.solver.words import each_word, reader, zeros

if False:
    from collections.abc import Iterator, Sequence

_SMALL_BITS = const(30)  # a board allocates for any larger number
_LONGEST_BY_TABLE = const(6)  # letters; there is a count for each of 3 ** length sets of marks
_IN_BASE_3 = array("H", [int(f"{bits:b}", 3) for bits in range(1 << _LONGEST_BY_TABLE)])


class Split:
    """Scores one guess against many answers. A short one goes by table, several times as fast.

    The table says what each cell of an answer adds to its *pattern*: bit i if it places letter i
    of the guess, and bit `length + i` if it is that letter at all. The copies of a letter that the
    guess repeats have to be counted, so such a letter has a higher bit for each place. For each
    set of those, the real scorer says once how the pattern must be mended.
    """

    def __init__(self, guess: bytes, letters: int, answers: int) -> None:
        """`answers` is the most that will be added."""
        self.could_win = False  # the guess is one of the answers
        self._guess = guess
        self._table = _table_for(guess, letters)
        self._mends: dict[int, int] = {}
        # The sizes of the groups, by their marks in base 3, or with no table by their patterns.
        self._by_marks = zeros(
            "H" if answers <= 0xFFFF else "I", 3 ** len(guess) if self._table else 0
        )
        self._by_pattern: dict[int, int] = {}

    def sizes(self) -> "Iterator[int]":
        """Of the groups. The guess itself is in none."""
        return filter(None, self._by_marks if self._table else self._by_pattern.values())

    def largest(self) -> list[int]:
        """The marks of the largest groups, as `mark_bits` gives them."""
        length, most = len(self._guess), max(self.sizes(), default=0)
        if not self._table:
            return [_marks_of(p, length) for p, size in self._by_pattern.items() if size == most]
        marks = []
        for digits, size in enumerate(self._by_marks):
            if size and size == most:
                bits = 0
                for place in range(length):
                    digits, digit = divmod(digits, 3)
                    bits |= (0, 1 << length, 1)[digit] << place
                marks.append(bits)
        return marks

    def add(self, answers: bytes) -> None:
        if self._table:
            self._add_by_table(answers, self._table)
            return
        for word in each_word(answers, len(self._guess)):
            if word == self._guess:
                self.could_win = True
            else:
                pattern = self._scored(word)
                self._by_pattern[pattern] = self._by_pattern.get(pattern, 0) + 1

    def _add_by_table(self, answers: bytes, table: "Sequence[int]") -> None:
        counts, mends, in_base_3, length = self._by_marks, self._mends, _IN_BASE_3, len(self._guess)
        read, word = reader(answers), bytearray(length)
        letters, placed, low_bits = len(table) // length, (1 << length) - 1, 2 * length
        while read(word):
            pattern = row = 0
            for letter in word:
                pattern |= table[row + letter]
                row += letters
            if copies := pattern >> low_bits:
                if copies not in mends:
                    mends[copies] = pattern ^ self._scored(bytes(word))
                pattern ^= mends[copies]
            counts[in_base_3[pattern & placed] + in_base_3[pattern >> length]] += 1
        if counts[-1]:
            self.could_win, counts[-1] = True, 0

    def _scored(self, answer: bytes) -> int:
        length = len(answer)
        marks = mark_bits(answer, self._guess)
        placed = marks & (1 << length) - 1
        return marks | placed << length


def _marks_of(pattern: int, length: int) -> int:
    return pattern ^ (pattern & (1 << length) - 1) << length


def _table_for(guess: bytes, letters: int) -> "Sequence[int] | None":
    length = len(guess)
    bits = length * (2 + length - len(set(guess)))
    if length > _LONGEST_BY_TABLE or bits > _SMALL_BITS:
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
