"""One round: an answer, the rules that it is played by, and the tries used so far."""

from wordchip.rules.answer import Answer
from wordchip.rules.clues import NORMAL, Clues
from wordchip.rules.message import Refusal
from wordchip.rules.scoring import each_mark

if False:
    from collections.abc import Sequence

# Where a round's answer came from.
RANDOM = "random"
NUMBERED = "numbered"
DAILY = "daily"
PRACTICE = "practice"  # the daily puzzle of a day that does not count
FRIEND = "friend"
KINDS = (RANDOM, NUMBERED, DAILY, PRACTICE, FRIEND)

TEXT_CLUE = -1


class Row:
    """One try: a guess with its marks, or a hint (a position, or TEXT_CLUE)."""

    def __init__(
        self,
        guess: bytes = b"",
        marks: "Sequence[str]" = (),
        hint: int | None = None,
        letter: int = 0,
    ) -> None:
        self.guess = guess
        self.marks = marks  # a list in play, since MicroPython is slow to index a string
        self.hint = hint
        self.letter = letter  # the one that a hint showed

    def add_to(self, clues: Clues) -> None:
        if self.hint is None:
            clues.add_marks(self.guess, self.marks)
        elif self.hint != TEXT_CLUE:
            clues.add_placed(self.hint, self.letter)


class Round:
    """Front ends read all but `answer`: they have `shape`, and `solution` once it is over."""

    def __init__(self, kind: str, pack: str, length: int, number: int, answer: Answer) -> None:
        self.kind = kind
        self.pack = pack
        self.length = length  # as the pack files its answers: THEME for a phrase
        self.number = number  # of the puzzle; for a dated round, also of its day
        self.answer = answer
        self.shape = answer.shape
        self.size = len(answer.letters)  # letters in a guess
        self.emoji = answer.emoji  # a theme's free clue
        self.tries = 6
        self.mode = NORMAL
        self.check = True
        self.clue_is_free = False
        self.rows: list[Row] = []
        self.clues = Clues(self.size)
        self.given_up = False
        self.assisted = False  # the solver made a suggestion

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1].guess == self.answer.letters

    @property
    def over(self) -> bool:
        return self.given_up or self.won or len(self.rows) >= self.tries

    @property
    def begun(self) -> bool:
        return bool(self.rows) or self.given_up

    @property
    def under_way(self) -> bool:
        return self.begun and not self.over

    @property
    def dated(self) -> bool:
        return self.kind in (DAILY, PRACTICE)

    @property
    def is_in_series(self) -> bool:
        """Whether it has a place among a pack's numbered puzzles that the player goes through."""
        return self.kind in (RANDOM, NUMBERED)

    @property
    def counted(self) -> bool:
        return self.kind not in (PRACTICE, FRIEND)

    @property
    def solution(self) -> Answer:
        if not self.over:
            raise ValueError("the round is not over")
        return self.answer

    @property
    def clue(self) -> str:
        """The text clue, if it is free, a hint has paid for it, or the round is over."""
        is_paid = any(row.hint == TEXT_CLUE for row in self.rows)
        return self.answer.clue if self.clue_is_free or is_paid or self.over else ""

    def add_guess(self, guess: bytes) -> None:
        self._add(Row(guess, each_mark(self.answer.letters, guess)))

    def add_hint(self, hint: int) -> None:
        self._add(Row(hint=hint, letter=0 if hint == TEXT_CLUE else self.answer.letters[hint]))

    def next_hint(self) -> int:
        if len(self.rows) + 1 >= self.tries:
            raise Refusal("hint.last-try")
        if self.answer.clue and not self.clue:
            return TEXT_CLUE
        if None not in self.clues.placed:
            raise Refusal("hint.all-known")
        return self.clues.placed.index(None)

    def _add(self, row: Row) -> None:
        self.rows.append(row)
        row.add_to(self.clues)
