"""How a player does the same things on each kind of board, by its own input alone."""

from collections.abc import Callable, Sequence
from typing import Any

from wordchip.rules.dates import date_of
from wordchip.screen.controls.touch_menu import top_of
from wordchip.screen.handheld import Handheld
from wordchip.screen.input.events import MENU, NEXT, SELECT
from wordchip.screen.input.touch import TouchInput
from wordchip.screen.pages.calendar import WEEK
from wordchip.screen.pages.keymap import KEY_ROWS
from wordchip.screen.pages.play import PlayPage
from wordchip.screen.pages.touch_keys import DELETE_KEY, ENTER_KEY
from wordchip.screen.widgets.menu import Menu
from wordchip.screen.widgets.picker import Field
from wordchip_tools.onboard.keyboard_models import KEYS
from wordchip_tools.onboard.moves import key_move, touch_move

ESCAPE = "\x1b"
_SHARED_KEYS = {"?": "/", ESCAPE: "`"}  # the Cardputer prints both on one key


class Hand:
    has_input = True

    def __init__(self, handheld: Handheld, play: Callable[[str], None]) -> None:
        """`play` carries moves out, and lets their time pass."""
        self._handheld = handheld
        self._play = play

    @property
    def _page(self) -> Any:
        return self._handheld.page

    def add_letter(self, letter: int) -> None:
        raise NotImplementedError

    def type_letter(self, letter: int) -> None:
        """For a letter from a computer's keyboard, which may be any of the alphabet."""
        self.add_letter(letter)

    def strike(self, character: str) -> bool:
        """Press the key on which this is printed. False if the board has none."""
        return False

    def delete(self) -> None:
        raise NotImplementedError

    def select(self) -> None:
        """Enter the word, or take the page's main action."""
        raise NotImplementedError

    def next(self) -> None:
        """Turn a page over."""
        raise NotImplementedError

    def toggle_menu(self) -> None:
        """Close every page, or with none open, open the menu."""
        raise NotImplementedError

    def choose(self, label: str) -> None:
        raise NotImplementedError

    def accept(self) -> None:
        """Visit each of a picker's numbers, and take them as they stand."""
        raise NotImplementedError

    def set_numbers(self, values: Sequence[int]) -> None:
        """Step each of a picker's numbers to its value, and take them."""
        raise NotImplementedError

    def open_day(self, day: int) -> None:
        """From the calendar."""
        raise NotImplementedError


class ButtonHand(Hand):
    def add_letter(self, letter: int) -> None:
        entry = self._page.entry
        self._play(shortest_way(entry.choices, entry.chosen, letter))

    def type_letter(self, letter: int) -> None:
        """Past the strip, which offers only the letters that lead to a word."""
        if not self._page.entry.is_full:
            self._page.spell(self._page.entry.letters + bytes([letter]))
            self._handheld.redraw()

    def delete(self) -> None:
        self._play("R")

    def select(self) -> None:
        self._play("r")

    def next(self) -> None:
        self._play("l")

    def toggle_menu(self) -> None:
        self._play("b")

    def choose(self, label: str) -> None:
        self._play(shortest_way(_labels(self._page), self._page.chosen, label))

    def accept(self) -> None:
        self._play("r" * len(self._page.fields))

    def set_numbers(self, values: Sequence[int]) -> None:
        for field, value in zip(self._page.fields, values, strict=True):
            self._play(_steps(value - field.value, "l", "L") + "r")

    def open_day(self, day: int) -> None:
        self._play(_steps(self._page.day - day, "l", "L") + "r")


class KnobHand(ButtonHand):
    """The knob's model takes the same presses."""

    def open_day(self, day: int) -> None:
        self._play(_steps(day - self._page.day, "l", "L") + "r")


class NoHand(Hand):
    has_input = False


