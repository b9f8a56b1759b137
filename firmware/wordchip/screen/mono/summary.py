"""All that is known, under the round's emoji, for which the game screen has no room."""

from wordchip.loader import load
from wordchip.screen.mono.note import PLACE_EMOJI
from wordchip.screen.pages.summary import SummaryPage

if False:
    from wordchip.screen.widgets.sheet import Flow


class MonoSummary(SummaryPage):
    def fill(self, flow: "Flow") -> None:
        if self.context.game.round.emoji:
            load(PLACE_EMOJI)(flow, self.context.game)
        super().fill(flow)
