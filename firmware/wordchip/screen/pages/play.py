"""The game screen: grid, alphabet and letter strip."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.rules.clues import NORMAL, UNTRIED
from wordchip.rules.round import DAILY, FRIEND, TEXT_CLUE, Round, Row
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.drawing.text import columns_in, wrap
from wordchip.screen.input.events import BACK, NEXT, SELECT, Event
from wordchip.screen.pages.entry import Entry
from wordchip.screen.pages.layout import KEY_HEIGHT, STRIP_HEIGHT, PlayLayout
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import REDRAW, Context, Next, Page
from wordchip.screen.widgets.word import letters_of, looks_of

if False:
    from collections.abc import Callable

_SUBMIT_GUARD_MS = const(450)  # a tap this soon after the last is one pick too many, not a guess
_REVEAL_MS = const(600)
_LINGER_MS = const(900)  # on the last row, before the result
_SLOT_WIDTH = const(19)
_LETTER_COLORS = {PLACED: style.GOOD, ELSEWHERE: style.NEAR, ABSENT: style.LINE, UNTRIED: style.INK}


def show_result(context: Context) -> Next:
    from wordchip.screen.pages.result import ResultPage

    return Next(open_page=ResultPage(context))


class PlayPage(Page):
    shows_battery = True

    def __init__(
        self,
        context: Context,
        round_: Round,
        submit: "Callable[[bytes], Next | None]",
        title: str = "",
    ) -> None:
        """`title` is the key of a message to show in place of the round's name and tries."""
        self._context = context
        self._round = round_
        self._submit = submit
        self._title = title
        self._alphabet = context.game.pack.alphabet
        self.clue = None
        if round_.emoji or round_.clue_is_free:
            from wordchip.screen.widgets.free_clue import FreeClue

            self.clue = FreeClue(context.game)
        self._layout = PlayLayout(
            context.width, context.height, round_.shape, round_.tries, self._alphabet, self.clue
        )
        self._holds_last_row = False
        self._last_pick: int | None = None
        self._reveal_began: int | None = None
        self._half_turns = 0  # two for each tile that has been revealed
        self._edits = 0  # counts changes to the open row and the strip
        self.clear()

    def clear(self) -> None:
        """Start the open row afresh."""
        game = self._context.game
        self.entry = Entry(game.pack, self._round, game.setting("order") == "abc")
        self._rows = [row for row in self._round.rows if row.hint != TEXT_CLUE]  # those with tiles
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

    def spell(self, letters: bytes) -> None:
        self.entry.set_letters(letters)
        self._edits += 1

    def show_message(self, text: str, color: int) -> bool:
        """It takes the strip's place, if two lines are enough."""
        lines = wrap(text, columns_in(self._layout.strip_width))
        self._message = _evened_out(lines) if len(lines) <= 2 else []
        self._message_color = color
        self._edits += 1
        return bool(self._message)

    def press(self, event: Event) -> Next | None:
        entry = self.entry
        self._message.clear()
        self._holds_last_row = False
        self._edits += 1
        if self._round.over:
            self._reveal_began = None
            return show_result(self._context)
        if event.kind == BACK or (event.kind == NEXT and entry.is_full):
            entry.delete()
        elif event.kind == SELECT:
            return self._pick_or_submit(event.time)
        else:
            entry.move(event.step)
        return None

    def tick(self, now: int) -> Next | None:
        if self._last_pick is not None and elapsed(now, self._last_pick) >= _SUBMIT_GUARD_MS:
            self._last_pick = None
            return REDRAW if self.entry.is_full else None
        if self._reveal_began is None:
            return None
        age = elapsed(now, self._reveal_began)
        before = self._half_turns
        self._half_turns = 2 * self.entry.length * min(age, _REVEAL_MS) // _REVEAL_MS
        if age >= _REVEAL_MS + (_LINGER_MS if self._round.over else 0):
            self._reveal_began = None
            return show_result(self._context) if self._round.over else REDRAW
        return REDRAW if self._half_turns != before else None

    def draw(self, frame: Frame) -> None:
        tries_used, over = len(self._round.rows), self._round.over
        if frame.part(2 * tries_used + over):
            self._draw_header(frame, tries_used if over else tries_used + 1)
        if self.clue and frame.part():
            self.clue.draw(frame, self._layout.grid_middle, self._layout.clue_top)
        self._draw_grid(frame, over)
        if frame.part(tries_used):
            self._draw_alphabet(frame)
        if frame.part(2 * self._edits + over):
            if self._message:
                self._draw_message(frame)
            elif not over:
                self._draw_strip(frame)
        self._draw_labels(frame, over)

    def _pick_or_submit(self, time: int) -> Next | None:
        last, self._last_pick = self._last_pick, time
        if not self.entry.is_full:
            self.entry.pick()
        elif last is None or elapsed(time, last) >= _SUBMIT_GUARD_MS:
            return self._submit(self.entry.letters)
        return None

    def _draw_header(self, frame: Frame, try_number: int) -> None:
        round_, say = self._round, self._context.say
        if self._title:
            frame.text(style.MARGIN, 0, say(self._title), style.FAINT)
            return
        name = f"#{round_.number}"
        if round_.kind in (DAILY, FRIEND):
            name = say("play.daily" if round_.kind == DAILY else "play.friend")
        frame.text(style.MARGIN, 0, name if round_.mode == NORMAL else name + "*", style.FAINT)
        tries = f"{try_number}/{round_.tries}"
        frame.text(frame.width // 2 + 14, 0, tries, style.FAINT, align=CENTRE)

    def _draw_grid(self, frame: Frame, over: bool) -> None:
        layout, rows = self._layout, self._rows
        wanted = len(rows) if over or self._holds_last_row else len(rows) + 1
        first = max(0, wanted - layout.visible_rows)
        end = len(rows) + self._round.tries - len(self._round.rows)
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
                size = self.entry.length
                layout.word.draw(frame, layout.grid_middle, y, [None] * size, [style.EMPTY] * size)

    def _draw_played_row(self, frame: Frame, y: int, row: Row) -> None:
        turning_over = self.is_revealing and row is self._round.rows[-1]
        if not frame.part(len(self._rows) << 8 | self._half_turns if turning_over else row):
            return
        size = self.entry.length
        looks, edge_on = looks_of(row, size), -1
        if turning_over:
            done, half = divmod(self._half_turns, 2)
            looks = list(looks[: done + half]) + [style.TYPED] * size
            edge_on = done if half else -1
        layout = self._layout
        faces = self._alphabet.faces_of(letters_of(row, size), self._round.shape)
        layout.word.draw(frame, layout.grid_middle, y, faces, looks, edge_on)

    def _draw_open_row(self, frame: Frame, y: int) -> None:
        entry = self.entry
        letters: list[int | None] = [None] * entry.length
        looks = [style.EMPTY] * entry.length
        for place in range(len(entry.letters)):
            letters[place], looks[place] = entry.letters[place], style.TYPED
        if not entry.is_full:
            place = len(entry.letters)
            letters[place], looks[place] = entry.choices[entry.chosen], style.CURSOR
        faces = self._alphabet.faces_of(letters, self._round.shape)
        self._layout.word.draw(frame, self._layout.grid_middle, y, faces, looks)

    def _draw_alphabet(self, frame: Frame) -> None:
        layout, clues = self._layout, self._round.clues
        left = layout.side_middle - layout.keys_in_row * layout.key_pitch // 2
        width = layout.key_width
        for letter in range(len(self._alphabet)):
            column = letter % layout.keys_in_row
            if frame.right_to_left:
                column = layout.keys_in_row - 1 - column
            x = left + column * layout.key_pitch
            y = layout.keys_top + letter // layout.keys_in_row * KEY_HEIGHT
            state = clues.state(letter)
            if state in (PLACED, ELSEWHERE):
                frame.tile(x, y, width, KEY_HEIGHT - 1, state, letter)
            else:
                frame.letter(x, y, width, KEY_HEIGHT - 1, _LETTER_COLORS[state], letter)

    def _draw_message(self, frame: Frame) -> None:
        y = self._layout.strip_top + (0 if len(self._message) == 2 else STRIP_HEIGHT // 4)
        for line in self._message:
            frame.text(self._layout.side_middle, y, line, self._message_color, align=CENTRE)
            y += STRIP_HEIGHT // 2

    def _draw_strip(self, frame: Frame) -> None:
        layout, entry = self._layout, self.entry
        slots = min(layout.strip_width // _SLOT_WIDTH, len(entry.choices))
        first = max(0, min(entry.chosen - 1, len(entry.choices) - slots))
        x, y = layout.side_middle - slots * _SLOT_WIDTH // 2, layout.strip_top + 2
        step = _SLOT_WIDTH
        if frame.right_to_left:
            x, step = x + (slots - 1) * step, -step
        for index in range(first, first + slots):
            letter = entry.choices[index]
            if index == entry.chosen:
                frame.tile(x, y, _SLOT_WIDTH, STRIP_HEIGHT - 4, style.CHOSEN, letter)
            else:
                color = _LETTER_COLORS[self._round.clues.state(letter)]
                frame.letter(x, y, _SLOT_WIDTH, STRIP_HEIGHT - 4, color, letter)
            x += step

    def _draw_labels(self, frame: Frame, over: bool) -> None:
        if over:
            left, right = "", "key.more"
        elif self.entry.is_full:
            left, right = "key.undo", "key.enter" if self._last_pick is None else ""
        else:
            left, right = "key.next", "key.pick"
        if frame.part(right):
            say = self._context.say
            bars.labels(frame, left and say(left), right and say(right), say("key.menu"))


def _evened_out(lines: list[str]) -> list[str]:
    """Move words down to the second of two lines, so that none stands alone."""
    while len(lines) == 2:
        first, _, word = lines[0].rpartition(" ")
        if len(word) + 1 + len(lines[1]) >= len(lines[0]):
            break
        lines = [first, f"{word} {lines[1]}"]
    return lines
