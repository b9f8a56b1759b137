"""All that the marks have told so far."""

from wordchip import const
from wordchip.pack.emoji import ShownEmoji
from wordchip.rules.round import TEXT_CLUE
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.screen.drawing import style
from wordchip.screen.widgets.sheet import Flow, Sheet

_SMALL = const(19)  # a row's height where many are shown
_LOOSE_IN_ROW = const(8)


class SummaryPage(Sheet):
    def title(self) -> str:
        return self.context.say("menu.summary")

    def fill(self, flow: Flow) -> None:
        round_, say = self.context.game.round, self.context.say
        shape, placed = round_.shape, round_.grid.clues.placed
        if round_.emoji and (caption := ShownEmoji(self.context.game.pack, round_).caption):
            flow.text(caption, style.NEAR)
        if round_.clue_is_free and round_.clue:
            flow.text(round_.clue, style.NEAR)
            flow.gap()
        flow.text(say("known.placed"), style.FAINT)
        flow.tiles(shape, placed, [style.EMPTY if letter is None else PLACED for letter in placed])
        _loose_letters(flow, say("known.elsewhere"), round_.grid.clues.elsewhere(), ELSEWHERE)
        _loose_letters(flow, say("known.absent"), round_.grid.clues.absent(), ABSENT)
        if round_.grid.rows:
            flow.gap()
            flow.keep_together(min(4, len(round_.grid.rows) + 1 + len(shape) // 6) * _SMALL)
            flow.text(say("known.tries"), style.FAINT)
        for row in round_.grid.rows:
            if row.hint == TEXT_CLUE:
                flow.text(round_.clue, style.NEAR)
            else:
                flow.tiles(shape, *row.tiles(round_.size), height=_SMALL)


def _loose_letters(flow: Flow, title: str, letters: bytes, mark: str) -> None:
    flow.gap()
    flow.keep_together(2 * _SMALL)
    flow.text(title if letters else title + ": -", style.FAINT)
    for start in range(0, len(letters), _LOOSE_IN_ROW):
        flow.loose_tiles(letters[start : start + _LOOSE_IN_ROW], mark, _SMALL)
