"""The console's input rules, and what it prints for each event."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.console import text
from wordchip.console.keys import BACKSPACE, ENTER, KeyDecoder
from wordchip.console.line import Line
from wordchip.console.output import Output
from wordchip.console.pace import Pace
from wordchip.game import (
    NOTICE,
    ROUND_ENDED,
    ROUND_SHOWN,
    ROW_PLAYED,
    SETTING_CHANGED,
    DateUnknown,
    Game,
)
from wordchip.overlays import make_room
from wordchip.phrases import counted
from wordchip.rules.dates import whole_number
from wordchip.rules.refusal import Refusal

if False:
    from collections.abc import Callable, Generator, Iterable

_ECHO_WAIT_MS = const(15)  # echo waits for a gap, so that a line sent whole is not shown twice
_IDLE_WAIT_MS = const(500)
_PROGRESS_AFTER_MS = const(300)
_SET_FOR_FRIEND = const("/new ")


class Console:
    def __init__(self, game: Game, write: "Callable[[str], object]") -> None:
        self.output = Output(write)
        self._game = game
        self._decoder = KeyDecoder()
        self._pace = Pace()
        self._line = Line()
        self._keys = ""  # decoded, and waiting for a slow command to end
        self._command: Generator[int, None, Iterable[str]] | None = None
        self._command_began = 0
        self._asked_for_date = False
        self._echo_is_stale = True
        game.listeners.append(self._on_event)

    @property
    def busy(self) -> bool:
        """While this is true, step the console with no input."""
        return self._command is not None or bool(self._keys)

    @property
    def wait_ms(self) -> int:
        """How long the console can do without a step."""
        if self.busy:
            return 0
        return _ECHO_WAIT_MS if self._pace.listening or self._echo_is_stale else _IDLE_WAIT_MS

    def step(self, data: bytes, now: int, unheard_ms: int = 0) -> None:
        """`unheard_ms` is how long `data` may have been waiting while the game was busy."""
        if data:
            keys = "".join([self._decoder.feed(byte) for byte in data])
            self._pace.heard(len(keys), now, unheard_ms)
            self._keys += keys
        if self._command:
            self._advance_command(now)
        elif self._keys:
            self._take_keys(now)
        elif self._pace.fell_quiet(now):
            self._on_quiet(now)
        elif self._echo_is_stale and not data:
            self._echo()

    def end_of_input(self) -> None:
        self._keys += self._decoder.expire() + ENTER

    def _take_keys(self, now: int) -> None:
        self._echo_is_stale = True
        while self._keys and not self._command:
            key, self._keys = self._keys[:1], self._keys[1:]
            if key == ENTER:
                self._end_line(now)
            elif key == BACKSPACE:
                self._line.backspace(self._game.pack.alphabet, self._length())
            else:
                self._type(key)

    def _type(self, key: str) -> None:
        line = self._line
        game = self._game
        if self._asked_for_date and not line.command:
            self._asked_for_date = whole_number(key) is not None
            line.command = "/set date " * self._asked_for_date
        if not (line.command or line.fault):
            starts_next_round = game.round.over and (key.isalpha() or key > "\x7f")
            if key == "?":
                self.output.say(*text.summary(game))
            elif key == "/" and line.keys and key in game.round.answer.shape:
                key = " "  # as in AC/DC
            elif starts_next_round and not game.next_is_alike():
                game.new_round()  # at once, since its alphabet or length may differ
                if game.round.begun or game.pack.is_themed:
                    line.fault = "That line is not played, since you had not seen this round."
        line.add(key)

    def _on_quiet(self, now: int) -> None:
        for key in self._decoder.expire():
            self._line.add(key)
        if self._pace.in_burst or self._line.fault:
            self._end_line(now)
        self._pace.in_burst = False

    def _end_line(self, now: int) -> None:
        line = self._line
        if line.fault:
            self.output.say(line.fault)
            line.end()
        elif line.command:
            if self.output.at_prompt:
                self._echo()
                self.output.leave_prompt(keep=True)
            if make_room():  # then commands and indexes take turns
                self._game.shelf.drop_indexes()
            from wordchip.console.commands import run

            self._command, self._command_began = run(self._game, line.command), now
            line.end()
            self._advance_command(now)
        elif line.keys:
            self._end_guess()
        self._echo_is_stale = True

    def _end_guess(self) -> None:
        letters = self._line.letters(self._game.pack.alphabet, self._length())
        missing = self._length() - len(letters)
        if self._line.typed.strip(" ?") and not letters:
            self.output.say("That line has no letters of this pack. Type a guess, or /help.")
        self._line.end(letters if missing else b"")
        if not missing:
            make_room()
            try:
                self._game.guess(letters)
            except Refusal as refusal:
                self.output.say(str(refusal))
        elif letters and self.output.at_prompt:
            self.output.say(f"Waiting for {counted(missing, 'more letter')}, or / to start over.")

    def _advance_command(self, now: int) -> None:
        # Set aside while it runs, so that neither its own events nor an error find it pending.
        command, self._command = self._command, None
        assert command is not None
        try:
            percent = next(command)
            self._command = command
            if elapsed(now, self._command_began) >= _PROGRESS_AFTER_MS:
                self.output.prompt("Thinking" + "." * (1 + percent // 5))
        except StopIteration as finished:
            self.output.leave_prompt()
            for line in finished.value:
                self.output.say(line)
            if self._asked_for_date:
                self._asked_for_date = False
                self._game.daily()
        except DateUnknown:
            self.output.say("What is today's date? Type YYYY-MM-DD, and the time as HH:MM.")
            self._asked_for_date = True
        except Refusal as refusal:
            self.output.say(str(refusal))

    def _echo(self) -> None:
        game = self._game
        round_ = game.round
        typed = self._line.command
        if typed.lower().startswith(_SET_FOR_FRIEND):  # the friend may be watching
            word = typed[len(_SET_FOR_FRIEND) :]
            typed = _SET_FOR_FRIEND + ("*" * len(word) if word.strip(" #0123456789") else word)
        elif not typed:
            letters = self._line.letters(game.pack.alphabet, self._length())
            typed = game.pack.alphabet.decode(letters, round_.answer.shape)
        prompt = "new> " if round_.over else f"{len(round_.rows) + 1}/{round_.tries}> "
        fresh_banner = game.settings.is_on("color") and not (self.output.at_prompt or round_.over)
        self.output.prompt(prompt + typed, text.alphabet_in_color(game) if fresh_banner else "")
        self._echo_is_stale = False

    def _length(self) -> int:
        return len(self._game.round.answer.letters)

    def _on_event(self, event: str, detail: str) -> None:
        game = self._game
        self._echo_is_stale = True
        if event == NOTICE:
            self.output.say(detail)
        if event in (NOTICE, SETTING_CHANGED):
            return
        self._line.clear_letters()
        if self._command:
            self._command = None
            self.output.say("Stopped, because the round has moved on.")
        if event == ROW_PLAYED:
            self.output.say(*text.row(game, game.round.rows[-1]))
        elif event == ROUND_SHOWN:
            self.output.say(*text.heading(game))
            for row in game.round.rows:
                self.output.say(*text.row(game, row))
        if event == ROUND_ENDED or (event == ROUND_SHOWN and game.round.over):
            self.output.say(*text.result(game))
