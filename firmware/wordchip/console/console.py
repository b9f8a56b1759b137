"""The serial front end: what it prints for each event, and its prompt."""

from wordchip import __version__, const
from wordchip.console.output import Output
from wordchip.console.text import Text
from wordchip.game.game import Game, Listener
from wordchip.loader import load, on_demand
from wordchip.messages.catalogue import ENGLISH, Catalogue, Languages
from wordchip.rules.message import Message

if False:
    from collections.abc import Callable

    from wordchip.console.typist import Typist
    from wordchip.loader import Entry

_RESULT: "Entry[Callable[[Text], list[str]]]" = on_demand("console.ending:result")
_TYPIST: "Entry[type[Typist]]" = on_demand("console.typist:Typist")

_ECHO_WAIT_MS = const(15)  # echo waits for a gap, so that a line sent whole is not shown twice
_IDLE_WAIT_MS = const(500)


class Console(Listener):
    def __init__(self, game: Game, languages: Languages, write: "Callable[[str], object]") -> None:
        self.output = Output(write)
        self._game = game
        self._languages = languages
        self._text = Text(game, self._catalogue())
        self._typist: Typist | None = None
        self._echo_is_stale = True
        self._result_tries = 0  # that are left, for a result that is due
        game.listeners.append(self)
        self.output.say(f"wordchip {__version__}")
        self.say("console.greeting")

    @property
    def busy(self) -> bool:
        """While this is true, step the console with no input."""
        return self._typist is not None and (self._typist.is_thinking or self._typist.has_keys)

    @property
    def is_thinking(self) -> bool:
        return self._typist is not None and self._typist.is_thinking

    @property
    def is_settled(self) -> bool:
        """Whether all that is due to the player has been printed."""
        return not self.is_thinking and (self.busy or not self._echo_is_stale)

    @property
    def wait_ms(self) -> int:
        """How long the console can do without a step."""
        if self.busy or self._result_tries:
            return 0
        if self._echo_is_stale or (self._typist and self._typist.is_listening):
            return _ECHO_WAIT_MS
        return _IDLE_WAIT_MS

    def listen(self) -> "Typist":
        """Load the input rules. A handheld on its battery never needs them, so they come late."""
        if self._typist is None:
            self._typist = load(_TYPIST)(self._text, self.output, self._show_prompt)
        return self._typist

    def step(self, data: bytes, now: int, unheard_ms: int) -> bool:
        """True if there was work. `unheard_ms` is how long `data` may have waited to be read."""
        self.draw()  # before any later line
        if (data or self._typist) and self.listen().step(data, now, unheard_ms):
            self._echo_is_stale = True
        elif self._echo_is_stale and not data:
            self._show_prompt()
        else:
            return False
        return True

    def draw(self) -> None:
        if self._result_tries:
            self._result_tries -= 1
            self.output.say(*load(_RESULT)(self._text))
            self._result_tries = 0

    def say(self, message: Message | str, **values: object) -> None:
        self.output.say(self._text.say(message, **values))

    def end_of_input(self) -> None:
        if self._typist:
            self._typist.end_of_input()

    def abandon(self) -> None:
        """Drop the command that is running."""
        self._echo_is_stale = True
        if self._typist:
            self._typist.abandon()

    def try_again(self) -> bool:
        """After `abandon`. True if what was in hand will be done once more."""
        return bool(self._result_tries) or (self._typist is not None and self._typist.try_again())

    def close(self) -> None:
        self.abandon()

    def round_shown(self) -> None:
        round_ = self._move_on().round
        self.output.say(*self._text.heading())
        for index in range(round_.used):
            self.output.say(*self._text.row(index))
        self._result_tries = 2 if round_.over else 0

    def round_left(self) -> None:
        self.say("round.left")

    def row_played(self) -> None:
        self.output.say(*self._text.row(self._move_on().round.used - 1))

    def round_ended(self) -> None:
        self._move_on()
        self._result_tries = 2

    def setting_changed(self, name: str) -> None:
        self._text.catalogue = self._catalogue()
        self._echo_is_stale = True

    def daily_came(self) -> None:
        if self._typist and self._typist.waits_for_date:  # the player has just asked for it
            return
        calendar = self._game.calendar
        if calendar.plays_dailies() or self._game.is_on("careful"):
            self.notice(Message("daily.next" if calendar.daily_is_next() else "daily.ready"))

    def notice(self, message: Message) -> None:
        self._echo_is_stale = True
        self.say(message)

    def _catalogue(self) -> Catalogue:
        return self._languages.chosen("console", self._game.setting("language"), ENGLISH)

    def _move_on(self) -> Game:
        self._echo_is_stale = True
        if self._typist:
            self._typist.move_on()
        return self._game

    def _show_prompt(self) -> None:
        game = self._game
        round_ = game.round
        prompt = "new> " if round_.over else f"{round_.used + 1}/{round_.tries}> "
        wants_banner = game.is_on("color") and not (self.output.at_prompt or round_.over)
        banner = self._text.alphabet_in_color() if wants_banner else ""
        self.output.prompt(prompt + (self._typist.echo() if self._typist else ""), banner)
        self._echo_is_stale = False
