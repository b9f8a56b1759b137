"""The one loop. Nothing else waits: each part does a short step and says when it needs the next."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.console.console import Console
from wordchip.game.dealer import NoPack
from wordchip.game.game import Game
from wordchip.pack.reader import PackError
from wordchip.rules.message import Message

if False:
    from collections.abc import Callable

    from wordchip.memory import Heap
    from wordchip.messages.catalogue import Languages
    from wordchip.screen.handheld import Handheld

_AT_ONCE_MS = const(2)  # input that comes this soon after a step was already waiting
_CALENDAR_EVERY_MS = const(20_000)
_MOST_SHORTAGES = const(3)  # in a row; then not even the message about them fits


class App:
    def __init__(
        self, game: Game, languages: "Languages", write: "Callable[[str], object]"
    ) -> None:
        self.game = game
        self.languages = languages
        self.console = Console(game, languages, write)
        self.handheld: Handheld | None = None
        self.heap: Heap | None = None
        self._busy_ms = 0
        self._idle_since = 0
        self._has_worked = True  # since the heap was last tidied
        self._shortages = 0
        self._calendar_seen = game.clock.ticks()

    def start(self, first_command: "Callable[[], None] | None" = None) -> None:
        """Show the saved round, or the one that `first_command` starts. May raise NoPack."""
        try:
            self.game.resume()
            (first_command or self.game.show)()
            self.game.watch_calendar()
        except (PackError, NoPack) as error:
            self._recover(error)
        if self.heap:
            self.heap.take_over(self.handheld is not None)

    def close(self) -> None:
        """Let go of files and hardware, so that the game can be started again."""
        if self.handheld:
            self.handheld.close()
        self.game.close()
        self.languages.close()

    def tell_of_no_screen(self, error: Exception) -> None:
        cause: object = str(error)
        if isinstance(error, PackError):
            cause = Message("start.damaged", path=error.path)
        self.console.say(Message("start.no-screen", cause=cause))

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
        """Take the bytes that have arrived, if any, and do a short piece of work."""
        now = self.game.clock.ticks()
        if elapsed(now, self._idle_since) > _AT_ONCE_MS:
            self._busy_ms = 0
        reading = not self.console.busy
        try:
            self._work(data, now)
            self._shortages = 0
        except (PackError, NoPack, MemoryError) as error:
            self._recover(error)
        self._idle_since = self.game.clock.ticks()
        self._busy_ms = (0 if reading else self._busy_ms) + elapsed(self._idle_since, now)

    def _work(self, data: bytes, now: int) -> None:
        if elapsed(now, self._calendar_seen) >= _CALENDAR_EVERY_MS and not self.console.busy:
            self._calendar_seen = now
            self.game.watch_calendar()
            self._has_worked = True
        worked = self.console.step(data, now, self._busy_ms)
        if self.handheld and self.handheld.step(bool(data)):
            worked = True
        self._has_worked = self._has_worked or worked
        if self.heap and self._has_worked:
            self._look_after(self.heap)

    def _look_after(self, heap: "Heap") -> None:
        handheld = self.handheld
        open_pages = handheld.open_pages if handheld else 0
        if handheld and handheld.is_between_pages:
            if handheld.has_closed_all:
                heap.forget_pages()
            heap.collect(open_pages)  # so that the next page takes the former one's place
        elif self.console.is_thinking or (handheld and handheld.page.busy):
            heap.bound_garbage()
        elif self.console.is_settled and not (handheld and handheld.busy):
            self._has_worked = False
            heap.tidy(open_pages)

    def _recover(self, trouble: Exception) -> None:
        """A pack's damage can turn up at any read, and the heap can run short at any line."""
        while True:
            try:
                if isinstance(trouble, PackError) and self._is_screens(trouble.path):
                    self._do_without_screen(trouble)
                elif isinstance(trouble, PackError):
                    self.game.do_without(trouble)
                elif isinstance(trouble, MemoryError) and self._shortages < _MOST_SHORTAGES:
                    self._shortages += 1
                    self._refuse_for_memory()
                else:
                    break
                self.game.show()
                return
            except (PackError, NoPack, MemoryError) as error:
                if error is trouble and isinstance(error, PackError):
                    raise  # the file is not one of the packs
                trouble = error
        self.game.announce()  # the notices say what was wrong with each pack
        raise trouble

    def _is_screens(self, path: str) -> bool:
        return self.handheld is not None and path == self.handheld.font.path

    def _do_without_screen(self, damaged: PackError) -> None:
        assert self.handheld
        self.game.listeners.remove(self.handheld)
        self.handheld.close()
        self.handheld = None
        self.tell_of_no_screen(damaged)

    def _refuse_for_memory(self) -> None:
        self.console.abandon()
        if self.handheld:
            self.handheld.abandon()
        if self.heap:
            self.heap.release()
        self.game.roll_back()
        self.game.announce(Message("memory.short"))
