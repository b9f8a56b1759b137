"""Numbers side by side. The board's controls bring the view that sets them."""

from wordchip.loader import load
from wordchip.screen.widgets.page import Next, Page

if False:
    from collections.abc import Callable

    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.input.events import Event
    from wordchip.screen.widgets.page import Context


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
    takes_any_event = True

    def __init__(
        self,
        context: "Context",
        title: str,
        fields: list[tuple[str, int, int, int]],
        done: "Callable[[list[int]], Next | None]",
    ) -> None:
        """Each of `fields` has the arguments of a Field."""
        self.context = context
        self.title = title
        self.fields = [Field(*field) for field in fields]
        self.at = 0  # the field that is being set
        self._done = done
        self.view = load(context.controls.picker_view)(self)

    def press(self, event: "Event") -> Next | None:
        return self.view.press(event)

    def draw(self, frame: "Frame") -> None:
        self.view.draw(frame)

    def finish(self) -> Next | None:
        for at, field in enumerate(self.fields):
            if not field.is_in_range():  # as a typed one may be
                field.clamp()
                self.at = at
                return None
        values = [field.value for field in self.fields]
        return Next(close=True, then=lambda: self._done(values))
