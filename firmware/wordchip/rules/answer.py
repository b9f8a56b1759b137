"""An answer, and its shape: which cells are guessed and which are given."""

if False:
    from collections.abc import Sequence

BLANK = "_"
WORD_BREAKS = " -"


class Answer:
    def __init__(
        self, letters: bytes, spelling: str, shape: str, emoji: str = "", clue: str = ""
    ) -> None:
        self.letters = letters
        self.spelling = spelling  # with accents and punctuation, for the reveal
        self.shape = shape  # "___'_ ___" for OHM'S LAW
        self.emoji = emoji
        self.clue = clue


def word_spans(shape: str) -> list[tuple[int, int]]:
    """Where each word of a phrase starts and ends among its letters."""
    spans = []
    start = end = 0
    for cell in shape + " ":
        if cell == BLANK:
            end += 1
        elif cell in WORD_BREAKS and end > start:
            spans.append((start, end))
            start = end
    return spans


def fill(shape: str, cells: "Sequence[str]", given: str | None = None) -> str:
    """Put `cells` into the blanks, as far as they go. `given` stands for every given cell."""
    text = ""
    used = 0
    for cell in shape:
        if cell != BLANK:
            text += cell if given is None else given
        elif used < len(cells):
            text += cells[used]
            used += 1
        else:
            break
    return text
