"""How a guess splits answers into groups, by the marks that each would give it."""

from array import array

from wordchip import const
from wordchip.rules.scoring import mark_bits
from wordchip.solver.words import padded

if False:
    from collections.abc import Iterable

    from wordchip.solver.candidates import Candidates
    from wordchip.solver.words import Words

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
        size = candidates.size if candidates.size <= _LONGEST_BY_TABLE else 0
        # Of the groups, in the order in which they were met. The first is the guess alone, or 0.
        self.sizes = [0]
        self._guess = b""
        self._table = candidates.table() if size else []
        self._corrections: dict[int, int] = {}
        self._in_base_3 = in_base_3 = [0] * (1 << size)
        for bits in range(1 << size):
            in_base_3[bits] = 3 * in_base_3[bits >> 1] + (bits & 1)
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
        self._guess = guess
        del self.sizes[1:]
        self.sizes[0] = 0
        self._corrections.clear()
        spare_bit = 2 * size
        for place, own_row in enumerate(table):
            letter = guess[place]
            if own_row[letter]:
                for row in table:
                    row[letter] |= 1 << spare_bit
                    spare_bit += 1
            else:
                bit = 1 << size + place
                for row in table:
                    row[letter] = bit
            own_row[letter] |= 1 << place
        # Where the table does not serve, each group's index by its marks.
        self._groups = None if table and spare_bit <= _SMALL_BITS else {(1 << size) - 1: 0}

    def add(self, words: "Words", starts: "Iterable[int]", firsts: list[int] | None = None) -> None:
        """`firsts` is given the start of each word that begins a group."""
        groups = self._groups
        if groups:
            self._add_by_scoring(words, starts, firsts, groups)
        else:
            self._add_by_table(words, starts, firsts)

    def _add_by_scoring(
        self,
        words: "Words",
        starts: "Iterable[int]",
        firsts: list[int] | None,
        groups: dict[int, int],
    ) -> None:
        sizes, guess = self.sizes, self._guess
        for at in starts:
            marks = mark_bits(words.word(at), guess)
            if marks not in groups:
                groups[marks] = len(sizes)
                sizes.append(0)
                if firsts is not None:
                    firsts.append(at)
            sizes[groups[marks]] += 1

    def _add_by_table(
        self, words: "Words", starts: "Iterable[int]", firsts: list[int] | None
    ) -> None:
        sizes, slots, base, in_base_3 = self.sizes, self._slots, self._base, self._in_base_3
        rows, columns, corrections = padded(self._table), words.columns, self._corrections
        row0, row1, row2, row3, row4 = rows[0], rows[1], rows[2], rows[3], rows[4]
        at0, at1, at2, at3, at4 = columns[0], columns[1], columns[2], columns[3], columns[4]
        size = words.size
        placed, low_bits, has_sixth = (1 << size) - 1, 2 * size, size > 5
        for at in starts:
            pattern = row0[at0[at]] | row1[at1[at]] | row2[at2[at]] | row3[at3[at]] | row4[at4[at]]
            if has_sixth:
                pattern |= rows[5][columns[5][at]]
            if copies := pattern >> low_bits:
                if copies not in corrections:
                    marks = mark_bits(words.word(at), self._guess)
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
