"""Numbers side by side, each set in turn."""

from wordchip import const
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.input.events import (
    BACKSPACE,
    DOWN,
    ENTER,
    LEFT_ARROW,
    OTHER_KEY,
    SELECT,
    TOUCH,
    UP,
    Event,
)
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import CLOSE, Context, Next, Page

if False:
    from collections.abc import Callable
    from typing import Any

_STEP_HEIGHT = const(44)
_ABOVE_MIDDLE = const(10)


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

    def is_in_range(self) -> bool:
        return self._lowest <= self.value <= self._highest

    def clamp(self) -> None:
        self.value = min(max(self._lowest, self.value), self._highest)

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
        self.fields = fields
        self._done = done
        self._at = 0
        self._typed = b""  # digits, on a board with keys

    def press(self, event: Event) -> Next | None:
        if event.step:
            self.fields[self._at].move(event.step)
        elif event.kind != SELECT:
            if not self._at:
                return CLOSE
            self._at -= 1
        elif self._at < len(self.fields) - 1:
            self._at += 1
        else:
            return self._finish()
        return None

    def take_key(self, key: "Any") -> Next | None:
        fields = self.fields
        if key.code == ENTER:
            return self._finish()
        if key.code == BACKSPACE and not self._typed:
            return CLOSE
        if key.code == BACKSPACE or ord("0") <= key.code <= ord("9"):
            self._type(
                self._typed[:-1] if key.code == BACKSPACE else self._typed + bytes([key.code])
            )
        elif key.code in (UP, DOWN):
            self._typed = b""
            fields[self._at].move(-key.step)
        elif key.kind != OTHER_KEY or (self._typed and key.code == ord("-")):
            self._typed = b""
            self._at = (self._at + (-1 if key.code == LEFT_ARROW else 1)) % len(fields)
        return None

    def _type(self, digits: bytes) -> None:
        """Fields of one name are the digits of one number. Other fields fill one after another."""
        fields = self.fields
        if fields[0].name == fields[-1].name and len(fields) > 1:
            self._typed, self._at = digits[-len(fields) :], len(fields) - 1
            for field, digit in zip(fields, b"0" * (len(fields) - len(self._typed)) + self._typed):
                field.value = digit - ord("0")
            return
        field = fields[self._at]
        field.value, self._typed = int(digits.decode() or 0), digits
        if len(digits) == len(field.digits):
            self._typed, self._at = b"", min(self._at + 1, len(fields) - 1)

    def take_touch(self, touch: "Any") -> Next | None:
        if touch.kind != TOUCH:
            return self._finish() if touch.kind == SELECT else CLOSE
        middle = self._context.height // 2 - _ABOVE_MIDDLE
        for field in self.fields:
            is_on_field = 0 <= touch.x - self.touch_left(field) < _touch_width(field)
            if is_on_field and _STEP_HEIGHT // 3 < abs(touch.y - middle) < 2 * _STEP_HEIGHT:
                field.move(1 if touch.y < middle else -1)
        return None

    def touch_left(self, field: Field) -> int:
        widths = list(map(_touch_width, self.fields))
        return (self._context.width - sum(widths)) // 2 + sum(widths[: self.fields.index(field)])

    def draw_for_touch(self, frame: Frame) -> None:
        """Each number stands between a plus and a minus."""
        say, middle = self._context.say, frame.height // 2 - _ABOVE_MIDDLE
        top = middle - _STEP_HEIGHT - 20
        if frame.part():
            bars.header(frame, say(self._title))
            bars.labels(frame, say("option.back"), say("key.ok"), say("key.close"))
            names = [field.name for field in self.fields]
            names = names[:1] if names[0] == names[-1] else names
            frame.text(frame.width // 2, top - 22, " - ".join(map(say, names)), align=CENTRE)
        for field in self.fields:
            if frame.part(field.value):
                left, width = self.touch_left(field), _touch_width(field)
                x = left + width // 2
                frame.text(x, middle - 12, field.digits, size=style.TITLE, align=CENTRE)
                for sign, y in (("+", top), ("-", middle + 20)):
                    frame.box(left + 2, y, width - 4, _STEP_HEIGHT, style.LINE)
                    frame.text(x, y + 10, sign, style.INK, style.LINE, style.TITLE, CENTRE)

    def _finish(self) -> Next | None:
        for at, field in enumerate(self.fields):
            if not field.is_in_range():  # as a typed one may be
                field.clamp()
                self._at, self._typed = at, b""
                return None
        values = [field.value for field in self.fields]
        return Next(close=True, then=lambda: self._done(values))

    def draw(self, frame: Frame) -> None:
        say, field = self._context.say, self.fields[self._at]
        middle, y = frame.width // 2, frame.height // 2 - 24
        has_keys = self._context.input_kind == "keyboard"
        if frame.part():
            bars.header(frame, say(self._title))
            hints = ("picker.type",) if has_keys else ("picker.less", "picker.undo")
            for line, hint in enumerate(hints):
                frame.text(middle, y + 36 + 14 * line, say(hint), style.FAINT, align=CENTRE)
        if frame.part(field.name):
            frame.text(middle, y - 19, say(field.name), align=CENTRE)
        if frame.part((self._typed, self._at, field.value)):
            self._draw_numbers(frame, y)
        finishes = has_keys or field is self.fields[-1]
        if frame.part(finishes):
            right = say("key.ok" if finishes else "key.pick")
            bars.labels(frame, "" if has_keys else say("key.next"), right, say("key.close"))

    def _draw_numbers(self, frame: Frame, y: int) -> None:
        texts = [field.digits for field in self.fields]
        widths = [len(text) * style.CHARACTER_WIDTHS[style.TITLE] + 7 for text in texts]
        x = (frame.width - sum(widths)) // 2 + 1
        for index, text in enumerate(texts):
            ink, behind = (style.PAPER, style.INK) if index == self._at else (style.INK, style.CARD)
            frame.box(x, y, widths[index] - 2, 27, behind, 4)
            frame.text(x + 2, y + 2, text, ink, behind, style.TITLE)
            x += widths[index]


def _touch_width(field: Field) -> int:
    return len(field.digits) * style.CHARACTER_WIDTHS[style.TITLE] + 28
