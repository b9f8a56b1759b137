"""All that the marks have told so far. Of several words, those still to find come first."""

from wordchip import const
from wordchip.pack.emoji import emoji_of
from wordchip.rules.round import TEXT_CLUE
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.screen.drawing import style
from wordchip.screen.widgets.sheet import Flow, Sheet

if False:
    from wordchip.rules.round import Grid

_FOUND_HEIGHT = const(42)  # a heading and the word
_WORD_HEIGHT = const(280)  # with its tries, which is enough to start a page
_SMALL = const(19)  # a row's height where many are shown
_LOOSE_IN_ROW = const(8)


class SummaryPage(Sheet):
    def title(self) -> str:
        return self.context.say("menu.summary")

    def fill(self, flow: Flow) -> None:
        round_, say = self.context.game.round, self.context.say
        if round_.emoji and (caption := emoji_of(self.context.game.pack, round_).caption):
            flow.text(caption, style.NEAR)
        if round_.clue_is_free and round_.clue:
            flow.text(round_.clue, style.NEAR)
            flow.gap()
        numbered = list(enumerate(round_.grids, 1))
        for number, grid in sorted(numbered, key=lambda pair: (pair[1].found, pair[0])):
            if len(numbered) > 1:
                flow.gap()
                flow.keep_together(_FOUND_HEIGHT if grid.found else _WORD_HEIGHT)
                flow.text(say("summary.word", number=number), style.NEAR)
            if len(numbered) > 1 and grid.found:
                flow.tiles(round_.shape, *grid.rows[-1].tiles(round_.size))
            else:
                self._fill_word(flow, grid)

    def _fill_word(self, flow: Flow, grid: "Grid") -> None:
        round_, say = self.context.game.round, self.context.say
        shape, placed = round_.shape, grid.clues.placed
        flow.text(say("known.placed"), style.FAINT)
        flow.tiles(shape, placed, [style.EMPTY if letter is None else PLACED for letter in placed])
        _loose_letters(flow, say("known.elsewhere"), grid.clues.elsewhere(), ELSEWHERE)
        _loose_letters(flow, say("known.absent"), grid.clues.absent(), ABSENT)
        if grid.rows:
            flow.gap()
            flow.keep_together(min(4, len(grid.rows) + 1 + len(shape) // 6) * _SMALL)
            flow.text(say("known.tries"), style.FAINT)
        for row in grid.rows:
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
