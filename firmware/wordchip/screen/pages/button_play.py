"""The game screen for two buttons: under the grid, the alphabet and a strip to pick from."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.loader import load, on_demand
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import Frame
from wordchip.screen.input.events import BACK, NEXT, SELECT, Event
from wordchip.screen.pages.grid import KEY_HEIGHT, STRIP_HEIGHT, GridLayout
from wordchip.screen.pages.play import PlayPage
from wordchip.screen.pages.strip import Strip
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import REDRAW, Next

if False:
    from wordchip.pack.reader import Pack

LAY_OUT = on_demand("screen.pages.layout:for_buttons")
_SUBMIT_GUARD_MS = const(450)  # a tap this soon after the last is one pick too many, not a guess
_SLOT_WIDTH = const(19)


class ButtonPlayPage(PlayPage):
    entry: Strip
    _last_pick: int | None = None

    def press(self, event: Event) -> Next | None:
        if result := self._wake():
            return result
        entry = self.entry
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
        return super().tick(now)

    def _lay_out(self, pack: "Pack") -> GridLayout:
        layout: GridLayout = load(LAY_OUT)(
            pack, self._round, self._context.width, self._context.height
        )
        return layout

    def _new_entry(self) -> Strip:
        game = self._context.game
        return Strip(game.pack, self._round, game.setting("order") == "abc", self._several)

    def _pick_or_submit(self, time: int) -> Next | None:
        last, self._last_pick = self._last_pick, time
        if not self.entry.is_full:
            self.entry.pick()
        elif last is None or elapsed(time, last) >= _SUBMIT_GUARD_MS:
            return self._submit(self.entry.letters)
        return None

    def _draw_controls(self, frame: Frame, over: bool) -> None:
        layout = self._layout
        if frame.part(self._tries_on_keys):
            self._draw_alphabet(frame)
        if frame.part(self._edits, over):
            if self._message:
                self._draw_message(frame, layout.side_middle, layout.strip_top)
            elif not over:
                self._draw_strip(frame)
        self._draw_labels(frame, over)

    def _draw_alphabet(self, frame: Frame) -> None:
        layout = self._layout
        left = layout.side_middle - layout.keys_in_row * layout.key_pitch // 2
        for letter in range(len(self._alphabet)):
            column = letter % layout.keys_in_row
            if frame.right_to_left:
                column = layout.keys_in_row - 1 - column
            x = left + column * layout.key_pitch
            y = layout.keys_top + letter // layout.keys_in_row * KEY_HEIGHT
            self._draw_small_letter(frame, x, y, layout.key_width, letter)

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
            look = style.LETTERS[entry.clues.state(letter)]
            if index == entry.chosen:
                look = style.TILES[style.CHOSEN]
            frame.add(x, y, _SLOT_WIDTH, STRIP_HEIGHT - 4, look, letter)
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
