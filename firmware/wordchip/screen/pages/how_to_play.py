"""The marks and the controls."""

from wordchip.loader import load
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.screen.widgets.sheet import Flow, Sheet


class HowToPlayPage(Sheet):
    select_label = "key.play"

    def title(self) -> str:
        return self.context.say("menu.how-to-play")

    def fill(self, flow: Flow) -> None:
        say = self.context.say
        flow.legend(PLACED, say("how.placed"))
        flow.legend(ELSEWHERE, say("how.elsewhere"))
        flow.legend(ABSENT, say("how.absent"))
        flow.gap()
        load(self.context.controls.explain)(self.context, flow)
