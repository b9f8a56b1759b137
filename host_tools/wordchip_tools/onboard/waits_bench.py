"""Plays the installed game, and prints what each action cost until its result was out.

It runs on the unix port and on a board. Each line is an action's name and a meter's readings.
"""

from time import ticks_diff, ticks_us

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordchip.saving.store import Store
    from wordchip.screen.input.events import Event
    from wordchip_tools.onboard.meter import Meter

PREFIX = "cost: "
_NO_INPUT = b""


class Stopwatch:
    """All that a board can tell. `meter.Meter` counts more."""

    def start(self) -> None:
        self._began = ticks_us()

    def after_step(self) -> None:
        pass

    def readings(self) -> list[int]:
        return [ticks_diff(ticks_us(), self._began)]


class _AtMarks:
    """The last of the game's listeners, so it hears of a guess when the marks are out."""

    def __init__(self, note: "Callable[[], None]") -> None:
        self.row_played = note
        self.round_shown = self.round_left = self.round_ended = self.daily_came = lambda: None
        self.setting_changed = self.notice = lambda detail: None


class Player:
    def __init__(self, meter: "Stopwatch | Meter", store: "Store | None" = None) -> None:
        self._meter = meter
        from wordchip.start import assemble  # only now, when any stand-in for the chip is in place

        self.app = app = assemble(len, store)
        app.start()
        self._at_marks: list[int] = []
        app.game.listeners.append(_AtMarks(self._note_marks))  # type: ignore[arg-type]
        self._word = 0
        for line in ("/set intro off", "/set mode normal", "/set color off", "/new"):
            self.type("", line)

    def type(self, name: str, line: str) -> None:
        data = line.encode() + b"\n"
        self._measure(name, lambda: self.app.step(data))

    def press(self, name: str, kind: str) -> None:
        from wordchip.screen.input.events import Event

        self._word += 1
        self._take(name, Event(kind, self.app.game.clock.ticks() + 1000 * self._word))  # unhurried

    def next_word(self) -> bytes:
        """Rounds are won in three, four or five guesses."""
        round_, pack = self.app.game.round, self.app.game.pack
        self._word += 1
        if not round_.over and round_.used >= 2 + round_.number % 3:
            return round_.grid.answer.letters
        answers = pack.answers(round_.length)
        return answers.get(self._word * 7919 % len(answers)).letters

    def guess(self, name: str) -> None:
        self.type(name, self.app.game.pack.alphabet.decode(self.next_word()))

    def solve(self) -> None:
        """From the poorest guesses, which leave the solver the most to do."""
        pack = self.app.game.pack
        answers = pack.answers(pack.lengths[0])
        poorest = [word for word in answers if len(set(word)) <= max(2, len(word) - 2)]
        for number in range(3):
            self.type("", f"/new {number + 1}")
            for word in poorest[number :: max(1, len(poorest) // 6)][:6]:
                if not self.app.game.round.over:
                    self.type("", pack.alphabet.decode(word))
                    self.type("suggest" if self.app.game.round.used == 1 else "", "/suggest")
            self.type("", "/giveup")
            self.type("review", "/review")

    def use_screen(self, guesses: int) -> None:
        handheld = self.app.handheld
        assert handheld
        enter = self._pick if handheld.controls.own_settings else self._strike
        if handheld.controls.screen_menu:
            enter = self._touch
        for _ in range(guesses):
            self.type("", "/new" if self.app.game.round.over else "/")
            if handheld.open_pages:  # in some languages a notice is too long for the game screen
                self.press("", "menu")
            self.press("menu", "menu")
            self.press("screen", "menu")
            enter(handheld.play, self.next_word())
            while handheld.play.is_revealing:
                self.app.game.clock.pause(60)
                self.type("", "")

    def _pick(self, page: "Any", word: bytes) -> None:
        for letter in word:
            choices = page.entry.choices
            for _ in range((choices.index(bytes([letter])) - page.entry.chosen) % len(choices)):
                self.press("tap", "next")
            assert page.entry.offered == letter
            self.press("pick", "select")
        self.press("first_frame", "select")

    def _strike(self, page: "Any", word: bytes) -> None:
        from wordchip.screen.input.keys import Key

        for letter in word:
            while not (keys := [key for key in range(128) if page.keymap.letter_of(key) == letter]):
                page.keymap.show_more()
            self._take("key", Key(keys[0], 0))
        self._take("first_frame", Key(ord("\n"), 0))

    def _touch(self, page: "Any", word: bytes) -> None:
        from wordchip.hardware.touch import Tap
        from wordchip.screen.input.touch import Touch
        from wordchip.screen.pages.touch_keys import ENTER_KEY

        def touch_on(key: int) -> Touch:
            """By a search, since the build drops `middle_of`, which the game does not use."""
            points = ((x, page.keys.top + y) for y in range(8, 320, 16) for x in range(8, 240, 16))
            x, y = next(point for point in points if page.keys.key_at(*point) == key)
            return Touch("touch", Tap(0, 0, 0), x, y)

        for letter in word:
            self._take("touch", touch_on(letter))
        self._take("first_frame", touch_on(ENTER_KEY))

    def _take(self, name: str, event: "Event") -> None:
        handheld = self.app.handheld
        assert handheld
        self._measure(name, lambda: handheld.press(event))

    def _measure(self, name: str, action: "Callable[[], None]") -> None:
        app, meter, game, heap = self.app, self._meter, self.app.game, self.app.heap
        assert heap
        # Chores are done when a result is out, so here they wait until the reading is taken.
        chores = game.tidy, heap.tidy
        game.tidy, heap.tidy = bool, lambda: None  # type: ignore[method-assign]
        self._at_marks = []
        meter.start()
        action()
        meter.after_step()
        while not app.wait_ms:
            app.step(_NO_INPUT)
            meter.after_step()
        readings = self._at_marks or meter.readings()
        if name:
            print(PREFIX + name, *readings)
        app.step(_NO_INPUT)  # the prompt
        game.tidy, heap.tidy = chores  # type: ignore[method-assign]
        meter.start()
        heap.tidy()
        while game.tidy():
            heap.tidy()
        if name == "guess":
            print(PREFIX + "chores", *meter.readings()[:5])  # it has not counted collections

    def _note_marks(self) -> None:
        self._meter.after_step()
        self._at_marks = self._meter.readings()


def time_on_board(folder: str, pack: str, guesses_on_screen: int) -> None:
    """With a save in `folder`, so that the owner's is left alone."""

    from wordchip.saving.store import Store

    player = Player(Stopwatch(), Store(folder + "/save", True))
    try:
        player.type("", "/set pack " + pack)
        if not player.app.game.pack.is_themed:
            for _ in range(40):
                player.guess("guess")
            player.solve()
            if player.app.handheld:
                player.use_screen(guesses_on_screen)
    finally:
        player.app.close()
