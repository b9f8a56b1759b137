"""A themed round's free clue. The game screen has no room for it, so it has a page of its own."""

from wordchip.pack.emoji import SIDE, emoji_of
from wordchip.screen.mono.shades import Emoji
from wordchip.screen.pages.summary import SummaryPage
from wordchip.screen.widgets.sheet import Note

if False:
    from wordchip.game.game import Game
    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round
    from wordchip.screen.widgets.sheet import Flow

_PITCH = SIDE + 3
_IN_ROW = 5


class Clue:
    is_cut = True

    def __init__(self, pack: "Pack", round_: "Round") -> None:
        free = round_.clue if round_.clue_is_free else ""
        self.text = f"{emoji_of(pack, round_).caption} {free}".strip()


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
            row = records[first : first + _IN_ROW]
            x = flow.middle - len(row) * _PITCH // 2
            for record in reversed(row) if flow.frame.right_to_left else row:
                flow.frame.picture(x, flow.y + 1, SIDE, SIDE, Emoji(record).paint)
                x += _PITCH
