"""How a guess splits answers into groups, by the marks that each would give it."""

from array import array

from wordchip import const
from wordchip.rules.scoring import mark_bits

if False:
    from collections.abc import Iterable

    from wordchip.solver.candidates import Candidates

_SMALL_BITS = const(30)  # a board allocates for any larger number
_LONGEST_BY_TABLE = const(6)  # letters; there is a slot for each of 3 ** size sets of marks
_LAST_SLOT = const(0xFFFF)


class Split:
    """Scores one guess against many answers. A short one goes by table, several times as fast.

    The table says what each letter of an answer adds to its *pattern*: bit i if it places letter i
    of the guess, and bit `size + i` if it is that letter at all. The copies of a letter that the
    guess repeats have to be counted, so such a letter has a higher bit for each place. For each
    set of those, the real scorer says once how the pattern must be corrected.
    """

    def __init__(self, candidates: "Candidates") -> None:
        size = candidates.size if 3 <= candidates.size <= _LONGEST_BY_TABLE else 0
        # Of the groups, in the order in which they were met. The first is the guess alone, or 0.
        self.sizes = [0]
        self._guess = b""
        self._table = candidates.table() if size else []
        self._in_base_3 = [0]
        for place in range(size):
            self._in_base_3 += [number + 3**place for number in self._in_base_3]
        # By its marks in base 3, a group's index plus `_base`. Raising that empties every slot.
        self._slots = array("H", bytes(2 * 3**size))
        self._base = 0

    def start(self, guess: bytes) -> None:
        """Forget the former guess and its groups."""
        size, table = len(guess), self._table
        for row in table:
            for letter in self._guess:
                row[letter] = 0
        self._base += len(self.sizes)
        if self._base > _LAST_SLOT - len(self._slots):
            self._slots, self._base = array("H", bytes(2 * len(self._slots))), 1
        self._slots[-1] = self._base
        self._guess, self.sizes = guess, [0]
        self._corrections: dict[int, int] = {}
        self._groups = {(1 << size) - 1: 0}  # by their marks, where there is no table
        spare_bit = 2 * size
        for place, own_row in enumerate(table):
            letter = guess[place]
            is_repeat = own_row[letter]
            for row in table:
                row[letter] |= 1 << (spare_bit if is_repeat else size + place)
                spare_bit += bool(is_repeat)
            own_row[letter] |= 1 << place
        self._by_table = table and spare_bit <= _SMALL_BITS

    def add(
        self, words: bytearray, starts: "Iterable[int]", firsts: list[int] | None = None
    ) -> None:
        """`firsts` is given the start of each word that begins a group."""
        if self._by_table:
            self._add_by_table(words, starts, firsts)
            return
        sizes, groups, guess = self.sizes, self._groups, self._guess
        for at in starts:
            marks = mark_bits(bytes(words[at : at + len(guess)]), guess)
            if marks not in groups:
                groups[marks] = len(sizes)
                sizes.append(0)
                if firsts is not None:
                    firsts.append(at)
            sizes[groups[marks]] += 1

    def _add_by_table(
        self, words: bytearray, starts: "Iterable[int]", firsts: list[int] | None
    ) -> None:
        sizes, slots, base, in_base_3 = self.sizes, self._slots, self._base, self._in_base_3
        table, corrections, size = self._table, self._corrections, len(self._guess)
        first, second, third = table[0], table[1], table[2]
        placed, low_bits = (1 << size) - 1, 2 * size
        for at in starts:
            # A loop over the places would take twice as long.
            pattern = first[words[at]] | second[words[at + 1]] | third[words[at + 2]]
            if size > 3:
                pattern |= table[3][words[at + 3]]
                if size > 4:
                    pattern |= table[4][words[at + 4]]
                    if size > 5:
                        pattern |= table[5][words[at + 5]]
            if copies := pattern >> low_bits:
                if copies not in corrections:
                    marks = mark_bits(bytes(words[at : at + size]), self._guess)
                    corrections[copies] = pattern ^ (marks | (marks & placed) << size)
                pattern ^= corrections[copies]
            slot = in_base_3[pattern & placed] + in_base_3[pattern >> size]
            group = slots[slot] - base
            if group >= 0:
                sizes[group] += 1
            else:
                slots[slot] = base + len(sizes)
                sizes.append(1)
                if firsts is not None:
                    firsts.append(at)
