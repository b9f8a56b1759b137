"""The grids of several words, side by side and, where the screen is narrow, one above another."""

from wordchip import const
from wordchip.rules.round import Row
from wordchip.rules.scoring import ABSENT, PLACED
from wordchip.screen.drawing import style

if False:
    from wordchip.pack.alphabet import Alphabet
    from wordchip.rules.round import Grid, Round
    from wordchip.screen.drawing.frame import Frame

_ROOMY_PITCH = const(11)  # of tiles, across
_NARROWEST_PITCH = const(9)  # the smallest letters are 8 pixels wide
_LOWEST_ROW = const(16)
_LARGEST_PITCH = const(26)
_GAP = const(3)  # between two words
# It has no frame, since so many so close together would hide the letters.
_ABSENT_LETTER = style.look(style.PAPER, style.PAPER, style.FAINT, 0)


class Panels:
    """A word that lacks room for every try keeps its last one, and those that told most."""

    def __init__(self, round_: "Round", alphabet: "Alphabet", width: int, height: int) -> None:
        self._round = round_
        self._alphabet = alphabet
        words = len(round_.grids)
        self.columns = words
        if self._pitch_in(width) < _ROOMY_PITCH:
            self.columns = 2
        if self._pitch_in(width) < _NARROWEST_PITCH:
            self.columns = 1
        self._pitch = min(self._pitch_in(width), _LARGEST_PITCH)
        self._column_width = (width + _GAP) // self.columns
        stacked = words // self.columns
        room = height - (stacked - 1) * _GAP
        wanted = stacked * (round_.used + 1 - round_.won if round_.over else round_.tries)
        self._row_height = max(_LOWEST_ROW, min(room // wanted, max(self._pitch, 21)))
        self._pitch = min(self._pitch, self._row_height)
        self._slots = max(stacked, min(wanted, room // self._row_height))
        self.least_height = wanted * _LOWEST_ROW + (stacked - 1) * _GAP  # for every try
        self.height = self._slots * self._row_height + (stacked - 1) * _GAP

    def draw_column(self, frame: "Frame", column: int, top: int, as_result: bool = False) -> None:
        """In play, a word that is found gives its room to the others. A result has the answers."""
        round_, width = self._round, self._round.size * self._pitch
        grids = round_.grids[column :: self.columns]
        place = self.columns - 1 - column if frame.right_to_left else column
        left = place * self._column_width + (self._column_width - _GAP - width + 1) // 2
        if place:
            frame.box(place * self._column_width - 2, top, 1, self.height - 1, style.LINE)
        found = sum([grid.found for grid in grids])
        folded = 0 if as_result or found == len(grids) else found
        share, spare = divmod(self._slots - folded, len(grids) - folded)
        for grid in grids:
            slots = 1 if folded and grid.found else share + (spare > 0)
            spare -= not (folded and grid.found)
            if grid is not grids[0]:
                frame.box(left, top + 1, width - 1, 1, style.LINE)
                top += _GAP
            answer = [_answer_row(round_, grid)] if as_result and not grid.found else []
            rows = most_telling(grid.rows, slots - len(answer)) + answer
            to_come = 0 if grid.found or round_.over else round_.tries - round_.used
            for slot in range(slots):
                if slot < len(rows):
                    self._draw_row(frame, left, top, rows[slot])
                elif slot < len(rows) + to_come:
                    frame.box(left, top, width - 1, self._row_height - 1, style.CARD)
                top += self._row_height

    def _draw_row(self, frame: "Frame", x: int, y: int, row: Row) -> None:
        size, step = self._round.size, self._pitch
        width = step - (step > _NARROWEST_PITCH)
        letters, looks = row.tiles(size)
        faces = self._alphabet.faces_of(letters, self._round.shape)
        if frame.right_to_left:
            x, step = x + (size - 1) * step, -step
        for place in range(size):
            look = _ABSENT_LETTER if looks[place] == ABSENT else style.TILES[looks[place]]
            frame.add(x, y, width, self._row_height - 1, look, faces[place])
            x += step

    def _pitch_in(self, width: int) -> int:
        return (width + 1 - (self.columns - 1) * _GAP) // (self.columns * self._round.size)


def most_telling(rows: list[Row], most: int) -> list[Row]:
    """At most so many, in their order: the last, then those that add most to what it shows."""
    rows = [row for row in rows if row.hint is None or row.hint >= 0]
    if len(rows) <= most or most < 1:
        return rows[:most]
    facts = [_facts(row) for row in rows]
    kept = [len(rows) - 1]
    shown = set(facts[-1])
    while len(kept) < most:
        others = [at for at in range(len(rows)) if at not in kept]
        best = max([(len(facts[at] - shown), len(facts[at]), at) for at in others])[2]
        kept.append(best)
        shown.update(facts[best])
    return [rows[at] for at in sorted(kept)]


def _facts(row: Row) -> set[int]:
    """The letters that it found in the word, and as negative numbers the places that it filled."""
    letters, marks = row.tiles(len(row.guess) or (row.hint or 0) + 1)
    facts = set()
    for place in range(len(marks)):
        letter = letters[place]
        if letter is not None and marks[place] != ABSENT:
            facts.add(letter)
        if marks[place] == PLACED:
            facts.add(-1 - place)
    return facts


def _answer_row(round_: "Round", grid: "Grid") -> Row:
    return Row(round_.solutions[round_.grids.index(grid)].letters, [style.CHOSEN] * round_.size)
