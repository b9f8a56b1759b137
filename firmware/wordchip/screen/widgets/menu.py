"""A list to choose from. The board's controls bring the view that shows it."""

from wordchip.loader import load
from wordchip.screen.drawing import style
from wordchip.screen.drawing.text import columns_in, wrap
from wordchip.screen.widgets.page import CLOSE, Page, go_to

if False:
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.input.events import Event
    from wordchip.screen.widgets.page import Action, Context, Next, Route


class Item:
    def __init__(self, label: str, action: "Action | Route", value: str = "") -> None:
        self.label = label
        self.value = value  # shown on the right
        self._action = action

    def choose(self) -> "Next | None":
        return go_to(self._action) if isinstance(self._action, str) else self._action()


class Menu(Page):
    """A subclass gives `make_items`, which is called again whenever the game has changed."""

    takes_any_event = True
    outlives_choice = False

    def __init__(self, context: "Context", title: str, remark: str = "") -> None:
        """Both are messages' keys. `remark` stands below a short list."""
        self.context = context
        self.title = title
        self.chosen = 0
        self.edition = 0  # counts the times that the items were made
        self.remark = remark
        self._items: list[Item] = []
        self.view = load(context.controls.menu_view)(self)

    def make_items(self) -> list[Item]:
        return []

    @property
    def items(self) -> list[Item]:
        if not self._items:
            self._items = self.make_items()
            self.edition += 1
            self.chosen = min(self.chosen, len(self._items) - 1)  # the console can shorten them
        return self._items

    def refresh(self) -> None:
        self._items = []

    def press(self, event: "Event") -> "Next | None":
        return self.view.press(event)

    def draw(self, frame: "Frame") -> None:
        self.view.draw(frame)

    def draw_remark(self, frame: "Frame") -> None:
        if self.remark:
            lines = wrap(self.context.say(self.remark), columns_in(frame.width - 2 * style.MARGIN))
            height = style.LINE_HEIGHTS[style.TEXT]
            top = frame.floor - style.BAR_HEIGHT - len(lines) * height
            for index, line in enumerate(lines):
                frame.text(style.MARGIN, top + index * height, line, style.FAINT)


class Confirm(Menu):
    def __init__(
        self, context: "Context", question: str, action: "Action", remark: str = ""
    ) -> None:
        super().__init__(context, question, remark)
        self._action = action

    def make_items(self) -> list[Item]:
        say = self.context.say
        return [Item(say("ask.no"), lambda: CLOSE), Item(say("ask.yes"), self._action)]
