"""The game screen's header and grid. Each kind of controls adds its own way to spell."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.game.entry import Entry
from wordchip.rules.clues import NORMAL, UNTRIED
from wordchip.rules.round import DAILY, FRIEND, TEXT_CLUE, Round, Row
from wordchip.rules.scoring import ELSEWHERE, PLACED
from wordchip.screen import routes
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.drawing.text import wrap
from wordchip.screen.widgets.page import REDRAW, Context, Next, Page, go_to

if False:
    from collections.abc import Callable

    from wordchip.pack.reader import Pack
    from wordchip.screen.pages.grid import GridLayout

_REVEAL_MS = const(600)
_LINGER_MS = const(900)  # on the last row, before the result
_SMALL_LETTER_HEIGHT = const(15)


class PlayPage(Page):
    shows_battery = takes_any_event = True

    def __init__(
        self,
        context: Context,
        round_: Round,
        submit: "Callable[[bytes], Next | None]",
        title: str,
    ) -> None:
        """`title` is the key of a message to show in place of the round's name and tries."""
        self._context = context
        self._round = round_
        self._submit = submit
        self._title = title
        self._alphabet = context.game.pack.alphabet
        pack, layout = context.game.pack, context.layout
        if not layout or layout.suits != (pack.name, round_.shape, round_.tries, len(round_.grids)):
            layout = context.layout = self._lay_out(pack)
        self._layout, self.clue, self._several = layout, layout.clue, layout.several
        self._holds_last_row = False
        self._reveal_began: int | None = None
        self._half_turns = 0  # two for each tile that has been revealed
        self._edits = 0  # counts changes to the open row and the strip
        self.clear()

    def clear(self) -> None:
        """Start the open row afresh."""
        self.entry = self._new_entry()
        self._rows = [row for row in self._round.grid.rows if row.hint != TEXT_CLUE]
        self._tries_shown = self._round.used
        self._message: list[str] = []
        self._message_color = style.INK
        self._edits += 1

    def reveal(self, now: int) -> None:
        """Turn over the tiles of the row that has just been played."""
        self.clear()
        self._reveal_began, self._half_turns = now, 0
        self._holds_last_row = self._layout.visible_rows == 1  # until the next press

    @property
    def is_revealing(self) -> bool:
        return self._reveal_began is not None

    def is_of(self, round_: Round) -> bool:
        """Whether it shows that round as it stands."""
        return round_ is self._round and self._tries_shown == round_.used

    def spell(self, letters: bytes) -> None:
        self.entry.put(letters)
        self._edits += 1

    def show_message(self, text: str, color: int) -> bool:
        """It stays until the next press, if two lines are enough."""
        lines = wrap(text, self._layout.message_columns)
        self._message = _evened_out(lines) if len(lines) <= 2 else []
        self._message_color = color
        self._edits += 1
        return bool(self._message)

    def tick(self, now: int) -> Next | None:
        if self._reveal_began is None:
            return None
        age = elapsed(now, self._reveal_began)
        before = self._half_turns
        self._half_turns = 2 * self._round.size * min(age, _REVEAL_MS) // _REVEAL_MS
        if age >= _REVEAL_MS + (_LINGER_MS if self._round.over else 0):
            self._reveal_began = None
            return go_to(routes.RESULT) if self._round.over else REDRAW
        return REDRAW if self._half_turns != before else None

    def draw(self, frame: Frame) -> None:
        over = self._round.over
        if frame.part(self._round.used, over):
            self._draw_header(frame, over)
        self._draw_grid(frame, over)
        self._draw_controls(frame, over)

    def _lay_out(self, pack: "Pack") -> "GridLayout":
        raise NotImplementedError

    def _new_entry(self) -> Entry:
        return Entry(self._context.game.pack, self._round)

    def _draw_controls(self, frame: Frame, over: bool) -> None:
        """All that is not the header, the clue or the grid, and any message."""
        raise NotImplementedError

    def _wake(self) -> Next | None:
        """Call this at each press. Once the round is over, it gives the result to show."""
        self._message.clear()
        self._holds_last_row = False
        self._edits += 1
        if not self._round.over:
            return None
        self._reveal_began = None
        return go_to(routes.RESULT)

    def _draw_header(self, frame: Frame, over: bool) -> None:
        round_, say = self._round, self._context.say
        x, y = self._layout.header_x, self._layout.header_y
        if self._title:
            frame.text(x, y, say(self._title), style.FAINT)
            return
        name = say("value." + round_.game) if round_.judge else f"#{round_.number}"
        if round_.kind in (DAILY, FRIEND):
            name = say("play.daily" if round_.kind == DAILY else "play.friend")
        frame.text(x, y, name if round_.mode == NORMAL else name + "*", style.FAINT)
        tries = f"{round_.used + (not over)}/{round_.tries}"
        frame.text(self._layout.tries_x, y, tries, style.FAINT, align=CENTRE)

    def _draw_grid(self, frame: Frame, over: bool) -> None:
        layout, rows = self._layout, self._rows
        if self._several:
            self._several.draw(frame, self._half_turns if self.is_revealing else None)
            if frame.part(-self._edits, over) and not over:
                self._draw_open_row(frame, layout.grid_top)
            return
        if self.clue and frame.part():
            self.clue.draw(frame, layout.grid_middle, layout.clue_top)
        wanted = len(rows) if over or self._holds_last_row else len(rows) + 1
        first = max(0, wanted - layout.visible_rows)
        end = len(rows) + self._round.tries - self._round.used
        for index in range(first, first + layout.visible_rows):
            y = layout.grid_top + (index - first) * layout.word.height
            if index < len(rows):
                self._draw_played_row(frame, y, rows[index])
            elif index >= end:  # a text clue has used its try
                frame.part("gone")
            elif index == len(rows) and not over:
                if frame.part(-self._edits):
                    self._draw_open_row(frame, y)
            elif frame.part(style.EMPTY):
                size = self._round.size
                layout.word.draw(frame, layout.grid_middle, y, [None] * size, [style.EMPTY] * size)

    def _draw_played_row(self, frame: Frame, y: int, row: Row) -> None:
        turning_over = self.is_revealing and row is self._round.grid.rows[-1]
        if not frame.part(row, self._half_turns if turning_over else None):
            return
        size = self._round.size
        (letters, looks), edge_on = row.tiles(size), -1
        if turning_over:
            done, half = divmod(self._half_turns, 2)
            looks = list(looks[: done + half]) + [style.TYPED] * size
            edge_on = done if half else -1
        layout = self._layout
        faces = self._alphabet.faces_of(letters, self._round.shape)
        layout.word.draw(frame, layout.grid_middle, y, faces, looks, edge_on)

    def _draw_open_row(self, frame: Frame, y: int) -> None:
        entry = self.entry
        letters: list[int | None] = [None] * self._round.size
        looks = [style.EMPTY] * self._round.size
        for place in range(len(entry.letters)):
            letters[place], looks[place] = entry.letters[place], style.TYPED
        place = len(entry.letters)
        if place < self._round.size:
            letters[place], looks[place] = entry.offered, style.CURSOR
        faces = self._alphabet.faces_of(letters, self._round.shape)
        self._layout.word.draw(frame, self._layout.grid_middle, y, faces, looks)

    def _draw_small_letter(self, frame: Frame, x: int, y: int, width: int, letter: int) -> None:
        state = self._round.state(letter)
        if state in (PLACED, ELSEWHERE):
            self._draw_marked_key(frame, x, y, width, _SMALL_LETTER_HEIGHT, letter)
        else:
            frame.add(x, y, width, _SMALL_LETTER_HEIGHT, style.LETTERS[state], letter)

    def _draw_marked_key(
        self, frame: Frame, x: int, y: int, width: int, height: int, letter: int
    ) -> None:
        if not (self._several and self._several.draw_key(frame, x, y, width, height, letter)):
            state = self._round.state(letter)
            look = style.TILES[style.TYPED if state == UNTRIED else state]
            frame.add(x, y, width, height, look, letter)

    @property
    def _tries_on_keys(self) -> int:
        """The keys wait until the tiles have turned, which makes a guess's first frame quick."""
        return self._round.used - self.is_revealing

    def _draw_message(self, frame: Frame, middle: int, y: int) -> None:
        """In the middle of the two lines that start at `y`."""
        height = style.LINE_HEIGHTS[style.TEXT]
        y += 0 if len(self._message) == 2 else height // 2
        for line in self._message:
            frame.text(middle, y, line, self._message_color, align=CENTRE)
            y += height


def _evened_out(lines: list[str]) -> list[str]:
    """Move words down to the second of two lines, so that none stands alone."""
    while len(lines) == 2:
        first, _, word = lines[0].rpartition(" ")
        if len(word) + 1 + len(lines[1]) >= len(lines[0]):
            break
        lines = [first, f"{word} {lines[1]}"]
    return lines
