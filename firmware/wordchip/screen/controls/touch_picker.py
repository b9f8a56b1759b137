"""A picker in which each number stands between a plus and a minus."""

from wordchip import const
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.input.events import SELECT, TOUCH, Event
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import CLOSE, Next

if False:
    from wordchip.screen.widgets.picker import Field, Picker

_STEP_HEIGHT = const(44)
_ABOVE_MIDDLE = const(10)


class TouchPicker:
    def __init__(self, picker: "Picker") -> None:
        self._picker = picker

    def press(self, event: Event) -> Next | None:
        picker = self._picker
        if event.kind != TOUCH:
            return picker.finish() if event.kind == SELECT else CLOSE
        middle = picker.context.height // 2 - _ABOVE_MIDDLE
        for field in picker.fields:
            is_on_field = 0 <= event.x - self.left_of(field) < _width_of(field)
            if is_on_field and _STEP_HEIGHT // 3 < abs(event.y - middle) < 2 * _STEP_HEIGHT:
                field.move(1 if event.y < middle else -1)
        return None

    def left_of(self, field: "Field") -> int:
        fields = self._picker.fields
        widths = list(map(_width_of, fields))
        return (self._picker.context.width - sum(widths)) // 2 + sum(widths[: fields.index(field)])

    def draw(self, frame: Frame) -> None:
        picker = self._picker
        say, middle = picker.context.say, frame.height // 2 - _ABOVE_MIDDLE
        top = middle - _STEP_HEIGHT - 20
        if frame.part():
            bars.header(frame, say(picker.title))
            bars.labels(frame, say("option.back"), say("key.ok"), say("key.close"))
            names = [field.name for field in picker.fields]
            names = names[:1] if names[0] == names[-1] else names
            frame.text(frame.width // 2, top - 22, " - ".join(map(say, names)), align=CENTRE)
        for field in picker.fields:
            if frame.part(field.value):
                left, width = self.left_of(field), _width_of(field)
                x = left + width // 2
                frame.text(x, middle - 12, field.digits, size=style.TITLE, align=CENTRE)
                for sign, y in (("+", top), ("-", middle + 20)):
                    frame.box(left + 2, y, width - 4, _STEP_HEIGHT, style.LINE)
                    frame.text(x, y + 10, sign, style.INK, style.LINE, style.TITLE, CENTRE)


def _width_of(field: "Field") -> int:
    return len(field.digits) * style.CHARACTER_WIDTHS[style.TITLE] + 28
