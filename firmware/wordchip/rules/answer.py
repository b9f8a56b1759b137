"""An answer, and its shape: which cells are guessed and which are given."""

if False:
    from collections.abc import Sequence

BLANK = "_"
_WORD_BREAKS = b" -"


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
    blank = ord(BLANK)
    for cell in shape.encode() + b" ":  # as bytes, since MicroPython looks up each character
        if cell == blank:
            end += 1
        elif cell in _WORD_BREAKS and end > start:
            spans.append((start, end))
            start = end
    return spans


def fill(shape: str, cells: "Sequence[str]", given: str | None = None) -> str:
    """Put `cells` into the blanks, as far as they go. `given` stands for every given cell."""
    gaps = shape.split(BLANK)
    if given is not None:
        gaps = [given * len(gap) for gap in gaps]
    pieces = [gaps[0]]
    for index in range(min(len(cells), len(gaps) - 1)):
        pieces.append(cells[index])
        pieces.append(gaps[index + 1])
    return "".join(pieces)