class KeyHand(Hand):
    def add_letter(self, letter: int) -> None:
        keymap, keys = self._page.keymap, b"".join(KEY_ROWS)
        for _ in keys:
            if key := next((key for key in keys if keymap.letter_of(key) == letter), None):
                return self._strike(chr(key))
            self._strike("\t")
        raise LookupError(f"No key types letter {letter}.")

    def strike(self, character: str) -> bool:
        key = _SHARED_KEYS.get(character, character.lower())
        if is_printed := len(key) == 1 and key in KEYS:
            self._strike(key)
        return is_printed

    def delete(self) -> None:
        self._strike("\b")

    def select(self) -> None:
        self._strike("\n")

    def next(self) -> None:
        self._strike(".")

    def toggle_menu(self) -> None:
        self._strike("`")

    def choose(self, label: str) -> None:
        way = shortest_way(_labels(self._page), self._page.chosen, label)
        self._strike(way.translate(str.maketrans("lLr", ".;\n")))

    def accept(self) -> None:
        self._strike("/" * (len(self._page.fields) - 1) + "\n")

    def set_numbers(self, values: Sequence[int]) -> None:
        fields = zip(self._page.fields, values, strict=True)
        self._strike("/".join(_steps(value - field.value, ";", ".") for field, value in fields))
        self.select()

    def open_day(self, day: int) -> None:
        weeks, days = divmod(self._page.day - day, WEEK)
        self._strike("," * days + _steps(weeks, ";", "."))
        self.select()

    def _strike(self, keys: str) -> None:
        self._play("".join(map(key_move, keys)))


class TouchHand(Hand):
    @property
    def _bar(self) -> tuple[str, ...]:
        touch = self._handheld.controls.input
        assert isinstance(touch, TouchInput)
        return touch.bar

    def add_letter(self, letter: int) -> None:
        self._tap(*self._page.keys.middle_of(letter))

    def delete(self) -> None:
        self.add_letter(DELETE_KEY)

    def select(self) -> None:
        if isinstance(self._page, PlayPage):
            self.add_letter(ENTER_KEY)
        else:
            self._tap_bar(SELECT)

    def next(self) -> None:
        self._tap_bar(NEXT)

    def toggle_menu(self) -> None:
        if not self._handheld.open_pages:
            self._tap(30, 12)
            return
        for _ in range(self._handheld.open_pages):
            if self._handheld.open_pages:
                has_close = MENU in self._bar
                self._tap_bar(MENU if has_close else SELECT)

    def choose(self, label: str) -> None:
        menu = self._page
        if label == menu.context.say("option.back") and label not in _labels(menu):
            self._tap_bar(SELECT)
            return
        page, row = divmod(_labels(menu).index(label), menu.view.rows)
        for _ in menu.items:
            if menu.chosen // menu.view.rows != page:
                self.next()
        self._tap(self._handheld.frame.width // 2, top_of(row) + 15)

    def accept(self) -> None:
        for field in self._page.fields:
            self._step(field, "+-")
        self.select()

    def set_numbers(self, values: Sequence[int]) -> None:
        for field, value in zip(self._page.fields, values, strict=True):
            self._step(field, _steps(value - field.value, "+", "-"))
        self.select()

    def open_day(self, day: int) -> None:
        for _ in range(self._page.day - day):
            if date_of(self._page.day)[:2] != date_of(day)[:2]:
                self._tap_bar(NEXT)
        x, y = self._page.corner_of(day)
        self._tap(x + 10, y + 10)

    def _step(self, field: Field, signs: str) -> None:
        middle = self._handheld.frame.height // 2
        for sign in signs:
            self._tap(self._page.view.left_of(field) + 20, middle + (-50 if sign == "+" else 30))

    def _tap_bar(self, kind: str) -> None:
        frame, third = self._handheld.frame, self._bar.index(kind)
        self._tap((2 * third + 1) * frame.width // 6, (frame.floor + frame.height) // 2)

    def _tap(self, x: int, y: int) -> None:
        self._play(touch_move(x, y))


def _steps(distance: int, forward: str, backward: str) -> str:
    return forward * distance + backward * -distance


def _labels(menu: Menu) -> list[str]:
    return [item.label for item in menu.items]


def shortest_way(choices: Sequence[object], chosen: int, wanted: object) -> str:
    """As presses of the two buttons."""
    ahead = (choices.index(wanted) - chosen) % len(choices)
    behind = len(choices) - ahead
    return ("l" * ahead if ahead <= behind else "L" * behind) + "r"
