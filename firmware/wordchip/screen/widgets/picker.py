"""Numbers side by side, each set in turn."""

from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.input.events import SELECT, Event
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import CLOSE, Context, Next, Page

if False:
    from collections.abc import Callable


class Field:
    def __init__(self, name: str, value: int, lowest: int, highest: int) -> None:
        """`name` is a message's key."""
        self.name = name
        self.value = value
        self._lowest = lowest
        self._highest = highest

    def move(self, step: int) -> None:
        choices = self._highest - self._lowest + 1
        self.value = self._lowest + (self.value + step - self._lowest) % choices

    @property
    def digits(self) -> str:
        """As many as the highest value has."""
        return f"{self.value:04}"[-len(str(self._highest)) :]


class Picker(Page):
    def __init__(
        self,
        context: Context,
        title: str,
        fields: list[Field],
        done: "Callable[[list[int]], Next | None]",
    ) -> None:
        self._context = context
        self._title = title
        self._fields = fields
        self._done = done
        self._at = 0

    def press(self, event: Event) -> Next | None:
        if event.step:
            self._fields[self._at].move(event.step)
        elif event.kind != SELECT:
            if not self._at:
                return CLOSE
            self._at -= 1
        elif self._at < len(self._fields) - 1:
            self._at += 1
        else:
            values = [field.value for field in self._fields]
            return Next(close=True, then=lambda: self._done(values))
        return None

    def draw(self, frame: Frame) -> None:
        say, field = self._context.say, self._fields[self._at]
        middle, y = frame.width // 2, frame.height // 2 - 24
        if frame.part():
            bars.header(frame, say(self._title))
            frame.text(middle, y + 36, say("picker.less"), style.FAINT, align=CENTRE)
            frame.text(middle, y + 50, say("picker.undo"), style.FAINT, align=CENTRE)
        if frame.part(field.name):
            frame.text(middle, y - 19, say(field.name), align=CENTRE)
        if frame.part(field.value << 4 | self._at):
            self._draw_numbers(frame, y)
        is_last = field is self._fields[-1]
        if frame.part(is_last):
            bars.labels(
                frame, say("key.next"), say("key.ok" if is_last else "key.pick"), say("key.close")
            )

    def _draw_numbers(self, frame: Frame, y: int) -> None:
        texts = [field.digits for field in self._fields]
        widths = [len(text) * style.CHARACTER_WIDTHS[style.TITLE] + 7 for text in texts]
        x = (frame.width - sum(widths)) // 2 + 1
        for index, text in enumerate(texts):
            ink, behind = (style.PAPER, style.INK) if index == self._at else (style.INK, style.CARD)
            frame.box(x, y, widths[index] - 2, 27, behind, 4)
            frame.text(x + 2, y + 2, text, ink, behind, style.TITLE)
            x += widths[index]
