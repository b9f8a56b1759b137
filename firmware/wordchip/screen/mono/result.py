"""The end of a round: first the verdict, the word and the streak, and then all else."""

from wordchip.rules.scoring import PLACED
from wordchip.screen.drawing.frame import CENTRE
from wordchip.screen.pages.result import ResultPage

if False:
    from typing import Any


class MonoResult(ResultPage):
    def fill(self, flow: "Any") -> None:
        round_, say = self.context.game.round, self.context.say
        flow.text(say("result." + round_.outcome, count=round_.used), align=CENTRE)
        if len(round_.grids) > 1:
            flow.text(" ".join([answer.spelling for answer in round_.solutions]), align=CENTRE)
        else:
            flow.tiles(round_.shape, round_.solutions[0].letters, [PLACED] * round_.size)
        pairs = self._pairs()
        if self._cheer:
            flow.banner(say(self._cheer, count=self._streak))
        for name, value in pairs:
            flow.pair(name, value)
        if not pairs:
            flow.text(say("result.uncounted"), align=CENTRE)
        for text in self._remarks:
            flow.text(text)
        if round_.counted:
            flow.histogram(round_, self._wins)
