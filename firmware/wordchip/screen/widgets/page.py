"""What every screen has in common. A page takes an event, and returns what happens next."""

from wordchip.rules.message import Message
from wordchip.screen.input.events import OTHER_KEY, TOUCH

if False:
    from collections.abc import Callable
    from typing import Any

    from wordchip.game.game import Game
    from wordchip.hardware.device import Device
    from wordchip.messages.catalogue import Catalogue
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.input.events import Event

    Action = Callable[[], "Next | None"]

# They change as a word is spelled, and a tap should not wait for flash.
_SPELLING_LABELS = ("key.next", "key.pick", "key.undo", "key.enter", "key.menu")


class Context:
    """All that a page knows of the world: the game, the player's language and the kind of board."""

    def __init__(
        self, game: "Game", catalogue: "Catalogue", device: "Device", play_page: "Any"
    ) -> None:
        """`play_page` makes a game screen for the device's kind of controls."""
        self.game = game
        self.width = device.width
        self.height = device.height
        self.input_kind = device.input_kind
        self.play_page = play_page
        self.speak(catalogue)

    def speak(self, catalogue: "Catalogue") -> None:
        self.catalogue = catalogue
        self._labels = {key: catalogue.say(key) for key in _SPELLING_LABELS}

    def say(self, key: str, **values: object) -> str:
        return self._labels.get(key) or self.catalogue.say(Message(key, **values))


class Next:
    """What a page wants to happen, in the order of these arguments. The screen is then redrawn."""

    def __init__(
        self,
        close: bool = False,
        close_all: bool = False,
        open_page: "Page | None" = None,
        spell: bytes = b"",
        say: str = "",
        sleep: bool = False,
        then: "Action | None" = None,
    ) -> None:
        self.close = close
        self.close_all = close_all
        self.open_page = open_page
        self.spell = spell  # a word to put in the game screen's open row
        self.say = say
        self.sleep = sleep
        self.then = then  # for work that belongs to the page below, such as a picker's result


REDRAW = Next()
CLOSE = Next(close=True)


class Page:
    stays_open = False  # when the round changes behind it
    shows_battery = False
    busy = False  # it wants `tick` called as soon as can be

    def draw(self, frame: "Frame") -> None:
        raise NotImplementedError

    def press(self, event: "Event") -> Next | None:
        """May raise Refusal, which is then shown."""
        raise NotImplementedError

    # A page that only gives `draw` and `press` works on every board. It may do better with these.

    def take_key(self, key: "Any") -> Next | None:
        """On a board with a keyboard, in place of `press`."""
        return None if key.kind == OTHER_KEY else self.press(key)

    def take_touch(self, touch: "Any") -> Next | None:
        """On a board with a touch panel, in place of `press`."""
        return None if touch.kind == TOUCH else self.press(touch)

    def draw_for_touch(self, frame: "Frame") -> None:
        self.draw(frame)

    def tick(self, now: int) -> Next | None:
        """Let time pass."""
        return None

    def refresh(self) -> None:
        """The game has changed, so whatever the page has worked out may be out of date."""

    def show_message(self, text: str, color: int) -> bool:
        """False if the page has no room for it, so that it needs a page of its own."""
        return False
