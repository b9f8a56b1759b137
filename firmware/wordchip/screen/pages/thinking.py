"""Runs the solver a slice at a time, with a progress bar. Any press stops it."""

from wordchip.screen import routes
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import REDRAW, Context, Next, Page

if False:
    from collections.abc import Generator

    from wordchip.solver.review import Step


class ThinkingPage(Page):
    """It takes the menu's place, and starts once it is shown. By then the menu's code has gone."""

    busy = True

    def __init__(self, context: Context, work: "Generator[int, None, Next]") -> None:
        self._context = context
        self._work = work
        self._tenths = 0
        self._is_shown = False

    def tick(self, now: int) -> Next | None:
        if not self._is_shown:
            return None
        before = self._tenths
        try:
            self._tenths = next(self._work) // 10
        except StopIteration as finished:
            outcome: Next = finished.value
            return outcome
        return REDRAW if self._tenths != before else None

    def draw(self, frame: Frame) -> None:
        y, width, say = frame.height // 2, frame.width - 30, self._context.say
        if frame.part():
            self._is_shown = True
            thinking = say("solver.thinking")
            frame.text(
                frame.width // 2, y - min(30, y // 2), thinking, size=style.TITLE, align=CENTRE
            )
            bars.labels(frame, say("key.stop"), say("key.stop"))
        if frame.part(self._tenths):
            frame.box(15, y, width, 6, style.CARD)
            frame.box(15, y, width * self._tenths // 10, 6, style.GOOD)


def suggest(context: Context) -> Page:
    return ThinkingPage(context, _suggestion(context))


def review(context: Context) -> Page:
    return ThinkingPage(context, _review(context))


def _suggestion(context: Context) -> "Generator[int, None, Next]":
    advice = yield from context.game.helper.suggest()
    if not advice.guess:
        return Next(close_all=True, say=context.say("solver.nothing-fits"))
    remark = context.say("solver.pick", count=advice.remaining)
    return Next(close_all=True, spell=advice.guess, say=remark)


def _review(context: Context) -> "Generator[int, None, Next]":
    steps: list[Step] = []
    for part in context.game.helper.review():
        if isinstance(part, int):
            yield part
        else:
            steps.append(part)
    return Next(close=True, route=routes.REVIEW, arguments=(steps,))
