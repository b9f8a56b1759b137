"""The end of a round, and the player's record."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.game.game import Game
from wordchip.messages.phrases import round_name
from wordchip.rules.dates import format_date
from wordchip.rules.round import DAILY
from wordchip.rules.scoring import PLACED
from wordchip.screen import routes
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE
from wordchip.screen.widgets.page import REDRAW, Context, Next, go_to
from wordchip.screen.widgets.sheet import Flow, Sheet

_BARS_KEPT_TOGETHER = const(7)
_COUNT_EVERY_MS = const(30_000)


class ResultPage(Sheet):
    select_label = "key.new"
    menu_label = "key.close"
    onward_label = "key.share"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._minutes_left = context.game.minutes_to_next_daily()
        self._counted_at = context.game.clock.ticks()

    def tick(self, now: int) -> Next | None:
        if self._minutes_left is None or elapsed(now, self._counted_at) < _COUNT_EVERY_MS:
            return None
        self._minutes_left, self._counted_at = self.context.game.minutes_to_next_daily(), now
        self.refresh()
        return REDRAW

    def title(self) -> str:
        round_ = self.context.game.round
        if round_.dated:  # a name and a date are too long together
            return format_date(round_.number)
        return self.context.catalogue.say(round_name(round_))

    def select(self) -> Next | None:
        self.context.game.next_round()
        return None

    def onward(self) -> Next:
        return go_to(routes.SHARE)

    def fill(self, flow: Flow) -> None:
        game, say = self.context.game, self.context.say
        round_, answer = game.round, game.round.solution
        key = "result.won" if round_.won else "result.gave-up" if round_.given_up else "result.lost"
        verdict = say(key, count=len(round_.rows))
        flow.text(verdict, style.GOOD if round_.won else style.ALERT, CENTRE, style.TITLE)
        flow.gap()
        looks = [PLACED if round_.won else style.TYPED] * round_.size
        flow.tiles(round_.shape, answer.letters, looks)
        if answer.spelling != game.pack.alphabet.decode(answer.letters, round_.shape):
            flow.text(answer.spelling, align=CENTRE)
        flow.text(round_.clue, style.FAINT, CENTRE)
        flow.gap()
        if round_.counted:
            stats = game.stats()
            if round_.kind == DAILY:
                flow.pair(say("record.daily-streak"), str(stats.daily_streak(game.clock.today())))
            else:
                flow.pair(say("record.streak"), str(stats.streak))
            if self._minutes_left is not None:
                hours, minutes = divmod(self._minutes_left, 60)
                wait = say("result.wait", hours=hours, minutes=f"{minutes:02}")
                flow.pair(say("result.next-daily"), wait, style.NEAR)
            flow.pair(say("record.won"), say("record.won-of", won=stats.won, played=stats.played))
            flow.gap(3)
            _histogram(game, flow)
        else:
            flow.text(say("result.uncounted"), style.FAINT, CENTRE)


class StatisticsPage(Sheet):
    def title(self) -> str:
        return self.context.say("menu.statistics")

    def fill(self, flow: Flow) -> None:
        game, say = self.context.game, self.context.say
        stats, title = game.stats(), game.pack.title
        if not game.pack.is_themed:
            title = say("record.pack", title=title, count=game.round.length)
        flow.text(title, style.NEAR)
        best = "  " + say("record.best")
        flow.pair(say("record.played"), str(stats.played))
        flow.pair(say("record.won"), f"{stats.won} ({stats.percent_won()}%)")
        flow.pair(say("record.streak"), str(stats.streak))
        flow.pair(best, str(stats.best_streak))
        flow.pair(say("record.daily-streak"), str(stats.daily_streak(game.clock.today())))
        flow.pair(best, str(stats.best_daily_streak))
        flow.gap()
        _histogram(game, flow)


def _histogram(game: Game, flow: Flow) -> None:
    round_ = game.round
    bars = game.stats().histogram(round_.tries)
    flow.keep_together(min(len(bars), _BARS_KEPT_TOGETHER) * style.LINE_HEIGHTS[style.TEXT])
    for index, wins in enumerate(bars):
        latest = round_.won and round_.counted and index + 1 == len(round_.rows)
        flow.bar(str(index + 1), wins, max(1, max(bars)), style.GOOD if latest else style.LINE)
