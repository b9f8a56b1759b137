"""The console's input rules: what each key and each line does."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.console.guessing import is_for_unlike_round, letters_of, play_line
from wordchip.console.keys import BACKSPACE, ENTER, KeyDecoder
from wordchip.console.line import Line
from wordchip.console.output import Output
from wordchip.console.pace import Pace
from wordchip.console.text import Text
from wordchip.game.game import DateUnknown
from wordchip.loader import load, on_demand
from wordchip.rules.dates import whole_number
from wordchip.rules.message import Message, Refusal

if False:
    from collections.abc import Callable, Iterable

    from wordchip.console.commands import Reply
    from wordchip.loader import Entry

_PROGRESS_AFTER_MS = const(300)
_SET_FOR_FRIEND = const("/new ")
_RUN: "Entry[Callable[[Text, str], Iterable[str | int]]]" = on_demand("console.commands:run")
_SUMMARY: "Entry[Callable[[Text], list[str]]]" = on_demand("console.summary:summary")


class Typist:
    def __init__(self, text: Text, output: Output, show_prompt: "Callable[[], None]") -> None:
        self._game = text.game
        self._text = text
        self._output = output
        self._show_prompt = show_prompt
        self._decoder = KeyDecoder()
        self._pace = Pace()
        self._line = Line()
        self._keys = ""  # decoded, and waiting for their turn
        self._reply: Reply | None = None  # of the command that is running
        self._silent_since = 0
        self._dots = 0  # of progress, as last shown
        self._waits_for_date = ""  # the command that could not do without it
        self._command = ""
        self._in_hand = ""  # the line that is being carried out
        self._changes_before = 0
        self._is_second_try = False

    @property
    def has_keys(self) -> bool:
        return bool(self._keys)

    @property
    def is_thinking(self) -> bool:
        return self._reply is not None

    @property
    def waits_for_date(self) -> bool:
        return bool(self._waits_for_date)

    @property
    def is_listening(self) -> bool:
        """Whether a pause may yet end the line."""
        return self._pace.listening

    def step(self, data: bytes, now: int, unheard_ms: int) -> bool:
        """True if there was work."""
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
        else:
            return False
        if not self._reply:
            self._in_hand, self._is_second_try = "", False
        return True

    def end_of_input(self) -> None:
        self._keys += self._decoder.expire() + ENTER

    def abandon(self) -> None:
        self._reply = None
        self._waits_for_date = ""

    def try_again(self) -> bool:
        """Take the line in hand once more, unless it has changed the game or had its second try."""
        line, self._in_hand = self._in_hand, ""
        if not line:
            return False
        self._line.end()  # or a refused guess would be played by the next Enter
        self._is_second_try = not self._is_second_try and self._changes_before == self._game.changes
        if self._is_second_try:
            self._keys = line + ENTER + self._keys
        return self._is_second_try

    def move_on(self) -> None:
        """The round has changed, so what was typed or asked about the former one is void."""
        self._line.clear_letters()
        if self._reply:
            self._reply = None
            self._say("console.moved-on")

    def echo(self) -> str:
        """What stands after the prompt."""
        command = self._line.command
        if self._line.typed and is_for_unlike_round(self._game):
            return self._line.typed.replace("?", "")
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

    def _say(self, message: Message | str) -> None:
        self._output.say(self._text.say(message))

    def _take_keys(self, now: int) -> None:
        """As far as the end of a line, so that a long paste leaves time for other work."""
        typed, ended, self._keys = self._keys.partition(ENTER)
        for at in range(len(typed)):
            key = typed[at : at + 1]
            if key == BACKSPACE:
                self._backspace()
            else:
                self._type(key)
        if ended:
            self._end_line(now)

    def _type(self, key: str) -> None:
        line = self._line
        game = self._game
        if self._waits_for_date and not line.command:
            is_digit = whole_number(key) is not None
            # TODAY or MARCH answers the question, and must not cost a try.
            if is_digit or (key.isalpha() and game.is_on("careful")):
                line.command = "/set date "
            if not is_digit:
                self._waits_for_date = ""
        if not (line.command or line.fault):
            if key == "?":
                self._output.say(*load(_SUMMARY)(self._text))
            elif key == "/" and line.keys and key in game.round.shape:
                key = " "  # as in AC/DC
        line.add(key)

    def _backspace(self) -> None:
        line = self._line
        if line.command or is_for_unlike_round(self._game):
            line.retype((line.command or line.typed)[:-1])
        else:  # the last letter that is shown goes; as text, an L may yet become an LL
            line.retype(self._game.pack.alphabet.exact_text(self._letters()[:-1]))

    def _on_quiet(self, now: int) -> None:
        for key in self._decoder.expire():
            self._line.add(key)
        if self._pace.in_burst or self._line.fault:
            self._end_line(now)
        self._pace.in_burst = False

    def _end_line(self, now: int) -> None:
        line = self._line
        if line.fault:
            self._say(line.fault)
            line.end()
        elif line.keys or line.command:
            waiting = self._game.pack.alphabet.exact_text(line.waiting)
            self._in_hand = line.command or waiting + line.typed
            self._changes_before = self._game.changes
            if line.command:
                self._start_command(now)
            else:
                self._end_guess()

    def _letters(self) -> bytes:
        line = self._line
        return letters_of(self._game, line.waiting, line.typed) if line.typed else line.waiting

    def _end_guess(self) -> None:
        try:
            missing = play_line(self._game, self._line)
            if missing and self._output.at_prompt:
                self._say(Message("line.waiting", count=missing))
        except Refusal as refusal:
            self._say(refusal.message)

    def _start_command(self, now: int) -> None:
        if self._output.at_prompt:
            self._show_prompt()
            self._output.leave_prompt(keep=True)
        self._command, self._silent_since = self._line.command, now
        self._line.end()
        self._reply = self._run(self._command)
        self._advance_command(now)

    def _run(self, command: str) -> "Reply":
        yield from load(_RUN)(self._text, command)
        command, self._waits_for_date = self._waits_for_date, ""
        if command:
            yield from load(_RUN)(self._text, command)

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
                self._output.say(part)
                self._silent_since = now
            self._output.leave_prompt()
        except DateUnknown:
            self._say("date.ask")
            self._waits_for_date = self._command
        except Refusal as refusal:
            self._say(refusal.message)

    def _show_progress(self, percent: int, now: int) -> None:
        dots = 1 + percent // 5
        if dots != self._dots and elapsed(now, self._silent_since) >= _PROGRESS_AFTER_MS:
            self._output.prompt(self._text.say("solver.thinking") + "." * dots)
            self._dots = dots
