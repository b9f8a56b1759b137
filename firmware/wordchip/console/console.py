"""The console's input rules, and what it prints for each event."""

from wordchip import __version__, const
from wordchip.clock import elapsed
from wordchip.console.keys import BACKSPACE, ENTER, KeyDecoder
from wordchip.console.line import Line
from wordchip.console.output import Output
from wordchip.console.pace import Pace
from wordchip.console.text import Text
from wordchip.game.game import DateUnknown, Game, Listener
from wordchip.messages.catalogue import ENGLISH, Catalogue, Languages
from wordchip.rules.dates import whole_number
from wordchip.rules.message import Message, Refusal

if False:
    from collections.abc import Callable

    from wordchip.console.commands import Reply

_ECHO_WAIT_MS = const(15)  # echo waits for a gap, so that a line sent whole is not shown twice
_IDLE_WAIT_MS = const(500)
_PROGRESS_AFTER_MS = const(300)
_SET_FOR_FRIEND = const("/new ")
_MEANT_AS_COMMANDS = const(("help", "hint", "new", "daily", "giveup", "stats", "quit", "exit"))


class Console(Listener):
    def __init__(self, game: Game, languages: Languages, write: "Callable[[str], object]") -> None:
        self.output = Output(write)
        self._game = game
        self._languages = languages
        self._text = Text(game, self._catalogue())
        self._decoder = KeyDecoder()
        self._pace = Pace()
        self._line = Line()
        self._keys = ""  # decoded, and waiting for their turn
        self._reply: Reply | None = None  # of the command that is running
        self._silent_since = 0
        self._last_command = ""  # unless the round has changed since
        self._dots = 0  # of progress, as last shown
        self._asked_for_date = False
        self._echo_is_stale = True
        game.listeners.append(self)
        self.output.say(f"wordchip {__version__}")
        self.say("console.greeting")

    @property
    def busy(self) -> bool:
        """While this is true, step the console with no input."""
        return self._reply is not None or bool(self._keys)

    @property
    def is_thinking(self) -> bool:
        return self._reply is not None

    @property
    def is_settled(self) -> bool:
        """Whether all that is due to the player has been printed."""
        return self._reply is None and (bool(self._keys) or not self._echo_is_stale)

    @property
    def wait_ms(self) -> int:
        """How long the console can do without a step."""
        if self.busy:
            return 0
        return _ECHO_WAIT_MS if self._pace.listening or self._echo_is_stale else _IDLE_WAIT_MS

    def step(self, data: bytes, now: int, unheard_ms: int = 0) -> bool:
        """True if there was work. `unheard_ms` is how long `data` may have waited to be read."""
        if data:
            keys = "".join([self._decoder.feed(byte) for byte in data])
            self._pace.heard(len(keys), now, unheard_ms)
            self._keys += keys
        if self._reply:
            self._advance_command(now)
        elif self._keys:
            self._take_keys(now)
        elif self._pace.fell_quiet(now):
            self._on_quiet(now)
        elif self._echo_is_stale and not data:
            self._echo()
        else:
            return False
        return True

    def say(self, message: Message | str) -> None:
        self.output.say(self._text.say(message))

    def end_of_input(self) -> None:
        self._keys += self._decoder.expire() + ENTER

    def abandon(self) -> None:
        """Drop the command or the line in hand."""
        self._reply = None
        self._asked_for_date = False
        self._line.end()

    def round_shown(self) -> None:
        round_ = self._move_on().round
        self.output.say(*self._text.heading())
        for row in round_.rows:
            self.output.say(*self._text.row(row))
        if round_.over:
            self.round_ended()

    def row_played(self) -> None:
        self.output.say(*self._text.row(self._move_on().round.rows[-1]))

    def round_ended(self) -> None:
        self._move_on()
        self.output.say(*self._text.result())

    def setting_changed(self, name: str) -> None:
        self._text.catalogue = self._catalogue()
        self._echo_is_stale = True

    def daily_came(self) -> None:
        """Scripts, and players who never asked for a daily, are left in peace."""
        if self._game.plays_dailies() or self._game.is_on("careful"):
            self.notice(Message("daily.next" if self._game.daily_is_next() else "daily.ready"))

    def notice(self, message: Message) -> None:
        self._echo_is_stale = True
        self.say(message)

    def _catalogue(self) -> Catalogue:
        return self._languages.chosen("console", self._game.setting("language"), ENGLISH)

    def _move_on(self) -> Game:
        """The round has changed, so what was typed or asked about the former one is void."""
        self._echo_is_stale = True
        self._line.clear_letters()
        self._last_command = ""
        if self._reply:
            self._reply = None
            self.say("console.moved-on")
        return self._game

    def _take_keys(self, now: int) -> None:
        """As far as the end of a line, so that a long paste leaves time for other work."""
        self._echo_is_stale = True
        typed, ended, self._keys = self._keys.partition(ENTER)
        for at in range(len(typed)):
            key = typed[at : at + 1]
            if key == BACKSPACE:
                self._line.backspace(self._game.pack.alphabet, self._letters())
            else:
                self._type(key)
        if ended:
            self._end_line(now)

    def _type(self, key: str) -> None:
        line = self._line
        game = self._game
        if self._asked_for_date and not line.command:
            if whole_number(key) is None:
                self._asked_for_date = False
            else:
                line.command = "/set date "
        if not (line.command or line.fault):
            if key == "?":
                self.output.say(*self._text.summary())
            elif key == "/" and line.keys and key in game.round.shape:
                key = " "  # as in AC/DC
            elif game.round.over:
                self._start_unlike_round(key)
        line.add(key)

    def _start_unlike_round(self, key: str) -> None:
        """A letter starts the next round at once, if its alphabet or length may differ."""
        game = self._game
        if (key.isalpha() or key > "\x7f") and not game.next_is_alike():
            game.next_round()
            if game.round.begun or game.pack.is_themed:
                self._line.fault = Message("line.unseen-round")

    def _on_quiet(self, now: int) -> None:
        for key in self._decoder.expire():
            self._line.add(key)
        if self._pace.in_burst or self._line.fault:
            self._end_line(now)
        self._pace.in_burst = False

    def _end_line(self, now: int) -> None:
        line = self._line
        if line.fault:
            self.say(line.fault)
            line.end()
        elif line.command:
            self._start_command(now)
        elif line.keys:
            self._end_guess()
        self._echo_is_stale = True

    def _letters(self) -> bytes:
        """Of the line. Too many are dropped, unless the player wants such a line refused."""
        game = self._game
        letters = game.pack.fitted(self._line.letters(game.pack.alphabet), game.round.shape)
        return letters if game.is_on("careful") else letters[: game.round.size]

    def _end_guess(self) -> None:
        game, line = self._game, self._line
        typed, letters = line.typed, self._letters()
        missing = game.round.size - len(letters)
        careful = game.is_on("careful")
        line.end(letters if missing and not careful else b"")
        trouble: Message | None = None
        try:
            if careful:
                from wordchip.console.careful import check_line

                check_line(game, typed, letters)
            if not missing:
                game.guess(letters)
                return
        except Refusal as refusal:
            trouble = refusal.message
        if typed.strip().lower() in _MEANT_AS_COMMANDS:
            self.say("line.no-slash")
        elif trouble:
            self.say(trouble)
        elif not letters and typed.strip(" ?"):
            self.say("line.no-letters")
        elif letters and self.output.at_prompt:
            self.say(Message("line.waiting", count=missing))

    def _start_command(self, now: int) -> None:
        if self.output.at_prompt:
            self._echo()
            self.output.leave_prompt(keep=True)
        from wordchip.console.commands import run

        command = self._line.command.strip().lower()
        is_repeated, self._last_command = command == self._last_command, command
        self._reply, self._silent_since = run(self._text, self._line.command, is_repeated), now
        self._line.end()
        self._advance_command(now)

    def _advance_command(self, now: int) -> None:
        """Print the reply as far as it is ready."""
        # It is set aside while it runs, so that the events that it causes do not stop it.
        reply, self._reply = self._reply, None
        assert reply is not None
        try:
            for part in reply:
                if isinstance(part, int):
                    self._reply = reply
                    self._show_progress(part, now)
                    return
                self.output.say(part)
                self._silent_since = now
            self.output.leave_prompt()
            if self._asked_for_date:
                self._asked_for_date = False
                self._game.daily()
        except DateUnknown:
            self.say("date.ask")
            self._asked_for_date = True
        except Refusal as refusal:
            self.say(refusal.message)

    def _show_progress(self, percent: int, now: int) -> None:
        dots = 1 + percent // 5
        if dots != self._dots and elapsed(now, self._silent_since) >= _PROGRESS_AFTER_MS:
            self.output.prompt(self._text.say("solver.thinking") + "." * dots)
            self._dots = dots

    def _echo(self) -> None:
        game = self._game
        round_ = game.round
        prompt = "new> " if round_.over else f"{len(round_.rows) + 1}/{round_.tries}> "
        wants_banner = game.is_on("color") and not (self.output.at_prompt or round_.over)
        banner = self._text.alphabet_in_color() if wants_banner else ""
        self.output.prompt(prompt + self._typed_so_far(), banner)
        self._echo_is_stale = False

    def _typed_so_far(self) -> str:
        command = self._line.command
        if not command:
            round_, alphabet = self._game.round, self._game.pack.alphabet
            letters = self._letters()
            extra = alphabet.decode(letters[round_.size :])
            return alphabet.decode(letters[: round_.size], round_.shape) + extra
        if not command.lower().startswith(_SET_FOR_FRIEND):
            return command
        argument = command[len(_SET_FOR_FRIEND) :]
        is_word = argument.strip(" #0123456789")  # which the friend may be watching for
        return _SET_FOR_FRIEND + ("*" * len(argument) if is_word else argument)
