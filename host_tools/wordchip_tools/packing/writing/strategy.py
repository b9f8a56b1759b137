"""Searches for the decision tree that wins in the fewest guesses, over all answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from wordchip.rules.scoring import mark_bits

MAX_ANSWERS = 6_000
MAX_PAIRS = 60_000_000
_BREADTH = 10  # guesses tried at each node
# After this many nodes only the best-looking guess is tried. A count, unlike a time limit,
# gives the same pack on every computer.
_NODE_BUDGET = 20_000
_OPENERS_TRIED = 500
_OPENER_SAMPLE = 4_000

Indexes = NDArray[np.intp]
Table = NDArray[np.unsignedinteger]


@dataclass
class Node:
    guess: bytes
    # By `mark_bits`. One or two answers get no node: trying them in turn cannot be beaten.
    after: dict[int, "Node"] = field(default_factory=dict)


def is_searchable(answers: int, guesses: int) -> bool:
    return answers <= MAX_ANSWERS and answers * guesses <= MAX_PAIRS


def marks_table(answers: Sequence[bytes], guesses: Sequence[bytes]) -> Table:
    """The firmware's scorer in NumPy: `table[answer, guess]`, in base 3 with 2 for placed."""
    length = len(answers[0])
    answer_letters, guess_letters = _letters(answers), _letters(guesses).T.copy()
    kind = np.min_scalar_type(3**length - 1)
    table = np.zeros((len(answers), len(guesses)), kind)
    batch = max(1, 500_000 // len(guesses))
    for first in range(0, len(answers), batch):
        columns = answer_letters[first : first + batch].T[:, :, None]
        missed = [columns[i] != guess_letters[i] for i in range(length)]
        for i, letter in enumerate(guess_letters):
            # Unplaced copies in the answer, less those that earlier letters have claimed.
            spare = np.zeros(missed[0].shape, np.int8)
            for j in range(length):
                spare += (columns[j] == letter) & missed[j]
                if j < i:
                    spare -= (guess_letters[j] == letter) & missed[j]
            mark = np.where(missed[i], spare > 0, np.uint8(2)).astype(kind)
            table[first : first + batch] += mark * kind.type(3**i)
    return table


def best_opener(answers: Sequence[bytes], probes: Sequence[bytes]) -> bytes:
    """A good first guess, in well under a second for any list."""
    sample = answers[:: -(-len(answers) // _OPENER_SAMPLE)]
    having = np.bincount([letter for word in sample for letter in set(word)], minlength=256)
    value = np.minimum(having, len(sample) - having).tolist()
    guesses = sorted([*answers, *probes], key=lambda word: -sum(value[i] for i in set(word)))
    guesses = guesses[:_OPENERS_TRIED]
    return guesses[int(np.argmax(_count_groups(marks_table(sample, guesses))))]


def best_tree(answers: Sequence[bytes], probes: Sequence[bytes]) -> Node:
    return _Search(answers, probes).tree(np.arange(len(answers)))


def _letters(words: Sequence[bytes]) -> NDArray[np.uint8]:
    return np.frombuffer(b"".join(words), np.uint8).reshape(len(words), -1)


def _count_groups(rows: Table) -> NDArray[np.int16]:
    """For each guess, the number of different marks that it gets from these answers."""
    groups = np.ones(rows.shape[1], np.int16)
    if len(rows) > 100:
        for first in range(0, len(groups), 1024):  # in batches, to bound the copies
            ordered = np.sort(rows[:, first : first + 1024].T, kind="stable")
            groups[first : first + 1024] += (ordered[:, 1:] != ordered[:, :-1]).sum(1, np.int16)
        return groups
    for i in range(1, len(rows)):  # for a few rows, comparing all pairs beats sorting
        groups += (rows[:i] != rows[i]).all(axis=0)
    return groups


class _Search:
    """Depth first with a bound. Answer i is also guess i."""

    def __init__(self, answers: Sequence[bytes], probes: Sequence[bytes]) -> None:
        self._guesses = [*answers, *probes]
        self._marks = marks_table(answers, self._guesses)
        self._solved: dict[bytes, tuple[int, int, int]] = {}

    def tree(self, answers: Indexes) -> Node:
        guess = self._solve(answers)[2]
        node = Node(self._guesses[guess])
        for group in self._groups(answers, guess):
            if len(group) > 2:
                node.after[mark_bits(self._guesses[group[0]], node.guess)] = self.tree(group)
        return node

    def _solve(self, answers: Indexes) -> tuple[int, int, int]:
        """Guesses in all, guesses at worst, and the guess to play."""
        if len(answers) <= 2:
            return 2 * len(answers) - 1, len(answers), int(answers[0])
        key = answers.tobytes()
        if key not in self._solved:
            best = (len(answers) ** 2, 0, 0)
            for guess, least in self._promising(answers):
                if least < best[0]:
                    best = min(best, self._play(answers, guess, least, best[0]))
                if len(self._solved) > _NODE_BUDGET:
                    break
            self._solved[key] = best
        return self._solved[key]

    def _promising(self, answers: Indexes) -> list[tuple[int, int]]:
        """The guesses that make the most groups, each with the lowest total it could reach."""
        count = len(answers)
        merit = _count_groups(self._marks[np.ix_(answers, answers)]) + 1
        if merit.max() >= count:  # a possible answer splits so well that no probe does better
            guesses = answers
        else:
            merit = _count_groups(self._marks[answers])
            merit[answers] += 1
            guesses = np.arange(len(merit))
        order = np.argsort(-merit, kind="stable")[:_BREADTH]
        # A group of n needs at least 2n - 1 more guesses; the group that is hit needs none.
        return [(int(guesses[i]), 3 * count - int(merit[i])) for i in order if merit[i] > 1]

    def _play(self, answers: Indexes, guess: int, total: int, limit: int) -> tuple[int, int, int]:
        worst = 0
        for group in self._groups(answers, guess):
            group_total, group_worst, _ = self._solve(group)
            total += group_total - (2 * len(group) - 1)
            worst = max(worst, group_worst)
            if total > limit:
                break
        return total, worst + 1, guess

    def _groups(self, answers: Indexes, guess: int) -> list[Indexes]:
        """The answers that a guess leaves, by their marks; the largest group first."""
        answers = answers[answers != guess]
        marks = self._marks[answers, guess]
        order = np.argsort(marks, kind="stable")
        groups = np.split(answers[order], np.flatnonzero(np.diff(marks[order])) + 1)
        return sorted(groups, key=len, reverse=True)
