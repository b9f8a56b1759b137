"""A month of dailies as shapes, with the chosen day described in words beside it."""

from wordchip import const
from wordchip.game.calendar import LOST, MISSED, OPEN, TO_COME, UNDER_WAY, WON
from wordchip.rules.dates import format_date
from wordchip.screen.drawing.frame import RIGHT
from wordchip.screen.drawing.style import INK
from wordchip.screen.drawing.text import wrap
from wordchip.screen.mono.look import LINE, OUTLINE, RING, SOLID
from wordchip.screen.pages.calendar import CalendarPage, open_calendar

if False:
    from typing import Any

    from wordchip.screen.mono.look import MonoFrame
    from wordchip.screen.widgets.page import Context, Next, Page

_PITCH = const(9)
_WORDS_LEFT = const(68)
_COLUMNS = const(10)
_SHAPES = {WON: SOLID, LOST: OUTLINE, UNDER_WAY: RING}


def open_mono_calendar(context: "Context") -> "Next | Page":
    today = context.game.clock.today()
    return open_calendar(context) if today is None else MonoCalendar(context, today)


class MonoCalendar(CalendarPage):
    def __init__(self, context: "Context", day: int) -> None:
        super().__init__(context, day)
        self._left, self._top = 0, LINE
        self._pitch = self._height = _PITCH

    def draw(self, frame: "Any") -> None:
        states, say = self._month(), self.context.say
        if frame.part(self._edition):
            for column, name in enumerate(say("calendar.weekdays").split()):
                frame.text(column * _PITCH + 2, 0, name[0])
            streak = self.context.game.calendar.streaks()[0]
            frame.text(_WORDS_LEFT, 32, say("record.streak"))
            frame.text(frame.width, 42, str(streak), align=RIGHT)
            frame.button(frame.width, frame.height - LINE, say("key.play"))
            for index, state in enumerate(states):
                self._draw_day(frame, self._first + index, state)
        if frame.part(self.day, self._edition):
            x, y = self.corner_of(self.day)
            frame.add(x, y, _PITCH, _PITCH, OUTLINE, None)
            frame.text(_WORDS_LEFT, 0, format_date(self.day))
            state = states[self.day - self._first]
            for line, text in enumerate(
                wrap("" if state == OPEN else say("day." + state), _COLUMNS)
            ):
                frame.text(_WORDS_LEFT, (line + 1) * LINE + 1, text)

    def _draw_day(self, frame: "MonoFrame", day: int, state: str) -> None:
        x, y = self.corner_of(day)
        if state in (MISSED, OPEN):
            frame.box(x + 4, y + 4, 1, 1, INK)
        elif state != TO_COME:
            frame.add(x + 2, y + 2, 5, 5, _SHAPES[state], None)
