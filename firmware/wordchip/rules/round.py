"""One round: a grid for each of its words, the rules that it is played by, and the tries used."""

from wordchip.rules.clues import NORMAL, UNTRIED, Clues
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED, each_mark

if False:
    from collections.abc import Sequence
    from typing import Any

    from wordchip.rules.answer import Answer

# Where a round's answers came from.
RANDOM = "random"
NUMBERED = "numbered"
DAILY = "daily"
PRACTICE = "practice"  # the daily puzzle of a day that does not count
FRIEND = "friend"
KINDS = (RANDOM, NUMBERED, DAILY, PRACTICE, FRIEND)
CLASSIC = "classic"  # the game of one word

# Hints that show no letter in a grid.
TEXT_CLUE = -1
FOR_OTHER_WORD = -2


class Row:
    """One try at one word: a guess with its marks, or a hint, which is most often a place."""

    hint: int | None = None
    letter = 0  # the one that a hint showed

    def __init__(
        self,
        guess: bytes = b"",
        marks: "Sequence[str]" = (),
        hint: int | None = None,
        letter: int = 0,
    ) -> None:
        self.guess = guess
        self.marks = tuple(marks)  # MicroPython is slow to index a string, and a list is larger
        if hint is not None:  # each attribute of its own takes heap, and `four` has 36 rows
            self.hint, self.letter = hint, letter

    def tiles(self, size: int) -> "tuple[Sequence[int | None], Sequence[str]]":
        """What every front end shows of it: letters and marks. A hint leaves most of them blank."""
        if self.hint is None:
            return self.guess, self.marks
        letters = [self.letter if place == self.hint else None for place in range(size)]
        return letters, [UNTRIED if letter is None else PLACED for letter in letters]

    def add_to(self, clues: Clues) -> None:
        if self.hint is None:
            clues.add_marks(self.guess, self.marks)
        elif self.hint >= 0:
            clues.add_placed(self.hint, self.letter)


class Grid:
    """One word, and the tries at it. It takes no more once the word is found."""

    def __init__(self, answer: "Answer") -> None:
        self.answer = answer  # front ends get it from `Round.solutions`
        self.empty()

    def empty(self) -> None:
        self.rows: list[Row] = []
        self.clues = Clues(len(self.answer.letters))
        self.found = False

    def add(self, row: Row) -> None:
        self.rows.append(row)
        row.add_to(self.clues)
        self.found = row.guess == self.answer.letters


class Round:
    # A round has these until it is given others, since each attribute of its own takes heap.
    tries = 6
    mode = NORMAL
    check = True
    clue_is_free = False
    judge: "Any" = None  # as `games.table` has it
    given_up = False
    assisted = False  # the solver made a suggestion
    is_repeat = False  # the player had seen its answer before
    is_recorded = False  # it is over, and in the player's record
    set_best = False  # it made the longest run of wins so far
    deck = ""  # for a random round, how far it takes the player's shuffle

    def __init__(
        self,
        kind: str,
        pack: str,
        length: int,
        number: int,
        answers: "Sequence[Answer]",
        game: str = CLASSIC,
    ) -> None:
        self.kind = kind
        self.pack = pack
        self.length = length  # as the pack files its answers: THEME for a phrase
        self.game = game
        self.number = number  # of the puzzle; for a dated round, also of its day
        self.grids = [Grid(answer) for answer in answers]
        self.grid = self.grids[0]  # the first whose word is not found, or else the last found
        self.shape = answers[0].shape
        self.size = len(answers[0].letters)  # letters in a guess
        self.moves: list[bytes | int] = []  # for each try, the guess or the hint

    @property
    def used(self) -> int:
        return len(self.moves)

    @property
    def won(self) -> bool:
        return self.grid.found

    @property
    def over(self) -> bool:
        return self.given_up or self.grid.found or len(self.moves) >= self.tries

    @property
    def outcome(self) -> str:
        """Of a finished round. The keys of the messages about it end so."""
        return "won" if self.won else "gave-up" if self.given_up else "lost"

    @property
    def begun(self) -> bool:
        return bool(self.moves) or self.given_up

    @property
    def under_way(self) -> bool:
        return self.begun and not self.over

    @property
    def dated(self) -> bool:
        return self.kind in (DAILY, PRACTICE)

    @property
    def counted(self) -> bool:
        """In the statistics. A daily counts for its day even when this is False."""
        return not self.is_repeat and self.kind not in (PRACTICE, FRIEND)

    @property
    def bars(self) -> int:
        """How many a histogram of wins shows at least."""
        return min(self.tries, 6) if self.judge else self.tries

    @property
    def series(self) -> str:
        """What statistics and days are kept by."""
        return f"{self.pack}/{self.length}/{self.game}"

    @property
    def solutions(self) -> "list[Answer]":
        if not self.over:
            raise ValueError("the round is not over")
        return [grid.answer for grid in self.grids]

    @property
    def emoji(self) -> str:
        """A theme's free clue."""
        return self.grid.answer.emoji

    @property
    def clue(self) -> str:
        """The text clue, if it is free, a hint has paid for it, or the round is over."""
        is_shown = self.clue_is_free or TEXT_CLUE in self.moves or self.over
        return self.grid.answer.clue if is_shown and len(self.grids) == 1 else ""

    def state(self, letter: int) -> str:
        """A letter's best mark in the words that are still to find."""
        best = self.grid.clues.state(letter)
        for grid in self.grids:
            if grid is not self.grid and not grid.found and best != PLACED:
                state = grid.clues.state(letter)
                best = state if best == ABSENT or state in (PLACED, ELSEWHERE) else best
        return best

    def facts(self) -> "tuple[Any, ...]":
        """All but its moves that a command can change, as `go_back` takes them."""
        return self.grids[0].answer, self.mode, self.given_up, self.assisted, self.is_recorded

    def go_back(self, used: int, facts: "tuple[Any, ...]") -> None:
        """To how it was after so many tries."""
        answer, self.mode, self.given_up, self.assisted, self.is_recorded = facts
        self.grids[0].answer = answer
        del self.moves[used:]
        for grid in self.grids:
            grid.empty()
        self.grid = self.grids[0]
        for move in self.moves:
            self._show(move)

    def add_guess(self, guess: bytes) -> None:
        self._show(guess)
        self.moves.append(guess)

    def add_hint(self, hint: int) -> None:
        """`hint` is TEXT_CLUE, or a place that counts on through the words."""
        self._show(hint)
        self.moves.append(hint)

    def _show(self, move: bytes | int) -> None:
        """Add its row to each grid that is still open."""
        for index in range(len(self.grids) - 1, -1, -1):
            grid = self.grids[index]
            if grid.found:
                continue
            if not isinstance(move, int):
                grid.add(Row(move, each_mark(grid.answer.letters, move)))
            elif 0 <= (place := move - index * self.size) < self.size:
                grid.add(Row(hint=place, letter=grid.answer.letters[place]))
            else:
                grid.add(Row(hint=TEXT_CLUE if move == TEXT_CLUE else FOR_OTHER_WORD))
            if not grid.found:
                self.grid = grid
