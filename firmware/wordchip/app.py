"""The one loop. Nothing else waits: each part does a short step and says when it needs the next."""

from wordchip import __version__, const
from wordchip.clock import elapsed
from wordchip.console.console import Console
from wordchip.dealer import NoPack
from wordchip.game import Game
from wordchip.pack.reader import PackError

if False:
    from collections.abc import Callable

    from wordchip.screen.handheld import Handheld

_AT_ONCE_MS = const(2)  # input that comes this soon after a step was already waiting


class App:
    def __init__(self, game: Game, write: "Callable[[str], object]") -> None:
        self.game = game
        self.console = Console(game, write)
        self.handheld: Handheld | None = None
        self._busy_ms = 0
        self._idle_since = 0
        self.console.output.say(f"wordchip {__version__}", "Type a guess, or /help.")

    def start(self, first_command: "Callable[[], None] | None" = None) -> None:
        """Show the saved round, or the one that `first_command` starts. May raise NoPack."""
        self._guarded(self.game.resume)
        self._guarded(first_command or self.game.show)

    def run(self, read: "Callable[[int], bytes | None]") -> None:
        """Play until input ends. `read` waits at most that many ms, and gives None at the end."""
        while True:
            data = b"" if self.console.busy else read(self.wait_ms)
            if data is None:
                break
            self.step(data)
        self.console.end_of_input()
        while self.console.busy:
            self.step(b"")
        self.console.output.leave_prompt()

    @property
    def wait_ms(self) -> int:
        if self.handheld:
            return min(self.console.wait_ms, self.handheld.wait_ms)
        return self.console.wait_ms

    def step(self, data: bytes) -> None:
        now = self.game.clock.ticks()
        if elapsed(now, self._idle_since) > _AT_ONCE_MS:
            self._busy_ms = 0
        reading = not self.console.busy
        self._guarded(lambda: self._step_front_ends(data, now))
        self._idle_since = self.game.clock.ticks()
        self._busy_ms = (0 if reading else self._busy_ms) + elapsed(self._idle_since, now)

    def _step_front_ends(self, data: bytes, now: int) -> None:
        self.console.step(data, now, self._busy_ms)
        if self.handheld:
            self.handheld.step(serial_in_use=bool(data))

    def _guarded(self, action: "Callable[[], None]") -> None:
        """Damage can turn up at any read. The game then goes on with another pack."""
        try:
            while True:
                try:
                    action()
                    return
                except PackError as error:
                    self.game.dealer.discard(error)
                    self.game.resume()
                    action = self.game.show
        except NoPack:
            self.game.tell_notices()  # they say what was wrong with each pack
            raise
