"""The groups into which a guess splits the answers that are left, for a game that picks one."""

from wordchip.rules.round import Row
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.solver.candidates import Candidates
from wordchip.solver.position import SAMPLE, Position
from wordchip.solver.splits import Split

if False:
    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round

_BY_DIGIT = (ABSENT, ELSEWHERE, PLACED)


class Groups:
    def __init__(self, pack: "Pack", round_: "Round", guess: bytes) -> None:
        candidates = Candidates(pack, round_)
        self._guess = guess
        self._left = Position(candidates, round_.grid.rows)
        self._split = Split(candidates, candidates.count)
        self._split.start(guess)
        for words, starts in candidates.batches():
            self._split.add(words, self._left.fitting(words, starts))
            if self._left.total <= SAMPLE:  # if they stay few, `first_word` need not read the pack
                self._left.add(words, starts)

    def largest(self) -> list[list[str]]:
        """The marks of each. The guess itself is a group only if it is all that is left."""
        split, size = self._split, len(self._guess)
        most = max(split.sizes(), default=0)
        if not most:
            return [[PLACED] * size] if split.could_win else []
        if split.by_bits:
            return [
                [_BY_DIGIT[2 * (bits >> i & 1) + (bits >> size + i & 1)] for i in range(size)]
                for bits, count in split.by_bits.items()
                if count == most
            ]
        return [
            [_BY_DIGIT[digits // 3**i % 3] for i in range(size)]
            for digits, count in enumerate(split.by_digits)
            if count == most
        ]

    def first_word(self, marks: list[str]) -> bytes:
        """Of the group with these marks, in the pack's order."""
        left = self._left
        group = Position(left.candidates, left.rows + [Row(self._guess, marks)])
        for words, starts in left.batches():
            for at in group.fitting(words, starts):
                return bytes(words[at : at + left.size])
        return b""
