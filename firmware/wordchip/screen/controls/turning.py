"""Steps through the eight ways in which a controller can lay a picture on its glass.

Some boards have a controller whose memory lies on its side, and show a garbled picture. Nothing
is saved until the owner taps the screen, so a slip of the button is over in a few seconds.
"""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.loader import on_demand
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE
from wordchip.screen.drawing.text import columns_in, wrap
from wordchip.screen.input.touch import TURN, TURNS, turn_for
from wordchip.screen.widgets.page import CLOSE, Next, Page

if False:
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.input.events import Event
    from wordchip.screen.widgets.page import Context

_TURN_PAGE = on_demand("screen.controls.turning:TurnPage")
_TIMEOUT_MS = const(15_000)


def turn_further(context: "Context", shown: Page) -> Next:
    turn = (turn_for(shown, context.game) + 1) % len(TURNS)
    return Next(close=hasattr(shown, "trial_turn"), route=_TURN_PAGE, arguments=(turn,))


class TurnPage(Page):
    stays_open = takes_any_event = True

    def __init__(self, context: "Context", turn: int) -> None:
        self.trial_turn = turn
        self._came_at = context.game.clock.ticks()
        self._context = context

    def press(self, event: "Event") -> Next:
        self._context.game.options.change(TURN, str(self.trial_turn))
        return CLOSE

    def tick(self, now: int) -> Next | None:
        return CLOSE if elapsed(now, self._came_at) > _TIMEOUT_MS else None

    def draw(self, frame: "Frame") -> None:
        if frame.part():
            frame.add(
                0, 0, frame.width, frame.height, style.look(style.PAPER, style.NEAR, 0, 0), None
            )
            middle, y = frame.width // 2, frame.height // 3
            count = f"{self.trial_turn + 1}/{len(TURNS)}"
            frame.text(middle, y, count, style.NEAR, size=style.TITLE, align=CENTRE)
            for line in wrap(self._context.say("screen.keep-turn"), columns_in(frame.width - 20)):
                frame.text(middle, y + 32, line, align=CENTRE)
                y += style.LINE_HEIGHTS[style.TEXT]
