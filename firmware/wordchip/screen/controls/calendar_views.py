"""How each style of control chooses a day in the calendar."""

from wordchip.screen.input.events import (
    BACKSPACE,
    DOWN,
    ENTER,
    LEFT_ARROW,
    NEXT,
    RIGHT_ARROW,
    SELECT,
    TAB,
    TOUCH,
    UP,
)
from wordchip.screen.pages.calendar import WEEK
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import CLOSE

if False:
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.input.events import Event
    from wordchip.screen.pages.calendar import CalendarPage
    from wordchip.screen.widgets.page import Next


class StepCalendar:
    """It opens on today, so the next day to look at is the one before."""

    left_label = "<"

    def __init__(self, page: "CalendarPage") -> None:
        self._page = page

    def press(self, event: "Event") -> "Next | None":
        if event.step:
            self._page.move(-event.step)
        elif event.kind == SELECT:
            self._page.open_day()
        else:
            return CLOSE
        return None

    def draw(self, frame: "Frame") -> None:
        say = self._page.context.say
        if frame.part(self._page.context.catalogue):
            bars.labels(frame, self.left_label, say("key.play"), say("key.close"))
        self._page.draw_cursor(frame)


class KeyCalendar(StepCalendar):
    left_label = ""

    def press(self, event: "Event") -> "Next | None":
        page, code = self._page, event.code
        if code == ENTER:
            page.open_day()
        elif code == TAB:
            page.turn(-1)
        else:
            page.move({LEFT_ARROW: -1, RIGHT_ARROW: 1, UP: -WEEK, DOWN: WEEK}.get(code, 0))
        return CLOSE if code == BACKSPACE else None


class TouchCalendar(StepCalendar):
    def press(self, event: "Event") -> "Next | None":
        page = self._page
        if event.kind != TOUCH:
            page.turn(-1 if event.kind == NEXT else 1)
        elif day := page.day_at(event.x, event.y):
            page.day = day
            page.open_day()
        return None

    def draw(self, frame: "Frame") -> None:
        if frame.part(self._page.context.catalogue):
            bars.labels(frame, "<", ">", self._page.context.say("key.close"))
