"""How a guess splits answers into groups, by the marks that each would give it."""

from array import array

from wordchip import const
from wordchip.rules.scoring import mark_bits

if False:
    from collections.abc import Iterable, Iterator

    from wordchip.solver.candidates import Candidates

_SMALL_BITS = const(30)  # a board allocates for any larger number
_LONGEST_BY_TABLE = const(6)  # letters; there is a count for each of 3 ** size sets of marks


class Split:
    """Scores one guess against many answers. A short one goes by table, several times as fast.

    The table says what each letter of an answer adds to its *pattern*: bit i if it places letter i
    of the guess, and bit `size + i` if it is that letter at all. The copies of a letter that the
    guess repeats have to be counted, so such a letter has a higher bit for each place. For each
    set of those, the real scorer says once how the pattern must be corrected.
    """

    def __init__(self, candidates: "Candidates", most: int) -> None:
        """`most` answers may be added for one guess."""
        size = candidates.round.size
        size = size if 3 <= size <= _LONGEST_BY_TABLE and most <= 0xFFFF else 0
        # The sizes of the groups: by their marks in base 3, or with no table by their `mark_bits`.
        self.by_digits = array("H", bytes(2 * 3**size))
        self.by_bits: dict[int, int] = {}
        # Most of `by_digits` stays 0, so these say where to look.
        self._in_use, self._used = array("H", bytes(2 * min(most, 3**size))), 0
        self.could_win = False  # the guess is one of the answers, and is in no group
        self._guess = b""
        self._table = candidates.table("i") if size else []
        self._corrections: dict[int, int] | None = None  # None while the table does not serve
        self._in_base_3 = in_base_3 = [0] * (1 << size)
        for bits in range(1 << size):
            in_base_3[bits] = 3 * in_base_3[bits >> 1] + (bits & 1)

    def start(self, guess: bytes) -> None:
        """Forget the former guess and its groups."""
        size, table = len(guess), self._table
        for letter in self._guess:
            for row in table:
                row[letter] = 0
        for group in range(self._used):
            self.by_digits[self._in_use[group]] = 0
        self._guess, self._used, self.could_win = guess, 0, False
        self.by_bits.clear()
        fits = table and size * (2 + size - len(set(guess))) <= _SMALL_BITS
        self._corrections, spare_bit = {} if fits else None, 2 * size
        for place, own_row in enumerate(table if fits else ()):
            letter, bit = guess[place], 1 << size + place
            is_repeat = own_row[letter]
            for row in table:
                if is_repeat:
                    bit = row[letter] | 1 << spare_bit
                    spare_bit += 1
                row[letter] = bit
            own_row[letter] |= 1 << place

    def sizes(self) -> "Iterator[int]":
        yield from self.by_bits.values()
        for group in range(self._used):
            yield self.by_digits[self._in_use[group]]

    def add(self, words: bytearray, starts: "Iterable[int]") -> None:
        guess, corrections, size = self._guess, self._corrections, len(self._guess)
        placed = (1 << size) - 1
        if corrections is None:
            for at in starts:
                marks = mark_bits(bytes(words[at : at + size]), guess)
                self.by_bits[marks] = self.by_bits.get(marks, 0) + 1
            self.could_win |= bool(self.by_bits.pop(placed, 0))
            return
        rows, counts, in_base_3, low_bits = self._table, self.by_digits, self._in_base_3, 2 * size
        first, second, third = rows[0], rows[1], rows[2]
        fourth, fifth, sixth = size > 3 and rows[3], size > 4 and rows[4], size > 5 and rows[5]
        in_use, used = self._in_use, self._used
        counts[-1] = 1  # the guess itself, which this keeps out of the groups
        for at in starts:
            # A loop over the places would take twice as long.
            pattern = first[words[at]] | second[words[at + 1]] | third[words[at + 2]]
            if fourth:
                pattern |= fourth[words[at + 3]]
            if fifth:
                pattern |= fifth[words[at + 4]]
            if sixth:
                pattern |= sixth[words[at + 5]]
            if copies := pattern >> low_bits:
                if copies not in corrections:
                    marks = mark_bits(bytes(words[at : at + size]), guess)
                    corrections[copies] = pattern ^ (marks | (marks & placed) << size)
                pattern ^= corrections[copies]
            digits = in_base_3[pattern & placed] + in_base_3[pattern >> size]
            count = counts[digits]
            counts[digits] = count + 1
            if not count:
                in_use[used] = digits
                used += 1
        self.could_win |= counts[-1] > 1
        self._used, counts[-1] = used, 0
