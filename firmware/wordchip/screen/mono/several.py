"""Several words side by side. A word that is found gives up its column."""

from wordchip import const
from wordchip.screen.drawing.style import INK
from wordchip.screen.mono.layout import lines_of
from wordchip.screen.mono.look import ROW
from wordchip.screen.pages.several import SeveralWords, known
from wordchip.screen.widgets.panels import most_telling

if False:
    from wordchip.pack.alphabet import Alphabet
    from wordchip.rules.round import Grid, Round
    from wordchip.screen.mono.look import MonoFrame

_NARROWEST_PITCH = const(8)
_GAP = const(3)
_FOUND = const(999)  # more than can be known of any other word


class MonoWords(SeveralWords):
    def __init__(self, round_: "Round", alphabet: "Alphabet") -> None:
        super().__init__(round_, alphabet, 128, 0, 64)
        self._alphabet = alphabet

    def draw_words(self, frame: "MonoFrame", rows: int, holds_last: bool) -> None:
        """If not all have room, those of which most is known. Each shows its most telling rows."""
        round_ = self._round
        if not frame.part(round_.used, (holds_last, rows)):
            return
        most = max(1, (frame.width + _GAP) // (round_.size * _NARROWEST_PITCH + _GAP))
        grids = self._best_known(most, holds_last or round_.over)
        width = (frame.width + _GAP) // len(grids)
        lines, pitch = lines_of(round_.shape, width - _GAP)
        for column, grid in enumerate(grids[::-1] if frame.right_to_left else grids):
            if column:
                frame.box(column * width - _GAP + 1, 0, 1, rows * ROW - 1, INK)
            middle = column * width + (width - _GAP + 1) // 2
            for index, row in enumerate(most_telling(grid.rows, rows)):
                letters, looks = row.tiles(round_.size)
                faces = self._alphabet.faces_of(letters, round_.shape)
                frame.word(middle, index * ROW, pitch, lines, faces, looks)

    def _best_known(self, most: int, with_just_found: bool) -> "list[Grid]":
        round_ = self._round
        ranks = [
            (-_FOUND if grid.found else -known(grid.clues), at)
            for at, grid in enumerate(round_.grids)
            if not grid.found or (with_just_found and len(grid.rows) == round_.used)
        ]
        return [round_.grids[at] for at in sorted([at for _, at in sorted(ranks)[:most]])]
