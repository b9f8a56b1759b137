"""The game screen. A letter in its place is a lit square, one elsewhere is in a ring, and one
that the word lacks is bare."""

from wordchip import const
from wordchip.rules.clues import NORMAL
from wordchip.rules.round import DAILY, FRIEND
from wordchip.rules.scoring import ABSENT
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, RIGHT
from wordchip.screen.drawing.text import wrap
from wordchip.screen.mono.layout import GRID_WIDTH, SIDE, MonoLayout
from wordchip.screen.mono.look import ADVANCE, BARE, COLUMNS, LINE, OUTLINE, ROW, SOLID, TILE
from wordchip.screen.pages.button_play import ButtonPlayPage

if False:
    from typing import Any

    from wordchip.pack.reader import Pack
    from wordchip.screen.mono.look import MonoFrame

_SLOT = const(9)  # of the letter strip
_SIDE_COLUMNS = const(11)
_ROWS_BESIDE = const(5)
_LINES_ABOVE = const(4)  # of tiles, above the strip
_ALPHABET_TOP = const(36)
_ALPHABET_LINE = const(9)
_MOST_IN_MESSAGE = const(3)  # lines


class MonoPlayPage(ButtonPlayPage):
    shows_battery = False
    spells = True
    _layout: MonoLayout

    def reveal(self, now: int) -> None:
        """A row that would be gone at once stays until the next press."""
        super().reveal(now)
        self._holds_last_row = bool(self._several) or len(self._layout.lines) > 2

    def show_message(self, text: str, color: int) -> bool:
        lines = wrap(text, COLUMNS - 1)
        self._message = lines if len(lines) <= _MOST_IN_MESSAGE else []
        self._edits += 1
        return bool(self._message)

    def draw(self, frame: "Any") -> None:
        layout, over = self._layout, self._round.over
        is_open = self.spells and not over and not (self._holds_last_row and not self._several)
        if layout.is_beside:
            self._draw_rows(frame, GRID_WIDTH // 2, 0, _ROWS_BESIDE)
            if frame.part():
                frame.box(GRID_WIDTH + 1, 0, 1, frame.height, style.INK)
            left, open_top, strip_top, slots = SIDE + 2, LINE, 2 * TILE, 7
        else:
            lines = _LINES_ABOVE - is_open * len(layout.lines)
            self._draw_above(frame, lines)
            left, open_top, strip_top, slots = 0, lines * ROW, _LINES_ABOVE * ROW, 9
        if frame.part(self._round.used, over):
            self._draw_status(frame, strip_top + 2)
        if frame.part(self.entry.letters, is_open) and is_open:
            self._draw_entry(frame, (left + frame.width) // 2, open_top)
        if frame.part(self._edits, (over, self._last_pick is None)) and self.spells and not over:
            self._draw_choices(frame, left, strip_top, slots)
        if (
            frame.part(self._tries_on_keys, not self._message)
            and layout.is_beside
            and not self._message
        ):
            self._draw_letters_left(frame)
        if frame.part(self._edits) and self._message:
            self._draw_over_grid(frame)

    def _lay_out(self, pack: "Pack") -> MonoLayout:
        return MonoLayout(pack, self._round, bool(self._title))

    def _draw_above(self, frame: "MonoFrame", lines: int) -> None:
        if self._several:
            self._layout.several.draw_words(frame, lines, self._holds_last_row)
            return
        if frame.part(not self._rows, self._round.used):
            if self._title:
                frame.header(self._context.say(self._title))
            elif self.clue and not self._rows:  # which leaves it room
                self.clue.draw(frame, frame.width // 2, lines * ROW)
        first = int(bool(self._title))
        self._draw_rows(frame, frame.width // 2, first * ROW, lines - first)

    def _draw_rows(self, frame: "MonoFrame", middle: int, y: int, lines: int) -> None:
        """The latest that fit in so many lines. Each try to come has dots."""
        layout, round_ = self._layout, self._round
        count = lines // len(layout.lines)
        rows = self._rows[max(0, len(self._rows) - count) :]
        for index in range(count):
            row = rows[index] if index < len(rows) else None
            turned = (
                self._half_turns // 2 if self.is_revealing and row is round_.grid.rows[-1] else -1
            )
            is_to_come = not round_.over and index - len(rows) < round_.tries - round_.used
            if frame.part(row or is_to_come, turned):
                if row:
                    letters, looks = row.tiles(round_.size)
                    if turned >= 0:
                        looks = list(looks[:turned]) + [style.TYPED] * round_.size
                    faces = self._alphabet.faces_of(letters, round_.shape)
                    frame.word(middle, y, layout.pitch, layout.lines, faces, looks)
                elif is_to_come and layout.is_beside:
                    x = middle - round_.size * layout.pitch // 2 + layout.pitch // 2 - 1
                    for place in range(round_.size):
                        frame.box(x + place * layout.pitch, y + TILE // 2, 1, 1, style.INK)
            y += len(layout.lines) * ROW

    def _draw_status(self, frame: "MonoFrame", y: int) -> None:
        round_, say = self._round, self._context.say
        if self._title:
            return
        tries = f"{round_.used + (not round_.over)}/{round_.tries}"
        if self._layout.is_beside:
            y, name = 0, say("value." + round_.game) if round_.judge else f"#{round_.number}"
            if round_.kind in (DAILY, FRIEND):
                name = say("play.daily" if round_.kind == DAILY else "play.friend")
            name += "" if round_.mode == NORMAL else "*"
            frame.text(SIDE + 2, y, name if len(name) + len(tries) < _SIDE_COLUMNS else "")
        frame.text(frame.width, y, tries, align=RIGHT)
        for index, grid in enumerate(round_.grids if self._several else ()):
            x = frame.width - len(tries) * ADVANCE - 12 + index % 2 * 5
            frame.add(x, y + index // 2 * 5, 4, 4, SOLID if grid.found else OUTLINE, None)

    def _draw_entry(self, frame: "MonoFrame", middle: int, y: int) -> None:
        typed, size, layout = self.entry.letters, self._round.size, self._layout
        letters: list[int | None] = list(typed)
        faces = self._alphabet.faces_of(letters + [None] * (size - len(typed)), self._round.shape)
        looks = [style.CURSOR if place == len(typed) else style.TYPED for place in range(size)]
        frame.word(middle, y, layout.pitch, layout.lines, faces, looks)

    def _draw_choices(self, frame: "MonoFrame", x: int, y: int, slots: int) -> None:
        entry = self.entry
        if entry.is_full and self._last_pick is None:
            label = self._context.say("key.enter")
            frame.button(x + (slots * _SLOT + len(label) * ADVANCE + 3) // 2, y + 1, label)
        step = TILE + 1 if self._alphabet.has_long_tiles else _SLOT
        slots, width = min(slots * _SLOT // step, len(entry.choices)), step
        first = max(0, min(entry.chosen - 1, len(entry.choices) - slots))
        if frame.right_to_left:
            x, step = x + (slots - 1) * step, -step
        for index in range(first, first + slots):
            frame.add(
                x, y, width, TILE, SOLID if index == entry.chosen else BARE, entry.choices[index]
            )
            x += step

    def _draw_letters_left(self, frame: "MonoFrame") -> None:
        """The alphabet, with a gap for each letter that the word lacks."""
        letters, state = list(range(len(self._alphabet))), self._round.state
        if len(letters) > 3 * _SIDE_COLUMNS:  # so there is no room for gaps
            letters = [letter for letter in letters if state(letter) != ABSENT]
        if len(letters) > 3 * _SIDE_COLUMNS or self._alphabet.has_long_tiles:
            return
        in_line = (len(letters) + 2) // 3
        pitch = (frame.width + 1 - SIDE) // in_line
        left = frame.width + 1 - ADVANCE - (in_line - 1) * pitch
        for at, letter in enumerate(letters):
            line, column = divmod(at, in_line)
            x = left + (in_line - 1 - column if frame.right_to_left else column) * pitch
            if state(letter) != ABSENT:
                frame.add(x, _ALPHABET_TOP + line * _ALPHABET_LINE, ADVANCE - 1, LINE, BARE, letter)

    def _draw_over_grid(self, frame: "MonoFrame") -> None:
        """The message, clear of the word that is being spelled."""
        height = len(self._message) * LINE + 4
        y = frame.height - height if self._layout.is_beside else 0
        frame.box(0, y - 1, frame.width, height + 1, style.PAPER)
        frame.add(0, y, frame.width, height, OUTLINE, None)
        for line in self._message:
            frame.text(frame.width // 2, y + 2, line, align=CENTRE)
            y += LINE
