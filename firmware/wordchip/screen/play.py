"""The game screen: grid, alphabet and letter strip."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.rules.clues import NORMAL, UNTRIED
from wordchip.rules.round import DAILY, FRIEND, TEXT_CLUE, Round, Row
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.screen import style
from wordchip.screen.entry import Entry
from wordchip.screen.frame import Frame, wrap
from wordchip.screen.gestures import BACK, DELETE, NEXT, PICK
from wordchip.screen.layout import KEY_HEIGHT, KEY_WIDTH, STRIP_HEIGHT, PlayLayout
from wordchip.screen.page import Page

if False:
    from collections.abc import Callable, Sequence

    from wordchip.screen.handheld import Handheld

_SUBMIT_GUARD_MS = const(450)  # a tap this soon after the last is one pick too many, not a guess
_REVEAL_MS = const(600)
_LINGER_MS = const(900)  # on the last row, before the result
_SLOT_WIDTH = const(19)
_LETTER_COLORS = {PLACED: style.GOOD, ELSEWHERE: style.NEAR, ABSENT: style.LINE, UNTRIED: style.INK}


def row_tiles(row: Row, length: int) -> "tuple[Sequence[int | None], Sequence[str]]":
    if row.hint is None:
        return row.guess, row.marks
    letters = [row.letter if i == row.hint else None for i in range(length)]
    return letters, [PLACED if i == row.hint else style.EMPTY for i in range(length)]


class PlayPage(Page):
    def __init__(
        self, handheld: "Handheld", round_: Round, submit: "Callable[[bytes], None]"
    ) -> None:
        self.handheld = handheld
        self._round = round_
        self._submit = submit
        self._letters = len(handheld.game.pack.alphabet)
        size = (handheld.device.width, handheld.device.height)
        self._layout = PlayLayout(*size, round_.answer.shape, round_.tries, self._letters)
        self.title = ""  # in place of the round's name and tries
        self._holds_last_row = False
        self._last_pick: int | None = None
        self._reveal_began: int | None = None
        self._half_turns = 0  # two for each tile that has been revealed
        self.clear()

    def clear(self) -> None:
        game = self.handheld.game
        self.entry = Entry(game.pack, self._round, game.settings.get("order") == "abc")
        self._message: list[str] = []
        self._message_color = style.INK

    def reveal(self, now: int) -> None:
        self.clear()
        self._reveal_began, self._half_turns = now, 0
        self._holds_last_row = self._layout.visible_rows == 1  # until the next press

    def say(self, text: str, color: int) -> bool:
        """Show a message in place of the strip, if it fits there."""
        columns = self._layout.strip_width // style.CHARACTER_WIDTHS[style.TEXT]
        lines = wrap(text, columns)
        while len(lines) == 2:  # even the two out, so that no word stands alone
            first, _, word = lines[0].rpartition(" ")
            if len(word) + 1 + len(lines[1]) >= len(lines[0]):
                break
            lines = [first, f"{word} {lines[1]}"]
        self._message, self._message_color = lines if len(lines) <= 2 else [], color
        return bool(self._message)

    def press(self, gesture: int, time: int) -> None:
        entry = self.entry
        self._message, self._holds_last_row = [], False
        if self._round.over:
            self._reveal_began = None
            self.handheld.show_result()
        elif gesture == DELETE or (gesture == NEXT and entry.is_full):
            entry.delete()
        elif gesture in (NEXT, BACK):
            entry.move(1 if gesture == NEXT else -1)
        elif gesture == PICK:
            in_a_run = (
                self._last_pick is not None and elapsed(time, self._last_pick) < _SUBMIT_GUARD_MS
            )
            self._last_pick = time
            if not entry.is_full:
                entry.pick()
            elif not in_a_run:
                self._submit(entry.letters)

    def tick(self, now: int) -> bool:
        if self._last_pick is not None and elapsed(now, self._last_pick) >= _SUBMIT_GUARD_MS:
            self._last_pick = None
            return self.entry.is_full
        if self._reveal_began is None:
            return False
        age = elapsed(now, self._reveal_began)
        before = self._half_turns
        self._half_turns = 2 * self.entry.length * min(age, _REVEAL_MS) // _REVEAL_MS
        if age >= _REVEAL_MS + _LINGER_MS * self._round.over:
            self._reveal_began = None
            if self._round.over:
                self.handheld.show_result()
            return True
        return self._half_turns != before

    def draw(self, frame: Frame) -> None:
        round_ = self._round
        name = {DAILY: "Daily", FRIEND: "Friend"}.get(round_.kind, f"#{round_.number}")
        name += "" if round_.mode == NORMAL else "*"
        frame.text(style.MARGIN, 0, self.title or name, style.FAINT)
        tries = "" if self.title else f"{len(round_.rows) + (not round_.over)}/{round_.tries}"
        frame.text(frame.width // 2 + 14, 0, tries, style.FAINT, align=1)
        self.handheld.power.draw_gauge(frame)
        self._draw_grid(frame)
        self._draw_alphabet(frame)
        self._draw_strip(frame)
        if round_.over:
            frame.labels("", "More", "menu")
        elif self.entry.is_full:
            frame.labels("Undo", "" if self._last_pick is not None else "Enter", "menu")
        else:
            frame.labels("Next", "Pick", "menu")

    def _draw_grid(self, frame: Frame) -> None:
        layout, round_, entry = self._layout, self._round, self.entry
        rows = [row for row in round_.rows if row.hint != TEXT_CLUE]  # a clue has no tiles
        first = max(
            0, len(rows) + (not (round_.over or self._holds_last_row)) - layout.visible_rows
        )
        end = min(first + layout.visible_rows, len(rows) + round_.tries - len(round_.rows))
        for index in range(first, end):
            y = layout.grid_top + (index - first) * layout.word.height
            letters: Sequence[int | None] = [None] * entry.length
            looks: Sequence[str] = [style.EMPTY] * entry.length
            turning = -1
            if index < len(rows):
                letters, looks = row_tiles(rows[index], entry.length)
                if rows[index] is round_.rows[-1] and self._reveal_began is not None:
                    done, half = divmod(self._half_turns, 2)
                    looks = list(looks[: done + half]) + [style.TYPED] * entry.length
                    turning = done if half else -1
            elif index == len(rows) and not round_.over:
                shown = entry.letters + entry.choices[entry.chosen : entry.chosen + 1]
                letters = list(shown) + list(letters)
                looks = [style.TYPED] * len(entry.letters) + [style.CURSOR] + list(looks)
            layout.word.draw(frame, layout.grid_middle, y, letters, looks, turning)

    def _draw_alphabet(self, frame: Frame) -> None:
        layout = self._layout
        left = layout.side_middle - layout.keys_in_row * layout.key_pitch // 2
        width = max(KEY_WIDTH, layout.key_pitch - 1)
        for letter in range(self._letters):
            row, column = divmod(letter, layout.keys_in_row)
            x, y = left + column * layout.key_pitch, layout.keys_top + row * KEY_HEIGHT
            state = self._round.clues.state(letter)
            if state in (PLACED, ELSEWHERE):
                frame.tile(x, y, width, KEY_HEIGHT - 1, state, letter)
            else:
                frame.letter(x, y, width, KEY_HEIGHT - 1, _LETTER_COLORS[state], letter)

    def _draw_strip(self, frame: Frame) -> None:
        layout, entry = self._layout, self.entry
        y = layout.strip_top
        if self._message:
            y += 0 if len(self._message) == 2 else STRIP_HEIGHT // 4
            for line in self._message:
                frame.text(layout.side_middle, y, line, self._message_color, align=1)
                y += STRIP_HEIGHT // 2
        elif not self._round.over:
            slots = min(layout.strip_width // _SLOT_WIDTH, len(entry.choices))
            first = max(0, min(entry.chosen - 1, len(entry.choices) - slots))
            x = layout.side_middle - slots * _SLOT_WIDTH // 2
            for index in range(first, first + slots):
                letter = entry.choices[index]
                place = (x, y + 2, _SLOT_WIDTH, STRIP_HEIGHT - 4)
                if index == entry.chosen:
                    frame.tile(*place, style.CHOSEN, letter)
                else:
                    frame.letter(*place, _LETTER_COLORS[self._round.clues.state(letter)], letter)
                x += _SLOT_WIDTH
