"""The player's record."""

from wordchip.screen.pages.statistics import StatisticsPage

if False:
    from typing import Any


class MonoStatistics(StatisticsPage):
    def _add_histogram(self, flow: "Any", wins: list[int]) -> None:
        flow.histogram(self.context.game.round, wins)
