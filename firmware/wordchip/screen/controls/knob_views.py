"""The picker, the calendar and "How to play" for a knob."""

from wordchip.screen.controls.calendar_views import StepCalendar
from wordchip.screen.controls.step_picker import StepPicker

if False:
    from wordchip.screen.input.events import Event
    from wordchip.screen.widgets.page import Context, Next
    from wordchip.screen.widgets.sheet import Flow


class KnobPicker(StepPicker):
    hints = ()


class KnobCalendar(StepCalendar):
    """Clockwise is later."""

    def press(self, event: "Event") -> "Next | None":
        if not event.step:
            return super().press(event)
        self._page.move(event.step)
        return None


def explain_knob(context: "Context", flow: "Flow") -> None:
    say = context.say
    flow.pair(say("how.turn"), say("how.next"))
    flow.pair(say("how.press"), say("how.pick"))
    flow.pair(say("how.hold"), say("how.delete"))
    flow.pair(say("how.press-turn"), say("key.menu"))
    flow.gap()
    flow.text(say("how.aim"))
