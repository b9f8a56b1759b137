"""A themed round's free clue. The game screen has little room for it, so it has a page of its own."""

from wordchip.pack.emoji import SIDE, emoji_of
from wordchip.screen.drawing.frame import CENTRE
from wordchip.screen.drawing.text import wrap
from wordchip.screen.mono.look import COLUMNS, LINE
from wordchip.screen.mono.shades import Emoji
from wordchip.screen.pages.summary import SummaryPage
from wordchip.screen.widgets.sheet import Note

if False:
    from wordchip.game.game import Game
    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.widgets.sheet import Flow

_PITCH = SIDE + 3
_IN_ROW = 5


class Clue:
    is_cut = True

    def __init__(self, pack: "Pack", round_: "Round") -> None:
        free = round_.clue if round_.clue_is_free else ""
        emoji = emoji_of(pack, round_)
        self.text = f"{emoji.caption} {free}".strip()
        self._pictures = [Emoji(record) for record in emoji.pictures[:_IN_ROW]]

    def draw(self, frame: "Frame", middle: int, height: int) -> None:
        """As much of it as fits, until the first try takes its place."""
        top = _PITCH if self._pictures and height >= _PITCH else 0
        if top:
            _draw_emoji(frame, middle, 0, self._pictures)
        lines, most = wrap(self.text, COLUMNS), (height - top) // LINE
        if len(lines) > most > 0:
            lines[most - 1] = lines[most - 1][: COLUMNS - 3] + "..."
        for index, line in enumerate(lines[:most]):
            frame.text(middle, top + index * LINE, line, align=CENTRE)


class MonoNote(Note):
    def fill(self, flow: "Flow") -> None:
        if self.title() == self.context.say("play.clue"):
            _place_emoji(flow, self.context.game)
        super().fill(flow)


class MonoSummary(SummaryPage):
    def fill(self, flow: "Flow") -> None:
        _place_emoji(flow, self.context.game)
        super().fill(flow)


def _place_emoji(flow: "Flow", game: "Game") -> None:
    records = emoji_of(game.pack, game.round).pictures if game.round.emoji else []
    for first in range(0, len(records), _IN_ROW):
        if flow.place(_PITCH):
            row = list(map(Emoji, records[first : first + _IN_ROW]))
            _draw_emoji(flow.frame, flow.middle, flow.y + 1, row)


def _draw_emoji(frame: "Frame", middle: int, y: int, row: list[Emoji]) -> None:
    x = middle - len(row) * _PITCH // 2
    for emoji in reversed(row) if frame.right_to_left else row:
        frame.picture(x, y, SIDE, SIDE, emoji.paint)
        x += _PITCH
