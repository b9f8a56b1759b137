"""Searches for the decision tree that loses the fewest games, and then needs the fewest guesses."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordchip.rules.scoring import mark_bits

MAX_ANSWERS = 6_000
MAX_PAIRS = 60_000_000
_BREADTH = 10  # guesses tried at each node
_RESCUE_BREADTH = 60  # and while all of those lose a game
_LOSS = 1_000_000  # what a lost game costs, in guesses
_NO_LIMIT = 1 << 60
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


@dataclass(frozen=True)
class Trees:
    normal: Node
    hard: Node


class _Position(NamedTuple):
    answers: Indexes  # that still fit; answer i is also guess i
    allowed: Indexes  # the guesses, sorted
    tries: int  # that are left


class _Plan(NamedTuple):
    """They compare field by field, and the least is the best."""

    cost: int  # guesses in all, and `_LOSS` for each lost game
    worst: int  # guesses in the longest game
    guess: int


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


def best_trees(answers: Sequence[bytes], probes: Sequence[bytes], tries: int) -> Trees:
    guesses = [*answers, *probes]
    marks = marks_table(answers, guesses)
    start = _Position(np.arange(len(answers)), np.arange(len(guesses)), tries)
    return Trees(
        normal=_Search(guesses, marks).tree(start), hard=_HardSearch(guesses, marks).tree(start)
    )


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


def _lowest(values: Indexes, count: int) -> Indexes:
    """The indexes of the lowest values, in order. Of equal ones the first come first."""
    keys = values * len(values) + np.arange(len(values))
    if len(keys) > count:
        keys = np.partition(keys, count)[:count]
    return np.sort(keys) % len(values)


class _Search:
    """Depth first with a bound, for normal mode."""

    def __init__(self, guesses: Sequence[bytes], marks: Table) -> None:
        self._guesses = guesses
        self._marks = marks
        self._nodes = 0
        self._solved: dict[object, _Plan] = {}
        self._bounded: dict[object, _Plan] = {}  # given up at a limit

    def tree(self, position: _Position) -> Node:
        guess = self._solve(position).guess
        node = Node(self._guesses[guess])
        for group in self._groups(position.answers, guess):
            if len(group) > 2:
                marks = mark_bits(self._guesses[group[0]], node.guess)
                node.after[marks] = self.tree(self._after(position, guess, group))
        return node

    def _after(self, position: _Position, guess: int, group: Indexes) -> _Position:
        return _Position(group, position.allowed, position.tries - 1)

    def _key(self, position: _Position) -> object:
        return position.answers.tobytes(), position.tries

    def _marks_of_allowed(self, position: _Position) -> Table:
        return self._marks[position.answers]

    def _solve(self, position: _Position, limit: int = _NO_LIMIT) -> _Plan:
        """The best plan. One that costs more than `limit` only shows that none does better."""
        count = len(position.answers)
        if count <= 2:
            lost = count - 1 if position.tries == 1 else 0
            return _Plan(2 * count - 1 + lost * _LOSS, count, int(position.answers[0]))
        key = self._key(position)
        if key in self._solved:
            return self._solved[key]
        if key in self._bounded and self._bounded[key].cost > limit:
            return self._bounded[key]
        self._nodes += 1
        best = _Plan(_NO_LIMIT, 0, 0)
        for rank, (guess, least) in enumerate(self._promising(position)):
            if least >= best.cost or (rank >= _BREADTH and best.cost < _LOSS):
                break
            best = min(best, self._play(position, guess, least, min(limit, best.cost)))
            if self._nodes > _NODE_BUDGET:
                break
        (self._solved if best.cost <= limit else self._bounded)[key] = best
        return best

    def _promising(self, position: _Position) -> list[tuple[int, int]]:
        """The guesses that make the most groups, each with the lowest cost that it could reach."""
        answers, guesses, tries = position
        count = len(answers)
        groups = _count_groups(self._marks[np.ix_(answers, answers)]).astype(np.intp)
        # No probe beats an answer that leaves at most one pair, if there are tries for that pair.
        if tries == 1 or groups.max() >= count - (tries != 2):
            guesses, merit = answers, groups + 1
        else:
            groups = _count_groups(self._marks_of_allowed(position)).astype(np.intp)
            merit = groups.copy()
            merit[np.searchsorted(guesses, answers)] += 1
        # A group of n needs at least 2n - 1 more guesses; the group that is hit needs none.
        least = 3 * count - merit
        if tries in (1, 2):  # the last try finds one answer of each group
            least += _LOSS * (count - (groups if tries == 2 else 1))
        order = _lowest(least, _RESCUE_BREADTH)
        return [(int(guesses[i]), int(least[i])) for i in order if merit[i] > 1]

    def _play(self, position: _Position, guess: int, least: int, limit: int) -> _Plan:
        if position.tries == 2:  # the groups count their own losses
            least %= _LOSS
        cost, worst = least, 1
        for group in self._groups(position.answers, guess):
            if cost > limit:
                break
            at_best = 2 * len(group) - 1
            plan = self._solve(self._after(position, guess, group), limit - cost + at_best)
            cost += plan.cost - at_best
            worst = max(worst, plan.worst)
        return _Plan(cost, worst + 1, guess)

    def _groups(self, answers: Indexes, guess: int) -> list[Indexes]:
        """The answers that a guess leaves, by their marks: the largest first, and none alone."""
        answers = answers[answers != guess]
        groups = defaultdict(list)
        for answer, marks in zip(
            answers.tolist(), self._marks[answers, guess].tolist(), strict=True
        ):
            groups[marks].append(answer)
        several = [group for group in groups.values() if len(group) > 1]
        return [np.array(group) for group in sorted(several, key=len, reverse=True)]


class _HardSearch(_Search):
    """Each guess must keep the placed letters, and use all that have been found."""

    def __init__(self, guesses: Sequence[bytes], marks: Table) -> None:
        super().__init__(guesses, marks)
        self._places = _letters(guesses).T.copy()
        letters = range(self._places.max() + 1)
        self._copies = [(self._places == letter).sum(0, np.uint8) for letter in letters]

    def _after(self, position: _Position, guess: int, group: Indexes) -> _Position:
        allowed = position.allowed
        if len(group) > 2:
            played, answer = self._guesses[guess], self._guesses[group[0]]
            for place, letter in enumerate(played):
                if letter == answer[place]:
                    allowed = allowed[self._places[place][allowed] == letter]
            for letter in set(played) & set(answer):
                found = min(played.count(letter), answer.count(letter))
                allowed = allowed[self._copies[letter][allowed] >= found]
        return _Position(group, allowed, position.tries - 1)

    def _key(self, position: _Position) -> object:
        return super()._key(position), blake2b(position.allowed.tobytes(), digest_size=8).digest()

    def _marks_of_allowed(self, position: _Position) -> Table:
        return self._marks[position.answers].take(position.allowed, axis=1)
