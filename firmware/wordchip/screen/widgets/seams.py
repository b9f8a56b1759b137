"""What the pages ask of a display and a style of control. Only the type checker reads this."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from wordchip.loader import Entry
from wordchip.rules.round import Round
from wordchip.screen.drawing.frame import Frame
from wordchip.screen.input.events import Event
from wordchip.screen.widgets.page import Context, Next, Page, Route


class View(Protocol):
    """How one style of control shows a menu, a picker or the calendar, and works it."""

    def draw(self, frame: Frame) -> None: ...
    def press(self, event: Event) -> Next | None: ...


class EventSource(Protocol):
    @property
    def wait_ms(self) -> int:
        """How long it can go unasked."""

    def take(self) -> Sequence[Event]:
        """The events since the last call. With none, it allocates nothing."""


class Display(Protocol):
    """Paints frames, and sends them to one kind of panel."""

    frame_kind: type[Frame]
    painter: Any

    def send_all(self, frame: Any) -> None: ...
    def send_changes(self, frame: Any) -> None: ...


class Controls(Protocol):
    """All that differs from one input to another, and how pages are laid out for it."""

    bar_height: int  # of the bar that says what can be done
    menu_view: Entry[Callable[[Any], View]]
    picker_view: Entry[Callable[[Any], View]]
    calendar_view: Entry[Callable[[Any], View]]
    explain: Entry[Callable[[Context, Any], None]]  # adds the controls to "How to play"
    flow: Entry[Any] | None  # lays sheets out, in place of `Flow`
    own_routes: Mapping[Route, Route]  # pages that take the place of the usual ones
    own_settings: tuple[str, ...]  # the switches that only this style has
    screen_menu: Route | None  # for a panel that needs corrections

    @property
    def input(self) -> EventSource: ...
    def play_page(
        self, context: Context, round_: Round, submit: Callable[[bytes], Next | None], title: str
    ) -> Any:
        """The game screen: a PlayPage."""

    def press(self, page: Page, event: Event) -> Next | None:
        """Hand an event to a page."""

    def draw(self, page: Page, frame: Frame) -> None: ...
    def draw_labels(self, frame: Frame, left: str, right: str, both: str) -> None:
        """Say what NEXT, SELECT and MENU do."""
