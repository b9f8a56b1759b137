"""The marks and the controls."""

from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.screen.drawing.style import FAINT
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
        if self.context.input_kind == "touch":
            flow.text(say("how.aim"))
            flow.gap()
            flow.text(say("how.calibrate"), FAINT)
        elif self.context.input_kind == "keyboard":
            flow.text(say("how.aim-by-keys"))
            flow.pair("enter", say("how.guess"))
            flow.pair("del", say("how.delete"))
            flow.pair("?", say("menu.summary"))
            flow.pair("tab", say("how.more-letters"))
            flow.pair("esc", say("key.menu"))
        else:
            flow.pair(say("how.left"), say("how.next"))
            flow.pair(say("how.right"), say("how.pick"))
            flow.pair(say("how.hold-left"), say("how.back"))
            flow.pair(say("how.hold-right"), say("how.delete"))
            flow.pair(say("how.both"), say("key.menu"))
            flow.gap()
            flow.text(say("how.aim"))
