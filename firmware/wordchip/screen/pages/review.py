"""A finished round, try by try, beside the solver's play."""

from wordchip import const
from wordchip.screen.drawing import style
from wordchip.screen.widgets.page import Context
from wordchip.screen.widgets.sheet import Flow, Sheet
from wordchip.screen.widgets.word import letters_of, looks_of

if False:
    from wordchip.solver.review import Step

_ROW = const(19)


class ReviewPage(Sheet):
    def __init__(self, context: Context, steps: "list[Step]") -> None:
        super().__init__(context)
        self._steps = steps

    def title(self) -> str:
        return self.context.say("menu.review")

    def fill(self, flow: Flow) -> None:
        game, say = self.context.game, self.context.say
        shape, size = game.round.shape, game.round.size
        if not self._steps:
            flow.text(say("review.empty"))
        for row, step in zip(game.round.rows, self._steps):
            flow.keep_together(3 * _ROW)
            flow.tiles(shape, letters_of(row, size), looks_of(row, size), _ROW)
            flow.text(say("review.left", count=step.after, before=step.before))
            label, word = say("review.solver"), game.pack.alphabet.decode(step.suggestion, shape)
            if len(label) + 1 + len(word) <= flow.columns:
                flow.pair(label, word or "-", style.NEAR)
            else:
                flow.text(f"{label}: {word}", style.NEAR)
            flow.gap(3)
