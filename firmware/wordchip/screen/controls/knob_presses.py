"""Where a knob's events mean something else than two buttons' do."""

from wordchip.screen import routes
from wordchip.screen.input.events import BACK
from wordchip.screen.pages.play import PlayPage
from wordchip.screen.widgets.page import go_to

if False:
    from wordchip.screen.input.events import Event
    from wordchip.screen.widgets.page import Next, Page


def press_by_knob(page: "Page", event: "Event") -> "Next | None":
    """Held with nothing to delete, it opens the menu. Turning it leaves a full row alone."""
    if isinstance(page, PlayPage):
        if event.kind == BACK and not page.entry.letters:
            return go_to(routes.MAIN_MENU)
        if event.step and page.entry.is_full:
            return None
    return page.press(event)
