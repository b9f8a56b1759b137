"""A picker whose numbers are stepped through, one after another."""

from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.input.events import SELECT, Event
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import CLOSE, Next

if False:
    from wordchip.screen.widgets.picker import Picker


class StepPicker:
    hints: "tuple[str, ...]" = ("picker.less", "picker.undo")

    def __init__(self, picker: "Picker") -> None:
        self._picker = picker
        self._presses = 0

    def press(self, event: Event) -> Next | None:
        self._presses += 1
        return self._take(event)

    def draw(self, frame: Frame) -> None:
        picker = self._picker
        say, field = picker.context.say, picker.fields[picker.at]
        middle, y = frame.width // 2, frame.height // 2 - 24
        if frame.part():
            bars.header(frame, say(picker.title))
            for line, hint in enumerate(self.hints):
                frame.text(middle, y + 36 + 14 * line, say(hint), style.FAINT, align=CENTRE)
        if frame.part(field.name):
            frame.text(middle, y - 19, say(field.name), align=CENTRE)
        if frame.part(self._presses):
            self._draw_numbers(frame, y)
        left, right = self._labels()
        if frame.part(right):
            bars.labels(frame, left and say(left), say(right), say("key.close"))

    def _take(self, event: Event) -> Next | None:
        picker = self._picker
        if event.step:
            picker.fields[picker.at].move(event.step)
        elif event.kind != SELECT:
            if not picker.at:
                return CLOSE
            picker.at -= 1
        elif picker.at < len(picker.fields) - 1:
            picker.at += 1
        else:
            return picker.finish()
        return None

    def _labels(self) -> tuple[str, str]:
        is_last = self._picker.at == len(self._picker.fields) - 1
        return "key.next", "key.ok" if is_last else "key.pick"

    def _draw_numbers(self, frame: Frame, y: int) -> None:
        texts = [field.digits for field in self._picker.fields]
        widths = [len(text) * style.CHARACTER_WIDTHS[style.TITLE] + 7 for text in texts]
        x = (frame.width - sum(widths)) // 2 + 1
        for index, text in enumerate(texts):
            is_at = index == self._picker.at
            ink, behind = (style.PAPER, style.INK) if is_at else (style.INK, style.CARD)
            frame.box(x, y, widths[index] - 2, 27, behind, 4)
            frame.text(x + 2, y + 2, text, ink, behind, style.TITLE)
            x += widths[index]
