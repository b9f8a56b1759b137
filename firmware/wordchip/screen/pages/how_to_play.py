"""The marks and the controls."""

from wordchip.loader import load
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.screen.drawing import style
from wordchip.screen.widgets.sheet import Flow, Sheet


class HowToPlayPage(Sheet):
    select_label = "key.play"
    about_several = "how.several"

    def title(self) -> str:
        return self.context.say("menu.how-to-play")

    def fill(self, flow: Flow) -> None:
        say = self.context.say
        flow.legend(PLACED, say("how.placed"))
        flow.legend(ELSEWHERE, say("how.elsewhere"))
        flow.legend(ABSENT, say("how.absent"))
        flow.gap()
        round_ = self.context.game.round
        if round_.judge or len(round_.grids) > 1:
            flow.text(say("how.dodge" if round_.judge else self.about_several), style.NEAR)
            flow.gap()
        load(self.context.controls.explain)(self.context, flow)
