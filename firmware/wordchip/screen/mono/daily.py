"""The page that announces today's puzzle."""

from wordchip.rules.dates import format_date
from wordchip.screen.drawing.frame import CENTRE
from wordchip.screen.drawing.text import wrap
from wordchip.screen.mono.look import COLUMNS, LINE, TOP
from wordchip.screen.pages.daily import NewDailyPage

if False:
    from typing import Any


class MonoNewDaily(NewDailyPage):
    def draw(self, frame: "Any") -> None:
        if not frame.part():
            return
        game, say = self._context.game, self._context.say
        frame.header(format_date(game.clock.today() or 0))
        frame.button(frame.width, 0, say("key.play"))
        streak = game.calendar.streaks()[0]
        texts = (
            say("daily.new"),
            game.pack.title,
            say("daily.streak", count=streak) if streak else "",
        )
        lines = [line for text in texts for line in wrap(text, COLUMNS)]
        y = (TOP + frame.height - len(lines) * LINE) // 2
        for index, line in enumerate(lines):
            frame.text(frame.width // 2, y + index * LINE, line, align=CENTRE)
