"""The way to today's puzzle, and the page that announces it."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.rules.dates import format_date
from wordchip.screen import routes
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.drawing.text import columns_in, wrap
from wordchip.screen.input.events import SELECT, Event
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import CLOSE, Context, Next, Page, go_to

_UNSEEN_MS = const(600)  # a press this soon was meant for the page that it covered


def play_daily(context: Context) -> Next | None:
    """Asks first for the date if that is unknown, and before an older daily is lost."""
    if context.game.clock.today() is not None:
        return _start(context)
    return go_to(routes.WITH_DATE, lambda: _start(context))


def _start(context: Context) -> Next | None:
    game = context.game
    if game.daily_drops_one():
        return go_to(routes.CONFIRM, "ask.lose-daily", game.daily, "ask.why-daily")
    game.daily()
    return None


class NewDailyPage(Page):
    def __init__(self, context: Context, interrupts: bool) -> None:
        self._context = context
        self._came_at = context.game.clock.ticks() if interrupts else None

    def press(self, event: Event) -> Next | None:
        if self._came_at is not None and elapsed(event.time, self._came_at) < _UNSEEN_MS:
            return None
        if event.kind == SELECT:
            return Next(close=True, then=lambda: play_daily(self._context))
        self._context.game.put_off_daily()
        return CLOSE

    def draw(self, frame: Frame) -> None:
        if not frame.part():
            return
        game, say = self._context.game, self._context.say
        today = game.clock.today() or 0
        streak = game.daily_streak()
        bars.header(frame, format_date(today))
        title = wrap(say("daily.new"), columns_in(frame.width, style.TITLE))
        middle, y = frame.width // 2, frame.height // 2 - 12 * len(title) - 20
        for line in title:
            frame.text(middle, y, line, style.GOOD, size=style.TITLE, align=CENTRE)
            y += style.LINE_HEIGHTS[style.TITLE]
        record = say("daily.streak", count=streak) if streak else ""
        for remark, color in ((game.pack.title, style.FAINT), (record, style.NEAR)):
            y += 6
            for line in wrap(remark, columns_in(frame.width - 2 * style.MARGIN)):
                frame.text(middle, y, line, color, align=CENTRE)
                y += style.LINE_HEIGHTS[style.TEXT]
        bars.labels(frame, say("key.later"), say("key.play"))
