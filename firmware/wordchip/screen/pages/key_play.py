"""The game screen for a keyboard: the whole grid on the left, and a map of the keys beside it."""

from wordchip import const
from wordchip.loader import load, on_demand
from wordchip.screen import routes
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.input.events import BACKSPACE, ENTER, RIGHT_ARROW, TAB, Event
from wordchip.screen.pages.grid import KEY_HEIGHT, KEYS_WIDTH, GridLayout
from wordchip.screen.pages.keymap import KEY_ROWS, Keymap
from wordchip.screen.pages.play import PlayPage
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import Context, Next, go_to

if False:
    from collections.abc import Callable

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round

_LAY_OUT = on_demand("screen.pages.layout:for_keys")
_WIDEST_KEY = const(12)
_LEGEND_HEIGHT = const(13)
_FOOT_HEIGHT = const(29)  # two lines, for a message or the keys that are no letters


class KeyPlayPage(PlayPage):
    def __init__(
        self,
        context: Context,
        round_: "Round",
        submit: "Callable[[bytes], Next | None]",
        title: str,
        keymap: Keymap,
    ) -> None:
        self.keymap = keymap
        super().__init__(context, round_, submit, title)

    def press(self, event: Event) -> Next | None:
        if result := self._wake():
            return result
        letter = self.keymap.letter_of(event.code)
        if letter is not None:
            self.entry.add(letter)
        elif event.code == BACKSPACE:
            self.entry.delete()
        elif event.code == ENTER:
            return self._submit(self.entry.letters)
        elif event.code == TAB:
            self.keymap.show_more()
        elif event.code == RIGHT_ARROW and not self._title:  # which also has the question mark
            return go_to(routes.SUMMARY)
        return None

    def _lay_out(self, pack: "Pack") -> GridLayout:
        layout: GridLayout = load(_LAY_OUT)(
            pack, self._round, self._context.width, self._context.height
        )
        return layout

    def _draw_controls(self, frame: Frame, over: bool) -> None:
        if frame.part(self._tries_on_keys, self.keymap.first_shown):
            self._has_foot = self._draw_keys(frame) <= frame.height - _FOOT_HEIGHT + 1
        if frame.part(self._edits if self._message else self._context.catalogue):
            self._draw_foot(frame)

    def _draw_keys(self, frame: Frame) -> int:
        """Returns where they end. A letter that is not printed on its key has that key under it."""
        keymap = self.keymap
        rows = [bytes([k for k in row if keymap.letter_of(k) is not None]) for row in KEY_ROWS]
        has_legends = [any(map(keymap.is_borrowed, row)) for row in rows]
        height = sum(map(bool, rows)) * KEY_HEIGHT + sum(has_legends) * _LEGEND_HEIGHT
        room = frame.height - style.BAR_HEIGHT - _FOOT_HEIGHT
        y = style.BAR_HEIGHT + max(2, (room - height) // 2)
        pitch = min(_WIDEST_KEY, KEYS_WIDTH // max(map(len, rows)))
        for row, has_legend in zip(rows, has_legends):
            x = frame.width - (KEYS_WIDTH + len(row) * pitch) // 2
            for key in row:
                self._draw_small_letter(frame, x, y, max(10, pitch - 1), keymap.letter_of(key) or 0)
                if keymap.is_borrowed(key):
                    legend, under = bytes([key]).decode(), y + KEY_HEIGHT - 1
                    frame.text(x + pitch // 2, under, legend, style.FAINT, align=CENTRE)
                x += pitch
            y += bool(row) * KEY_HEIGHT + has_legend * _LEGEND_HEIGHT
        return y

    def _draw_foot(self, frame: Frame) -> None:
        say, left = self._context.say, frame.width - KEYS_WIDTH
        y = frame.height - _FOOT_HEIGHT
        if self._message:
            frame.box(left, y, KEYS_WIDTH, _FOOT_HEIGHT, style.PAPER)
            self._draw_message(frame, left + KEYS_WIDTH // 2, y)
        elif self._has_foot:
            if self.keymap.has_more:
                bars.key_cap(frame, left + style.MARGIN, y, "tab", "...")
            elif not self._title:
                bars.key_cap(frame, left + style.MARGIN, y, " ? ", say("menu.summary")[:13])
            bars.key_cap(frame, left + style.MARGIN, y + 15, "esc", say("key.menu"))
