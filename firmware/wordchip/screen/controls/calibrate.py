"""Four crosses to tap. It reads the panel's own numbers, so it works however far off they are."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.drawing.text import columns_in, wrap
from wordchip.screen.input.touch import CALIBRATION, Calibration
from wordchip.screen.widgets.page import CLOSE, Context, Next, Page

if False:
    from typing import Any

    from wordchip.hardware.touch import Tap

INSET = 24  # of each cross from the two nearest edges

_CROSSES = const(4)  # clockwise from the top left
_ARM = const(11)
_LEAST_SPAN = const(600)  # between the readings at opposite sides
_MOST_ERROR = const(8)  # pixels
_TIMEOUT_MS = const(30_000)


class CalibratePage(Page):
    stays_open = takes_any_event = True

    def __init__(self, context: Context) -> None:
        self._context = context
        self._taps: list[Tap] = []
        self._has_failed = False
        self._last_seen = context.game.clock.ticks()

    def press(self, touch: "Any") -> Next | None:
        self._last_seen = self._context.game.clock.ticks()
        self._taps.append(touch.tap)
        if len(self._taps) < _CROSSES:
            return None
        calibration, self._taps = self._work_out(), []
        if not calibration:
            self._has_failed = True
            return None
        self._context.game.change(CALIBRATION, str(calibration))
        return CLOSE

    def tick(self, now: int) -> Next | None:
        return CLOSE if elapsed(now, self._last_seen) > _TIMEOUT_MS else None

    def draw(self, frame: Frame) -> None:
        say, done = self._context.say, len(self._taps)
        middle, y = frame.width // 2, frame.height // 2 - 20
        if frame.part(self._has_failed):
            for key in ("calibrate.again", "calibrate.tap")[not self._has_failed :]:
                for line in wrap(say(key), columns_in(frame.width - 2 * style.MARGIN)):
                    frame.text(middle, y, line, align=CENTRE)
                    y += style.LINE_HEIGHTS[style.TEXT]
        for cross in range(_CROSSES):  # a part each, so that the space between is not sent again
            if frame.part(cross == done) and cross == done:
                x, y = self._x_of(cross), self._y_of(cross)
                frame.box(x - _ARM, y - 1, 2 * _ARM + 1, 3, style.NEAR)
                frame.box(x - 1, y - _ARM, 3, 2 * _ARM + 1, style.NEAR)

    def _x_of(self, cross: int) -> int:
        return self._context.width - INSET if cross in (1, 2) else INSET

    def _y_of(self, cross: int) -> int:
        return self._context.height - INSET if cross in (2, 3) else INSET

    def _work_out(self) -> Calibration | None:
        """None unless the four taps make a rectangle."""
        taps, width, height = self._taps, self._context.width, self._context.height
        swapped = abs(taps[1].y - taps[0].y) > abs(taps[1].x - taps[0].x)
        across = [tap.y if swapped else tap.x for tap in taps]
        down = [tap.x if swapped else tap.y for tap in taps]
        left, right = _edges((across[0] + across[3]) // 2, (across[1] + across[2]) // 2, width)
        top, bottom = _edges((down[0] + down[1]) // 2, (down[2] + down[3]) // 2, height)
        if min(abs(right - left), abs(bottom - top)) < _LEAST_SPAN:
            return None
        calibration = Calibration(int(swapped), left, right, top, bottom)
        for cross, tap in enumerate(taps):
            off_x = abs(calibration.x_of(tap, width) - self._x_of(cross))
            if max(off_x, abs(calibration.y_of(tap, height) - self._y_of(cross))) > _MOST_ERROR:
                return None
        return calibration


def toggle(context: Context, shown: Page) -> Page | Next:
    """The button that starts a calibration also ends one."""
    return CLOSE if isinstance(shown, CalibratePage) else CalibratePage(context)


def _edges(first: int, second: int, size: int) -> tuple[int, int]:
    """The readings at two opposite edges, from those at the crosses beside them."""
    beyond = (second - first) * INSET // (size - 2 * INSET)
    return first - beyond, second + beyond
