"""Fingers for a simulated handheld, and a clock that follows its chip."""

import io
from collections.abc import Callable

from wordchip.app import App
from wordchip.clock import TICKS_MASK, Clock
from wordchip.rules.dates import MINUTES_IN_DAY
from wordchip.screen.drawing.frame import ITEM_SIZE
from wordchip.screen.handheld import Handheld
from wordchip.screen.pages.play import PlayPage
from wordchip.screen.widgets.menu import Menu
from wordchip_tools.messages.po_file import english
from wordchip_tools.onboard.chip import Chip
from wordchip_tools.onboard.moves import perform
from wordchip_tools.simulator.hands import ESCAPE, Hand
from wordchip_tools.simulator.parts import hand_for


class ChipClock(Clock):
    """Simulated time. Like a board's, it knows no date until it is told one."""

    def __init__(self, chip: Chip) -> None:
        super().__init__()
        self._chip = chip
        self._minutes_at_zero: int | None = None

    def ticks(self) -> int:
        return self._chip.now & TICKS_MASK

    def pause(self, milliseconds: int) -> None:
        self._chip.advance(milliseconds)

    def now(self) -> tuple[int, int] | None:
        if self._minutes_at_zero is None:
            return None
        return divmod(self._minutes_at_zero + self._chip.now // 60_000, MINUTES_IN_DAY)

    def set(self, day: int, minute: int) -> None:
        self._minutes_at_zero = day * MINUTES_IN_DAY + minute - self._chip.now // 60_000


class Rig:
    def __init__(self, app: App, chip: Chip) -> None:
        self.app = app
        self.chip = chip
        self.after_step: Callable[[], None] = lambda: None
        self.pressed = ""  # every move so far, for playing again on MicroPython

    @property
    def handheld(self) -> Handheld:
        assert self.app.handheld
        return self.app.handheld

    @property
    def hand(self) -> Hand:
        hand: Hand = hand_for(self.chip.board)(self.handheld, self.press)
        return hand

    @property
    def page_name(self) -> str:
        return type(self.handheld.page).__name__

    def text(self) -> str:
        """All the text that is on the screen, in the order in which it was listed."""
        texts = [content for content in self._contents() if isinstance(content, bytes | list)]
        return " ".join("".join(map(chr, codes)) for codes in texts)

    def tiles(self) -> str:
        """The same for the letters of the pack, on tiles and keys."""
        letters = bytes(content for content in self._contents() if isinstance(content, int))
        return self.app.game.pack.alphabet.decode(letters)

    def _contents(self) -> list[object]:
        parts = self.handheld.frame.parts
        return [content for part in parts for content in part.items[ITEM_SIZE - 1 :: ITEM_SIZE]]

    def wait(self, milliseconds: int) -> None:
        """Run the app's loop. Work that is under way takes no simulated time to speak of."""
        end = self.chip.now + milliseconds
        while self.chip.now < end or not self.app.wait_ms:
            self.chip.advance(min(self.app.wait_ms, max(0, end - self.chip.now)))
            self.app.step(b"")
            self.after_step()

    def press(self, moves: str) -> None:
        self.pressed += moves
        for milliseconds in perform(self.chip, io.StringIO(moves, newline="").read):
            self.wait(milliseconds)

    def type(self, line: str) -> None:
        self.app.step(line.encode() + b"\n")
        self.wait(50)

    def key(self, character: str) -> bool:
        """Do what a computer's key should, by the board's own input. False if it means nothing."""
        hand, is_spelling = self.hand, isinstance(self.handheld.page, PlayPage)
        letters = self.app.game.pack.alphabet.encode(character)
        if not hand.has_input:
            return False
        if hand.strike(character):
            pass
        elif character == "\n":
            hand.select()
        elif character == ESCAPE:
            hand.toggle_menu()
        elif is_spelling and character == "\b":
            hand.delete()
        elif is_spelling and letters:
            hand.type_letter(letters[0])
        else:
            return False
        return True

    def spell(self, word: str) -> None:
        for letter in self.app.game.pack.alphabet.encode(word):
            self.hand.add_letter(letter)

    def guess(self, word: str) -> None:
        """Spell a word, submit it, and watch the tiles turn."""
        self.spell(word)
        self.hand.select()
        self.press(".")

    def set_numbers(self, *values: int) -> None:
        """Fill in the picker that is open, and accept it."""
        self.hand.set_numbers(values)

    def choose(self, *labels: str) -> None:
        """Open the menu if none is open, and follow these items, which are named in English."""
        if not isinstance(self.handheld.page, Menu):
            for _ in range(2 if self.handheld.open_pages else 1):
                self.hand.toggle_menu()
        for label in labels:
            menu = self.handheld.page
            assert isinstance(menu, Menu)
            self.hand.choose(_as_shown(label, menu))


def _as_shown(label: str, menu: Menu) -> str:
    """An English label in the menu's language. Any other, such as a pack's title, stays."""
    keys = [key for key, wording in english().wordings.items() if wording.forms == [label]]
    translations = {menu.context.say(key) for key in keys}
    shown = [*(item.label for item in menu.items), menu.context.say("option.back")]
    return next((each for each in shown if each in translations), label)
