"""What every screen has in common. A page takes an event, and returns what happens next."""

from wordchip.rules.message import Message

if False:
    from collections.abc import Callable

    from wordchip.game.game import Game
    from wordchip.messages.catalogue import Catalogue
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.input.events import Event

    Action = Callable[[], "Next | None"]

# They change as a word is spelled, and a tap should not wait for flash.
_SPELLING_LABELS = ("key.next", "key.pick", "key.undo", "key.enter", "key.menu")


class Context:
    """All that a page knows of the world: the game, the player's language and the screen's size."""

    def __init__(self, game: "Game", catalogue: "Catalogue", width: int, height: int) -> None:
        self.game = game
        self.width = width
        self.height = height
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

    def tick(self, now: int) -> Next | None:
        """Let time pass."""
        return None

    def refresh(self) -> None:
        """The game has changed, so whatever the page has worked out may be out of date."""

    def show_message(self, text: str, color: int) -> bool:
        """False if the page has no room for it, so that it needs a page of its own."""
        return False
