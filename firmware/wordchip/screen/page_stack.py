"""The pages that are open over the game screen."""

from wordchip.loader import hold, let_go, load
from wordchip.screen.widgets.page import Page

if False:
    from wordchip.screen.widgets.page import Context, Next, Route


class PageStack:
    def __init__(self) -> None:
        self.pages: list[Page] = []

    def follow(
        self, route: "Route", context: "Context", arguments: "tuple[object, ...]"
    ) -> "Next | None":
        """Open the route's page, or else return what it says should come next."""
        found = load(route)(context, *arguments)
        if not isinstance(found, Page):
            return found
        self.pages.append(found)
        hold(found)
        return None

    def close(self) -> None:
        if self.pages:
            let_go(self.pages.pop())

    def close_all(self) -> None:
        while self.pages:
            self.close()
