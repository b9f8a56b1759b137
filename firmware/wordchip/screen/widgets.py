"""Pages for choosing and waiting: a list, a row of numbers, a progress bar."""

from wordchip import const
from wordchip.screen import style
from wordchip.screen.gestures import BACK, NEXT, PICK
from wordchip.screen.page import Page

if False:
    from collections.abc import Callable, Generator
    from typing import Any

    from wordchip.screen.frame import Frame
    from wordchip.screen.handheld import Handheld

    Item = tuple[str, str, Callable[[], object]]  # label, value, action

_ROW = const(17)


class Menu(Page):
    def __init__(self, handheld: "Handheld", title: str, items: "list[Item] | None" = None) -> None:
        self.handheld = handheld
        self.title = title
        self.chosen = 0
        self._items = items or []

    def items(self) -> "list[Item]":
        """Subclasses make theirs anew each time, since choosing one can change the others."""
        return self._items

    def draw(self, frame: "Frame") -> None:
        items = self.items()
        self.chosen = min(self.chosen, len(items) - 1)  # the console can shorten the list
        fitting = (frame.height - 2 * style.BAR_HEIGHT - 4) // _ROW
        page = self.chosen // fitting
        pages = (len(items) + fitting - 1) // fitting
        frame.header(self.title, f"{page + 1}/{pages}" if pages > 1 else "")
        columns = (frame.width - 2 * style.MARGIN) // style.CHARACTER_WIDTHS[style.TEXT]
        y = style.BAR_HEIGHT + 3
        for index in range(page * fitting, min(len(items), (page + 1) * fitting)):
            label, value, _ = items[index]
            ink, accent, behind = style.INK, style.NEAR, style.PAPER
            if index == self.chosen:
                ink, accent, behind = style.PAPER, style.PAPER, style.INK
                frame.box(0, y, frame.width, _ROW, behind)
            frame.text(
                style.MARGIN, y + 1, label[: columns - len(value) - bool(value)], ink, behind
            )
            frame.text(frame.width - style.MARGIN, y + 1, value, accent, behind, align=2)
            y += _ROW
        frame.labels("Next", "OK", "close")

    def press(self, gesture: int, time: int) -> None:
        items = self.items()
        if gesture in (NEXT, BACK):
            self.chosen = (self.chosen + (1 if gesture == NEXT else -1)) % len(items)
        elif gesture == PICK:
            items[min(self.chosen, len(items) - 1)][2]()
        else:
            self.handheld.close_page()


def confirm(handheld: "Handheld", question: str, action: "Callable[[], None]") -> None:
    items: list[Item] = [("No", "", handheld.close_page), ("Yes", "", action)]
    handheld.open_page(Menu(handheld, question, items))


def start_round(
    handheld: "Handheld", start: "Callable[[], None]", replaces_free: bool = False
) -> None:
    """Ask first, if that would drop a begun round."""
    game = handheld.game
    in_play = game.round.under_way and not game.round.dated
    if in_play or (replaces_free and game.dealer.waiting(game.round)):
        confirm(handheld, "Lose begun round?", start)
    else:
        start()


class Picker(Page):
    """Numbers side by side. Each field is a name, a value, and its lowest and highest."""

    def __init__(
        self,
        handheld: "Handheld",
        title: str,
        fields: list[tuple[str, int, int, int]],
        done: "Callable[[list[int]], None]",
    ) -> None:
        self.handheld = handheld
        self.title = title
        self._fields = fields
        self._values = [field[1] for field in fields]
        self._done = done
        self._at = 0

    def draw(self, frame: "Frame") -> None:
        frame.header(self.title)
        texts = [f"{value:04}"[-len(str(f[3])) :] for value, f in zip(self._values, self._fields)]
        widths = [len(text) * style.CHARACTER_WIDTHS[style.TITLE] + 7 for text in texts]
        x, y = (frame.width - sum(widths)) // 2 + 1, frame.height // 2 - 24
        frame.text(frame.width // 2, y - 19, self._fields[self._at][0], align=1)
        for index, text in enumerate(texts):
            ink, behind = (style.PAPER, style.INK) if index == self._at else (style.INK, style.CARD)
            frame.box(x, y, widths[index] - 2, 27, behind, 4)
            frame.text(x + 2, y + 2, text, ink, behind, style.TITLE)
            x += widths[index]
        frame.text(frame.width // 2, y + 36, "Hold left: -1", style.FAINT, align=1)
        frame.text(frame.width // 2, y + 50, "Hold right: undo", style.FAINT, align=1)
        frame.labels("+1", "OK" if self._at == len(texts) - 1 else "Next", "close")

    def press(self, gesture: int, time: int) -> None:
        if gesture in (NEXT, BACK):
            _, _, low, high = self._fields[self._at]
            moved = self._values[self._at] + (1 if gesture == NEXT else -1)
            self._values[self._at] = low + (moved - low) % (high - low + 1)
        elif gesture == PICK and self._at == len(self._fields) - 1:
            self.handheld.close_page()
            self._done(self._values)
        elif gesture == PICK or self._at:
            self._at += 1 if gesture == PICK else -1
        else:
            self.handheld.close_page()


class Working(Page):
    """Runs the solver a slice at a time. Any button stops it."""

    busy = True

    def __init__(
        self, handheld: "Handheld", work: "Generator[int, None, Any]", done: "Callable[[Any], None]"
    ) -> None:
        self.handheld = handheld
        self._work = work
        self._done = done
        self._tenths = 0

    def tick(self, now: int) -> bool:
        before = self._tenths
        try:
            self._tenths = next(self._work) // 10
        except StopIteration as finished:
            self.handheld.close_page()
            self._done(finished.value)
            return True
        return self._tenths != before

    def draw(self, frame: "Frame") -> None:
        y, width = frame.height // 2, frame.width - 30
        frame.text(frame.width // 2, y - 30, "Thinking", size=style.TITLE, align=1)
        frame.box(15, y, width, 6, style.CARD)
        frame.box(15, y, width * self._tenths // 10, 6, style.GOOD)
        frame.labels("Stop", "Stop")

    def press(self, gesture: int, time: int) -> None:
        self.handheld.close_page()
