"""The menus: all that the console's commands can do."""

from wordchip.limits import MAX_TRIES
from wordchip.phrases import NO_ANSWER_FITS, counted
from wordchip.rules import dates
from wordchip.rules.answer import BLANK, Answer
from wordchip.rules.round import FRIEND, Round
from wordchip.screen import reports
from wordchip.screen.play import PlayPage
from wordchip.screen.widgets import Menu, Picker, Working
from wordchip.settings import AUTO, CHOICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordchip.screen.handheld import Handheld
    from wordchip.screen.widgets import Item
    from wordchip.solver.review import Step
    from wordchip.solver.suggest import Advice

_FIRST_OFFER = dates.day_number(2026, 12, 25)  # where the picker starts if no date was ever given
_SWITCHES = (
    ("Mode", "mode"),
    ("Check words", "check"),
    ("Letters", "order"),
    ("Contrast", "contrast"),
    ("Serial color", "color"),
)


class Menus:
    def __init__(self, handheld: "Handheld") -> None:
        self._handheld = handheld
        self._game = handheld.game

    def open(self) -> None:
        self._menu("Menu", self._main_items)

    def _menu(self, title: str, items: "Callable[[], list[Item]]") -> Menu:
        menu = Menu(title, items, self._handheld.close_page)
        self._handheld.open_page(menu)
        return menu

    def _main_items(self) -> "list[Item]":
        game, handheld = self._game, self._handheld
        items: list[Item] = [("Summary", "", lambda: handheld.read("Summary", reports.summary))]
        if game.round.over:
            items += [("Result", "", handheld.show_result), ("Review", "", self._review)]
        else:
            items += [
                ("Hint", "1 try", game.hint),
                ("Suggest", "", self._suggest),
                ("Give up", "", lambda: self._confirm("Give up?", game.give_up)),
            ]
        return items + [
            ("New game", ">", lambda: self._menu("New game", self._new_items)),
            ("Daily", "", self._daily),
            ("Statistics", "", lambda: handheld.read("Statistics", reports.statistics)),
            ("Pack", ">", lambda: self._menu("Pack", self._pack_items)),
            ("Settings", ">", self._settings),
            ("How to play", "", handheld.show_help),
            ("Sleep", "", handheld.sleep),
        ]

    def _new_items(self) -> "list[Item]":
        waiting = self._game.dealer.waiting(self._game.round)
        items: list[Item] = [
            (
                "Resume free game" if waiting else "Random word",
                "",
                lambda: self._start(self._game.new_round),
            ),
            ("Puzzle number", "", self._ask_number),
            ("Daily of a date", "", lambda: self._with_date(self._ask_day)),
        ]
        return items + (
            [] if self._game.pack.is_themed else [("Word for a friend", "", self._ask_word)]
        )

    def _confirm(self, question: str, action: "Callable[[], None]") -> None:
        self._menu(question, lambda: [("No", "", self._handheld.close_page), ("Yes", "", action)])

    def _start(self, start: "Callable[[], None]", replaces_free_round: bool = False) -> None:
        game = self._game
        loses = game.round.under_way and not game.round.dated
        if loses or (replaces_free_round and game.dealer.waiting(game.round)):
            self._confirm("Drop begun round?", start)
        else:
            start()

    def _pick(
        self,
        title: str,
        fields: "list[tuple[str, int, int, int]]",
        done: "Callable[[list[int]], None]",
    ) -> None:
        def close_and_finish(values: list[int]) -> None:
            self._handheld.close_page()
            done(values)

        self._handheld.open_page(Picker(title, fields, close_and_finish, self._handheld.close_page))

    def _ask_number(self) -> None:
        def start(digits: list[int]) -> None:
            number = int("".join(map(str, digits)))
            self._start(lambda: self._game.new_round(number), True)

        shown = f"{self._game.round.number:05}"
        self._pick("Puzzle number", [("Number", int(digit), 0, 9) for digit in shown], start)

    def _ask_word(self) -> None:
        game = self._game
        length = len(game.round.answer.letters)
        blank = Round(FRIEND, "", length, 0, Answer(bytes(length), "", BLANK * length))
        blank.tries, blank.check = 1, game.settings.is_on("check")

        def start(word: bytes) -> None:
            self._start(lambda: game.new_round_for_friend(game.pack.alphabet.decode(word)), True)

        self._handheld.open_page(PlayPage(self._handheld, blank, start))

    def _daily(self) -> None:
        self._with_date(self._game.daily)

    def _with_date(self, action: "Callable[[], None]") -> None:
        if self._game.clock.today() is None:
            self._set_clock(action)
        else:
            action()

    def _ask_date(self, title: str, done: "Callable[[int], None]") -> None:
        def finish(values: list[int]) -> None:
            done(dates.parse_date("-".join(map(str, values))))

        year, month, day = dates.date_of(
            self._game.clock.today() or self._game.progress.last_day or _FIRST_OFFER
        )
        years = ("Year", year, dates.FIRST_YEAR, dates.LAST_YEAR)
        self._pick(title, [years, ("Month", month, 1, 12), ("Day", day, 1, 31)], finish)

    def _ask_day(self) -> None:
        self._ask_date("Daily of a date", self._game.daily)

    def _set_clock(self, then: "Callable[[], None] | None" = None) -> None:
        def ask_hour(day: int) -> None:
            def finish(values: list[int]) -> None:
                self._game.set_date(day, values[0] * 60)
                if then:
                    then()

            now = self._game.clock.now()
            self._pick("Time now", [("Hour", now[1] // 60 if now else 12, 0, 23)], finish)

        self._ask_date("Today's date", ask_hour)

    def _pack_items(self) -> "list[Item]":
        chosen = self._game.dealer.next_pack()[0]
        return [self._pack_item(name, name == chosen) for name in self._game.shelf.names()]

    def _pack_item(self, name: str, chosen: bool) -> "Item":
        def choose() -> None:
            if not self._game.change("pack", name):
                self._start(self._game.new_round)

        return name, "*" if chosen else "", choose

    def _settings(self) -> None:
        self._menu("Settings", self._setting_items).stays_open = True

    def _setting_items(self) -> "list[Item]":
        game = self._game
        name, length = game.dealer.next_pack()
        pack = game.shelf.open(name)
        today = game.clock.today()
        items: list[Item] = []
        if not pack.is_themed:
            items.append(
                self._cycle("Length", "length", str(length), [str(n) for n in sorted(pack.lengths)])
            )
        items.append(("Tries", game.settings.get("tries"), self._ask_tries))
        for label, setting in _SWITCHES:
            items.append(
                self._cycle(label, setting, game.settings.get(setting), list(CHOICES[setting]))
            )
        items.append(("Date", dates.format_date(today) if today else "not set", self._set_clock))
        return items + [("Back", "", self._handheld.close_page)]

    def _cycle(self, label: str, name: str, value: str, values: list[str]) -> "Item":
        return (
            label,
            value,
            lambda: self._change(name, values[(values.index(value) + 1) % len(values)]),
        )

    def _ask_tries(self) -> None:
        field = ("Tries (0: auto)", self._game.settings.number("tries") or 0, 0, MAX_TRIES)
        self._pick("Tries", [field], lambda values: self._change("tries", str(values[0] or AUTO)))

    def _change(self, name: str, value: str) -> None:
        page = self._handheld.page
        if not self._game.change(name, value) and isinstance(page, Menu):
            page.title = "From next round"
        if name == "order":
            self._handheld.play.clear()

    def _suggest(self) -> None:
        def show(advice: "Advice") -> None:
            handheld = self._handheld
            handheld.close_pages()
            if advice.guess:
                handheld.play.entry.set_letters(advice.guess)
            left = f"Try this. {counted(advice.remaining, 'answer')} left."
            handheld.say(left if advice.guess else NO_ANSWER_FITS)

        self._handheld.open_page(Working(self._game.suggest(), show, self._handheld.close_page))

    def _review(self) -> None:
        def show(steps: "list[Step]") -> None:
            self._handheld.close_page()
            self._handheld.read("Review", lambda game, flow: reports.review(game, steps, flow))

        self._handheld.open_page(Working(self._game.review(), show, self._handheld.close_page))
