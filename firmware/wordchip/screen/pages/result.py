"""The end of a round: its grid, its words and what they mean, and the streak."""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.loader import load, on_demand
from wordchip.messages.phrases import round_name
from wordchip.rules.dates import format_date
from wordchip.rules.round import DAILY, FRIEND, TEXT_CLUE
from wordchip.screen import routes
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE
from wordchip.screen.drawing.text import columns_in, wrap
from wordchip.screen.widgets.histogram import histogram, histogram_height
from wordchip.screen.widgets.page import REDRAW, Context, Next, go_to
from wordchip.screen.widgets.sheet import Flow, Sheet
from wordchip.screen.widgets.word import fit_word

if False:
    from wordchip.game.game import Game
    from wordchip.loader import Entry
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.widgets.panels import Panels

_PANELS: "Entry[type[Panels]]" = on_demand("screen.widgets.panels:Panels")
_COUNT_EVERY_MS = const(30_000)
_LINE = const(14)
_GAP = const(4)
_BANNER = const(19)
_TEXT_WIDTH = const(128)  # beside the grid on a wide panel: 18 characters, as on a narrow one
_LOWEST_TILE = const(15)


class ResultPage(Sheet):
    select_label = "key.new"
    menu_label = "key.close"
    onward_label = "key.share"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        game = context.game
        results = game.results
        standing, stats = results.standing(), results.stats()
        # Only plain values are kept, since those objects would keep their code in the heap.
        self._wins = stats.histogram(game.round.bars)
        self._played, self._won, self._longest = stats.played, stats.won, stats.best_streak
        self._streak = standing.streak if standing else None
        self._cheer = "result.best" if standing and standing.is_best else ""
        if standing and standing.is_milestone and game.round.won:
            self._cheer = "result.milestone"
        self._remarks = _remarks(game, results.meanings())
        self._count_down(game.clock.ticks())

    def tick(self, now: int) -> Next | None:
        if self._minutes_left is None or elapsed(now, self._counted_at) < _COUNT_EVERY_MS:
            return None
        self._count_down(now)
        self.refresh()
        return REDRAW

    def title(self) -> str:
        round_ = self.context.game.round
        if round_.dated:  # a name and a date are too long together
            return format_date(round_.number)
        name = self.context.catalogue.say(round_name(round_))
        if len(name + " 1/2") <= columns_in(self.context.width - style.MARGIN):
            return name
        return self.context.say("play.friend") if round_.kind == FRIEND else f"#{round_.number}"

    def select(self) -> Next | None:
        self.context.game.next_round()
        return None

    def onward(self) -> Next:
        return go_to(routes.SHARE)

    def fill(self, flow: Flow) -> None:
        """The grid and the streak are on the first page. A long meaning may go on to the next."""
        frame, game = flow.frame, self.context.game
        round_ = game.round
        is_wide = 2 * frame.width > 3 * frame.height
        if is_wide:
            flow.indent(frame.width - _TEXT_WIDTH - style.MARGIN)
        banner = self._cheer and self.context.say(self._cheer, count=self._streak)
        pairs, size = self._pairs(), style.TITLE
        remarks = sum([len(wrap(text, flow.columns)) * _LINE + _GAP for text in self._remarks])
        record = bool(banner) * (_BANNER + _GAP) + max(1, len(pairs)) * _LINE + _GAP
        least_grid = 0 if is_wide else _Tries(game, frame.width, 0).least_height + _GAP
        lacking = style.LINE_HEIGHTS[size] + least_grid + remarks + record - flow.room
        spare_line = _LINE if len(pairs) > 1 and self._minutes_left is None else 0
        if 0 < lacking <= spare_line + style.LINE_HEIGHTS[size] - _LINE:  # then the meaning fits
            if spare_line:
                pairs, record = pairs[:1], record - spare_line
            size = style.TEXT if lacking > spare_line else size
        self._verdict(flow, size)
        if is_wide:
            height = frame.floor - style.BAR_HEIGHT - 2
            grid = _Tries(game, flow.left, height)
            grid.draw(frame, style.BAR_HEIGHT + 3 + (height - grid.height) // 2)
        else:
            self._grid_above(flow, flow.room - record - _GAP, least_grid - _GAP, remarks)
        remarks_fit = flow.room >= remarks + record
        self._remark(flow, self._remarks if remarks_fit else [])
        flow.gap(_GAP)
        if banner and flow.place(_BANNER + _GAP):
            frame.box(flow.left + 1, flow.y, frame.width - flow.left - 2, _BANNER, style.NEAR, 4)
            frame.text(flow.middle, flow.y + 2, banner, style.PAPER, style.NEAR, align=CENTRE)
        for name, value in pairs:
            flow.pair(name, value)
        if not pairs:
            flow.text(self.context.say("result.uncounted"), style.FAINT, CENTRE)
        self._remark(flow, [] if remarks_fit else self._remarks)
        if round_.counted and flow.room >= histogram_height(round_, self._wins) + _GAP:
            flow.gap(_GAP)
            histogram(flow, round_, self._wins)
        elif round_.counted and not flow.page:
            self._fill_up(flow)

    def _verdict(self, flow: Flow, size: int) -> None:
        round_ = self.context.game.round
        verdict = self.context.say("result." + round_.outcome, count=round_.used)
        size = size if len(verdict) <= flow.columns_of(size) else style.TEXT
        flow.text(verdict, style.GOOD if round_.won else style.ALERT, CENTRE, size)

    def _grid_above(self, flow: Flow, room: int, least: int, remarks: int) -> None:
        """It grows into what the text and the histogram leave, if they leave enough."""
        game = self.context.game
        bars = histogram_height(game.round, self._wins) + _GAP if game.round.counted else 0
        if least <= room - remarks:
            spare = room - remarks - 3 * least // 2
            room -= remarks + (bars if bars <= spare else min(bars, 2 * _LINE, max(0, spare)))
        grid = _Tries(game, flow.frame.width, room)
        margin = max(0, room - grid.height) // 2
        if flow.place(grid.height + 2 * margin + _GAP):
            grid.draw(flow.frame, flow.y + margin + _GAP)

    def _fill_up(self, flow: Flow) -> None:
        """Where the histogram has no room, as much more of the record as has."""
        say, pairs, won = self.context.say, [], sum(self._wins)
        if self.context.game.round.kind != DAILY:  # whose streak is another one, of days
            pairs.append((say("result.longest"), str(self._longest)))
        if won:
            tries = sum([wins * (at + 1) for at, wins in enumerate(self._wins)])
            tenths = (10 * tries + won // 2) // won
            pairs.append((say("result.mean"), f"{tenths // 10}.{tenths % 10}"))
        for name, value in pairs[: flow.room // _LINE]:
            flow.pair(name, value)

    def _remark(self, flow: Flow, remarks: list[str]) -> None:
        for text in remarks:
            flow.gap(_GAP)
            flow.keep_together(len(wrap(text, flow.columns)) * _LINE)
            flow.text(text, style.INK, CENTRE)

    def _pairs(self) -> list[tuple[str, str]]:
        if self._streak is None:
            return []
        say, is_daily = self.context.say, self.context.game.round.kind == DAILY
        pairs = [(say("record.daily-streak" if is_daily else "record.streak"), str(self._streak))]
        if self._minutes_left is None:
            won = say("record.won-of", won=self._won, played=self._played)
            return pairs + [(say("record.won"), won)]
        hours, minutes = divmod(self._minutes_left, 60)
        wait = say("result.wait", hours=hours, minutes=f"{minutes:02}")
        return pairs + [(say("result.next-daily"), wait)]

    def _count_down(self, now: int) -> None:
        self._minutes_left = self.context.game.calendar.minutes_to_next_daily()
        self._counted_at = now


def _remarks(game: "Game", meanings: list[str]) -> list[str]:
    """A word is named if its tiles do not spell it fully, or if it is one of several."""
    round_, remarks = game.round, []
    for answer, meaning in zip(round_.solutions, meanings):
        on_tiles = game.pack.alphabet.decode(answer.letters, round_.shape)
        if answer.spelling != on_tiles or (meaning and len(meanings) > 1):
            meaning = f"{answer.spelling}: {meaning}" if meaning else answer.spelling
        remarks.append(meaning)
    return [text for text in remarks + [round_.clue] if text]


class _Tries:
    """The round's last rows, as many as fit, and under them any word that was not found."""

    def __init__(self, game: "Game", width: int, height: int) -> None:
        round_ = self._round = game.round
        self._alphabet = game.pack.alphabet
        self._middle = width // 2
        self._panels = None
        if len(round_.grids) > 1:
            self._panels = load(_PANELS)(round_, self._alphabet, width, height)
            self.height, self.least_height = self._panels.height, self._panels.least_height
            return
        rows = [row.tiles(round_.size) for row in round_.grid.rows if row.hint != TEXT_CLUE]
        if not round_.won:
            rows.append((round_.solutions[0].letters, [style.CHOSEN] * round_.size))
        self._word = fit_word(round_.shape, width - 6, height // len(rows), _LOWEST_TILE)
        self._rows = rows[-max(1, height // self._word.height) :]
        self.height = len(self._rows) * self._word.height
        self.least_height = len(rows) * self._word.height  # for every row, if `height` is 0

    def draw(self, frame: "Frame", y: int) -> None:
        if self._panels:
            for column in range(self._panels.columns):
                self._panels.draw_column(frame, column, y, True)
            return
        for letters, looks in self._rows:
            faces = self._alphabet.faces_of(letters, self._round.shape)
            self._word.draw(frame, self._middle, y, faces, looks)
            y += self._word.height
