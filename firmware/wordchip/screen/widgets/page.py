"""What every screen has in common. A page takes an event, and returns what happens next."""

from wordchip.rules.message import Message

if False:
    from collections.abc import Callable
    from typing import Any

    from wordchip.game.game import Game
    from wordchip.loader import Entry
    from wordchip.messages.catalogue import Catalogue
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.input.events import Event
    from wordchip.screen.widgets.seams import Controls

    Action = Callable[[], "Next | None"]
    Route = Entry[Callable[..., "Page | Next | None"]]

# Spelling and the menus use them, and should not wait for flash.
_KEPT_LABELS = ("key.next", "key.pick", "key.undo", "key.enter", "key.menu", "key.ok", "key.close")


class Context:
    """All that a page knows of the world: the game, the player's language and the controls."""

    layout: "Any" = None  # the game screen's latest GridLayout, which the next round may reuse

    def __init__(
        self, game: "Game", catalogue: "Catalogue", frame: "Frame", controls: "Controls"
    ) -> None:
        self.game = game
        self.width = frame.width
        self.height = frame.height
        self.controls = controls
        self.speak(catalogue)

    def speak(self, catalogue: "Catalogue") -> None:
        self.catalogue = catalogue
        self._labels = {key: catalogue.say(key) for key in _KEPT_LABELS}

    def say(self, key: str, **values: object) -> str:
        return self._labels.get(key) or self.catalogue.say(
            Message(key, **values) if values else key
        )


class Next:
    """What a page wants to happen, in the order of these arguments. The screen is then redrawn."""

    def __init__(
        self,
        close: bool = False,
        close_all: bool = False,
        route: "Route | None" = None,
        arguments: "tuple[object, ...]" = (),
        spell: bytes = b"",
        say: str = "",
        sleep: bool = False,
        then: "Action | None" = None,
    ) -> None:
        self.close = close
        self.close_all = close_all
        self.route = route
        self.arguments = arguments
        self.spell = spell  # a word to put in the game screen's open row
        self.say = say
        self.sleep = sleep
        self.then = then  # for work that belongs to the page below, such as a picker's result


def go_to(route: "Route", *arguments: object) -> Next:
    """Open one of `routes` over this page."""
    return Next(False, False, route, arguments)


REDRAW = Next()
CLOSE = Next(close=True)


class Page:
    stays_open = False  # when the round changes behind it
    outlives_choice = True  # False if a choice on it leads to another picture
    shows_battery = False
    busy = False  # it wants `tick` called as soon as can be
    takes_any_event = False  # even a key or a touch that means nothing in a menu

    def draw(self, frame: "Frame") -> None:
        """List what the screen shows."""

    def press(self, event: "Event") -> Next | None:
        """May raise Refusal, which is then shown."""
        return CLOSE

    def tick(self, now: int) -> Next | None:
        """Let time pass."""
        return None

    def refresh(self) -> None:
        """The game has changed, so whatever the page has worked out may be out of date."""

    def show_message(self, text: str, color: int) -> bool:
        """False if the page has no room for it, so that it needs a page of its own."""
        return False
