"""A month of dailies. The board's controls bring the way to choose a day."""

from wordchip import const
from wordchip.game.calendar import LOST, MISSED, OPEN, TO_COME, UNDER_WAY, WON
from wordchip.loader import load
from wordchip.messages.weekdays import weekday_of
from wordchip.rules.dates import date_of, format_date
from wordchip.screen import routes
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, RIGHT
from wordchip.screen.drawing.style import BAR_HEIGHT, MARGIN
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import Page, go_to

if False:
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.input.events import Event
    from wordchip.screen.widgets.page import Context, Next

WEEK = 7
_MOST_WEEKS = const(6)
_LINE = const(14)
_LEGEND_LINE = const(15)
_NARROWEST_DAY = const(19)
_LARGE_DAY = const(32)
_TALLEST_DAY = const(36)
_LEGEND = (WON, LOST, UNDER_WAY, MISSED)
# Fill, border, ink and radius. Won is a square, lost a hollow frame, begun a disc, and missed
# has no shape, so that they differ without colour.
_LOOKS = {
    WON: (style.GOOD, style.GOOD, style.PAPER, 2),
    LOST: (style.PAPER, style.ALERT, style.ALERT, 2),
    UNDER_WAY: (style.NEAR, style.NEAR, style.PAPER, 99),
    MISSED: (style.PAPER, style.PAPER, style.FAINT, 0),
    OPEN: (style.LINE, style.LINE, style.INK, 2),
    TO_COME: (style.PAPER, style.PAPER, style.LINE, 0),
}


def open_calendar(context: "Context") -> "Next | Page":
    """Asks first for the date, if that is unknown."""
    today = context.game.clock.today()
    if today is None:
        return go_to(routes.WITH_DATE, lambda: go_to(routes.CALENDAR))
    return CalendarPage(context, today)


class CalendarPage(Page):
    takes_any_event = True
    outlives_choice = False

    def __init__(self, context: "Context", day: int) -> None:
        self.context = context
        self.day = day  # the chosen one
        self._states: list[str] = []
        self._first = 0  # of the month that they are of
        self._edition = 0
        width, floor = context.width, context.height - context.controls.bar_height
        self._is_wide = 2 * width > 3 * context.height
        self._pitch = max(_NARROWEST_DAY, width // 13) if self._is_wide else width // WEEK
        self._left = 0 if self._is_wide else (width - WEEK * self._pitch) // 2
        self._top = _LINE if self._is_wide else BAR_HEIGHT + 2 + _LINE
        self._legend_columns = 2 if width >= 240 and not self._is_wide else 1
        below = 0 if self._is_wide else _LINE + len(_LEGEND) // self._legend_columns * _LEGEND_LINE
        self._height = min((floor - self._top - below - 2) // _MOST_WEEKS, _TALLEST_DAY)
        self.view = load(context.controls.calendar_view)(self)

    def move(self, days: int) -> None:
        """No further than today, nor than the first daily."""
        self.day = max(1, min(self.day + days, self.context.game.clock.today() or self.day))

    def turn(self, months: int) -> None:
        """To the end of the month before, or the start of the next."""
        before = date_of(self.day)[2]
        self.move(-before if months < 0 else len(self._month()) + 1 - before)

    def open_day(self) -> None:
        self.context.game.dealer.daily(self.day)

    def day_at(self, x: int, y: int) -> int | None:
        """Unless it is still to come."""
        states = self._month()
        column, week = (x - self._left) // self._pitch, (y - self._top) // self._height
        index = week * WEEK + column - weekday_of(self._first)
        is_day = 0 <= column < WEEK and 0 <= index < len(states) and states[index] != TO_COME
        return self._first + index if is_day else None

    def corner_of(self, day: int) -> tuple[int, int]:
        week, column = divmod(day - self._first + weekday_of(self._first), WEEK)
        return self._left + column * self._pitch, self._top + week * self._height

    def press(self, event: "Event") -> "Next | None":
        return self.view.press(event)

    def refresh(self) -> None:
        self._states = []

    def draw(self, frame: "Frame") -> None:
        states = self._month()
        if frame.part(self._edition):
            self._draw_surroundings(frame)
        self.view.draw(frame)
        if frame.part(self._edition):
            for index, state in enumerate(states):
                x, y = self.corner_of(self._first + index)
                inset = 1 if self._pitch < _LARGE_DAY else 2
                width, height = self._pitch - 2 * inset, self._height - 2 * inset
                fill, _, ink, _ = _LOOKS[state]
                if state not in (MISSED, TO_COME):
                    frame.add(x + inset, y + inset, width, height, style.look(*_LOOKS[state]), None)
                y += (self._height - _LINE + 1) // 2
                frame.text(x + self._pitch // 2, y, str(index + 1), ink, fill, align=CENTRE)

    def draw_cursor(self, frame: "Frame") -> None:
        if frame.part(self.day):
            x, y = self.corner_of(self.day)
            frame.box(x, y, self._pitch, self._height, style.INK)
            frame.box(x + 1, y + 1, self._pitch - 2, self._height - 2, style.PAPER)

    def _month(self) -> list[str]:
        if not 0 <= self.day - self._first < len(self._states):
            year, month, day = date_of(self.day)
            self._states = self.context.game.calendar.month(year, month)
            self._first = self.day + 1 - day
            self._edition += 1
        return self._states

    def _draw_surroundings(self, frame: "Frame") -> None:
        say, month = self.context.say, format_date(self._first)[:7]
        for column, name in enumerate(say("calendar.weekdays").split()):
            x = self._left + column * self._pitch + self._pitch // 2
            frame.text(x, self._top - _LINE, name, style.FAINT, align=CENTRE)
        left, y = MARGIN, self._top + _MOST_WEEKS * self._height + 1
        if self._is_wide:
            left, y = WEEK * self._pitch + MARGIN, 2 * _LINE
            frame.text(left, 0, month, size=style.TITLE)
        else:
            bars.header(frame, month)
        frame.text(left, y, say("record.streak"), style.FAINT)
        streak = self.context.game.calendar.streaks()[0]
        frame.text(frame.width - MARGIN, y, str(streak), style.NEAR, align=RIGHT)
        for index, state in enumerate(_LEGEND):
            line, column = divmod(index, self._legend_columns)
            x, top = left + column * frame.width // 2, y + _LINE + line * _LEGEND_LINE
            if state == MISSED:
                frame.text(x + 2, top, "1", style.FAINT)
            else:
                frame.add(x, top + 2, 11, 11, style.look(*_LOOKS[state]), None)
            frame.text(x + 16, top, say("day." + state))
