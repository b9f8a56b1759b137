"""The marks and the buttons, on one page."""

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
        flow.pair(say("how.left"), say("how.next"))
        flow.pair(say("how.right"), say("how.pick"))
        flow.pair(say("how.hold-left"), say("how.back"))
        flow.pair(say("how.hold-right"), say("how.delete"))
        flow.pair(say("how.both"), say("key.menu"))
        flow.gap()
        flow.text(say("how.aim"))
