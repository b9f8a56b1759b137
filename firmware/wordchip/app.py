"""The one loop. Nothing else waits: each part does a short step and says when it needs the next."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.console.console import Console
from wordchip.pack.reader import PackError
from wordchip.pack.shelf import NoPack
from wordchip.rules.message import Message, Refusal

if False:
    from collections.abc import Callable

    from wordchip.front_end import FrontEnd
    from wordchip.game.game import Game
    from wordchip.memory import Heap
    from wordchip.messages.catalogue import Languages
    from wordchip.screen.handheld import Handheld

_AT_ONCE_MS = const(2)  # input that comes this soon after a step was already waiting
_BETWEEN_CHORES_MS = const(5)
_CALENDAR_EVERY_MS = const(20_000)
_MOST_SHORTAGES = const(3)  # steps in a row, after which the screen is given up


class App:
    def __init__(
        self,
        game: "Game",
        languages: "Languages",
        write: "Callable[[str], object]",
        heap: "Heap | None" = None,
    ) -> None:
        self.game = game
        self.languages = languages
        self.heap = heap
        self.console = Console(game, languages, write)
        self.handheld: Handheld | None = None
        self.parts: list[FrontEnd] = [self.console]
        self._busy_ms = 0
        self._idle_since = 0
        self._has_worked = True  # since the chores were last done
        self._has_chores = False  # that were left half done
        self._stepping: FrontEnd | None = None
        self._shortages = 0
        self._calendar_seen = game.clock.ticks()

    def attach(self, handheld: "Handheld") -> None:
        self.handheld = handheld
        self.parts.append(handheld)

    def start(self, first_command: "Callable[[], None] | None" = None) -> None:
        """Show the saved round, or the one that `first_command` starts. May raise NoPack."""
        if not self.handheld:
            self.console.listen()
        if self.heap:
            self.heap.take_over(self.handheld is not None)
        try:
            self.game.resume()
            (first_command or self.game.show)()
            if self.heap:
                self.heap.tidy()
            self.console.draw()
            self.game.watch_calendar()
            if self.heap:
                self.heap.tidy()
        except MemoryError:  # every later start would meet it too, so it must not stop the game
            self.abandon()
            self.game.roll_back()
            self._show_if_possible()
        except (PackError, NoPack) as error:
            self._recover(error)

    def close(self) -> None:
        """Let go of files and hardware, so that the game can be started again."""
        for part in self.parts:
            part.close()
        self.game.close()
        self.languages.close()
        if self.heap:
            self.heap.close()

    def report_no_screen(self, error: Exception) -> None:
        cause: object = str(error)
        if isinstance(error, PackError):
            cause = Message("start.damaged", path=error.path)
        self.console.say("start.no-screen", cause=cause)

    def run(self, read: "Callable[[int], bytes | None]") -> None:
        """Play until input ends. `read` waits at most that many ms, and gives None at the end."""
        while True:
            data = b"" if self.console.busy else read(self.wait_ms)
            if data is None:
                break
            self.step(data)
        self.console.end_of_input()
        self.step(b"")
        while self.console.busy or self._has_chores:
            self.step(b"")
        self.console.output.leave_prompt()

    @property
    def wait_ms(self) -> int:
        shortest = _BETWEEN_CHORES_MS if self._has_chores else _CALENDAR_EVERY_MS
        for part in self.parts:
            shortest = min(shortest, part.wait_ms)
        return shortest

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

    def abandon(self) -> None:
        """Drop every page, command and chore, and free the memory that they took."""
        for part in self.parts:
            part.abandon()
        if self.heap:
            self.heap.release()
            if self.game.store.chore:  # closing it takes memory, so it comes second
                self.game.store.drop_chore()
                self.heap.release()

    def _work(self, data: bytes, now: int) -> None:
        if elapsed(now, self._calendar_seen) >= _CALENDAR_EVERY_MS and not self.console.busy:
            self._calendar_seen = now
            self.game.watch_calendar()
            self._has_worked = True
        worked = False
        for part in self.parts:
            self._stepping = part
            worked = part.step(data, now, self._busy_ms) or worked
            self.game.command = ()
        self._has_worked = self._has_worked or worked
        if self._has_worked:
            self._draw()
            self._do_chores()

    def _draw(self) -> None:
        for part in self.parts:
            if self.heap:
                self.heap.before_drawing()
            self._stepping = part
            part.draw()
        self._stepping = None

    def _do_chores(self) -> None:
        for part in self.parts:
            if not part.is_settled:
                if part.is_thinking and self.heap:
                    self.heap.bound_garbage()
                return
        if self.heap:
            self.heap.tidy()
        self._has_chores = self._has_worked = False
        try:
            while self.game.tidy() and not self.game.store.chore:
                if self.heap:
                    self.heap.tidy()
        except MemoryError:  # the player asked for none of this, and it can wait
            self.game.roll_back()
        if self.heap:
            self.heap.tidy()
        self._has_chores = self._has_worked = self.game.store.chore is not None

    def _recover(self, trouble: Exception) -> None:
        """A pack's damage can turn up at any read, and the heap can run short at any line."""
        while True:
            try:
                handheld = self.handheld
                if isinstance(trouble, MemoryError):
                    self._shortages += handheld is not None and self._stepping is handheld
                    self._refuse_for_memory()
                    if not handheld or self._shortages < _MOST_SHORTAGES:
                        return
                if handheld and handheld.is_stopped_by(trouble):
                    self._do_without_screen(handheld, trouble)
                elif isinstance(trouble, PackError):
                    self.game.resume(trouble)
                else:
                    break
                self._show_if_possible()
                self._has_worked = True
                return
            except (PackError, NoPack) as error:
                if error is trouble and isinstance(error, PackError):
                    raise  # the file is not one of the packs
                trouble = error
        self.game.announce()  # the notices say what was wrong with each pack
        raise trouble

    def _refuse_for_memory(self) -> None:
        """Unless the action can be done after all, with every page closed and all code unloaded."""
        game = self.game
        # The console repeats its line instead, and a command that is held keeps its code loaded.
        command, game.command = game.command if self._stepping is self.handheld else (), ()
        self._has_worked, self._has_chores = True, False
        self.abandon()
        if game.roll_back():
            self._show_if_possible()
        elif self.console.try_again():
            return
        elif command:
            try:
                command[0](*command[1:])
                return
            except Refusal as refusal:
                game.announce(refusal.message)
                return
            except MemoryError:
                game.command = command = ()
                self.abandon()
                game.roll_back()
        game.announce(Message("memory.short"))

    def _show_if_possible(self) -> None:
        try:
            self.game.show()
        except MemoryError:  # as for a result, whose marks at least are out
            self.abandon()
            self.game.roll_back()

    def _do_without_screen(self, handheld: "Handheld", trouble: Exception) -> None:
        self.handheld, self._shortages = None, 0
        self.parts.remove(handheld)
        handheld.close()
        self.report_no_screen(trouble)
