"""A finished round, try by try, beside the solver's play."""

from wordchip import const
from wordchip.screen.drawing import style
from wordchip.screen.widgets.page import Context
from wordchip.screen.widgets.sheet import Flow, Sheet

if False:
    from wordchip.solver.review import Step

_ROW = const(19)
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
