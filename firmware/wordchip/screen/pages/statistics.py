"""The player's record in the series of the round."""

from wordchip import const
from wordchip.rules.round import CLASSIC
from wordchip.screen.drawing import style
from wordchip.screen.widgets.histogram import histogram, histogram_height
from wordchip.screen.widgets.sheet import Flow, Sheet

_KEPT_TOGETHER = const(98)  # seven bars


class StatisticsPage(Sheet):
    def title(self) -> str:
        return self.context.say("menu.statistics")

    def fill(self, flow: Flow) -> None:
        game, say = self.context.game, self.context.say
        round_, stats, title = game.round, game.results.stats(), game.pack.title
        streak, longest = game.calendar.streaks(round_.series)
        if not game.pack.is_themed:
            title = say("record.pack", title=title, count=round_.length)
        if round_.game != CLASSIC:
            title += ", " + say("rule." + round_.game)
        flow.text(title, style.NEAR)
        best = "  " + say("record.best")
        flow.pair(say("record.played"), str(stats.played))
        flow.pair(say("record.won"), f"{stats.won} ({stats.percent_won()}%)")
        flow.pair(say("record.streak"), str(stats.streak))
        flow.pair(best, str(stats.best_streak))
        flow.pair(say("record.daily-streak"), str(streak))
        flow.pair(best, str(max(streak, longest)))
        flow.gap()
        self._add_histogram(flow, stats.histogram(round_.bars))

    def _add_histogram(self, flow: Flow, wins: list[int]) -> None:
        round_ = self.context.game.round
        flow.keep_together(min(histogram_height(round_, wins), _KEPT_TOGETHER))
        histogram(flow, round_, wins)
