"""All that the solver knows of a round: what the player can see."""

from wordchip import const
from wordchip.pack.answers import PADDING
from wordchip.pack.reader import Pack
from wordchip.pack.tree import HARD_TREE, NORMAL_TREE, ROOT, Tree
from wordchip.rules.answer import BLANK
from wordchip.rules.clues import HARD, NORMAL, ULTRA, Clues
from wordchip.rules.round import Grid, Round, Row
from wordchip.rules.scoring import bits_of

if False:
    from collections.abc import Iterator

_BATCH_BYTES = const(640)  # of answers in one read, and in one slice of work


class Position:
    def __init__(
        self, pack: Pack, length: int, shape: str, mode: str, tries: int, rows: list[Row]
    ) -> None:
        self.pack = pack
        self.mode = mode
        self.tries_left = max(1, tries - len(rows))
        self.letters = shape.count(BLANK)
        self.has_clues = bool(rows)
        self.clues = Clues(self.letters)
        for row in rows:
            row.add_to(self.clues)
        self._length = length
        self._shape = shape
        self._rows = rows
        # A friend may have set a word of a length that the pack has no answers for.
        self._answers = pack.answers(length) if length in pack.lengths else None
        self._batch = _BATCH_BYTES // self._answers.width if self._answers else 1
        self.batch_count = -(-len(self._answers) // self._batch) if self._answers else 0

    def batches(self) -> "Iterator[bytes]":
        """The answers of this shape, end to end. Nothing else is ever suggested off the tree."""
        answers = self._answers
        for first in range(0, self.batch_count * self._batch, self._batch):
            assert answers
            batch = answers.records(first, min(self._batch, len(answers) - first))
            if self.pack.is_themed:
                batch = b"".join(self._of_this_shape(batch, first))
            yield batch

    def could_be(self, word: bytes) -> bool:
        return self.clues.allows(word, ULTRA)

    def is_probe(self, word: bytes) -> bool:
        """Whether it may be played, but cannot win."""
        return self.clues.allows(word, self.mode) and not self.could_be(word)

    def planned_guess(self) -> bytes:
        """The pack's own next guess, if the player has kept to its tree."""
        container = self.pack.container
        # A tree leads into traps in any mode but its own. Its opener is still a good one.
        has_hard_tree = self.mode != NORMAL and self._length in container.keys(HARD_TREE)
        tag, its_mode = (HARD_TREE, HARD) if has_hard_tree else (NORMAL_TREE, NORMAL)
        if self._length not in container.keys(tag) or (self._rows and self.mode != its_mode):
            return b""
        tree = Tree(container, self._length, tag)
        node = ROOT
        for row in self._rows:
            child = tree.child(node, bits_of(row.marks)) if row.guess == tree.guess(node) else None
            if child is None:
                return b""
            node = child
        guess = tree.guess(node)
        if max(guess) >= len(self.pack.alphabet) or guess not in self.pack.words(self._length):
            raise container.damaged("part.strategy")
        return guess

    def _of_this_shape(self, batch: bytes, first: int) -> "Iterator[bytes]":
        answers = self._answers
        assert answers
        for index in range(len(batch) // answers.width):
            word = batch[index * answers.width : (index + 1) * answers.width].rstrip(PADDING)
            if len(word) == self.letters and answers.get(first + index).shape == self._shape:
                yield word


def position_in(pack: Pack, round_: Round, tries_used: int, grid: Grid | None = None) -> Position:
    rows = (grid or round_.grid).rows[:tries_used]
    return Position(pack, round_.length, round_.shape, round_.mode, round_.tries, rows)
