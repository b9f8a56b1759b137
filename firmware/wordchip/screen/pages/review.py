"""A finished round, try by try, beside the solver's play."""

from wordchip import const
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE
from wordchip.screen.widgets.page import Context
from wordchip.screen.widgets.sheet import Flow, Sheet

if False:
    from wordchip.solver.review import Step

_ROW = const(19)
_LINE = const(14)
_STEP = const(92)  # a try's tiles and five lines


class ReviewPage(Sheet):
    def __init__(self, context: Context, steps: "list[Step]") -> None:
        super().__init__(context)
        self._steps = steps

    def title(self) -> str:
        return self.context.say("menu.review")

    def fill(self, flow: Flow) -> None:
        game, say = self.context.game, self.context.say
        shape, size, decode = game.round.shape, game.round.size, game.pack.alphabet.decode
        if not self._steps:
            flow.text(say("review.empty"))
        if len(game.round.grids) > 1:
            self._fill_by_word(flow)
            return
        for row, step in zip(game.round.grid.rows, self._steps):
            words = ", ".join(decode(word, shape) for word in step.words)
            flow.keep_together(_STEP)
            flow.tiles(shape, *row.tiles(size), height=_ROW)
            flow.text(say("review.left", count=step.after, before=step.before))
            if words:
                flow.text(words, style.FAINT)
            if step.skill is not None:
                flow.pair(say("review.skill"), str(step.skill))
                flow.pair(say("review.luck"), str(step.luck))
            label, word = say("review.solver"), decode(step.suggestion, shape)
            if len(word) <= flow.columns:
                flow.pair(label, word or "-", style.NEAR)
            else:
                flow.text(f"{label}: {word}", style.NEAR)
            flow.gap()
        if self._steps:
            flow.text(say("review.skill-means"), style.FAINT)
            flow.gap()
            flow.text(say("review.luck-means"), style.FAINT)

    def _fill_by_word(self, flow: Flow) -> None:
        """Each try, and under it how many answers it left for each word."""
        round_, frame = self.context.game.round, flow.frame
        if self._steps:
            flow.text(self.context.say("review.words"), style.FAINT)
        for step in self._steps:
            flow.keep_together(_ROW + 1 + _LINE)
            if step.guess:
                flow.tiles(round_.shape, step.guess, [style.TYPED] * round_.size, _ROW)
            else:
                flow.text(self.context.say("review.hint"), style.FAINT, CENTRE)
            if flow.place(_LINE):
                for word, left in enumerate(step.each):
                    x = (2 * word + 1) * frame.width // (2 * len(step.each))
                    color = style.INK if left else style.GOOD
                    frame.text(x, flow.y, str(left or "+"), color, align=CENTRE)
            flow.gap(3)
