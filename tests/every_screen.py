"""A visit to the screens that the tour leaves out, and a proofreader for all that is drawn."""

import copy
import re
from collections import Counter
from itertools import combinations
from typing import NamedTuple

from wordchip.record.days import put_days
from wordchip.rules.dates import parse_date
from wordchip.rules.message import Message
from wordchip.screen.controls.touch_menu import top_of
from wordchip.screen.drawing.frame import ITEM_SIZE, Frame
from wordchip.screen.pages.result import ResultPage
from wordchip.screen.widgets.menu import Menu
from wordchip.screen.widgets.sheet import Sheet
from wordchip_tools.messages.po_file import english, value_names
from wordchip_tools.onboard.moves import touch_move
from wordchip_tools.simulator.tour import tour

ENDLESS = 4000  # pixels
LEAST_GAP = 2  # between two texts on one line
CROSSES = ((24, 24), (216, 24), (216, 296), (24, 296))  # where calibration draws them
DAY = parse_date("2030-12-28")
RECORD_EXTRAS = ("record.won", "record.won-of")
# Messages that reach the screen as a notice or a refusal.
NOTICES = re.compile(
    r"(pack|part|save|start|memory|guess|mode|hint|wifi|careful|game)\.|solver.nothing|daily.already"
    r"|round.over|rounds.(none|dropped)|solver.not-in|date.no-such|new.(number-range|unknown)"
)


def visit_every_screen(rig):
    yield from tour(rig)
    game, hand = rig.app.game, rig.hand
    for line in ("/set pack en", "/set mode normal", "/new 999999", "about", "/set tries 12"):
        rig.type(line)
    rig.choose("Hint")
    yield "ask-hint"
    rig.choose("No", "Unfinished")
    yield "unfinished"
    hand.toggle_menu()
    rig.choose("New game", "Daily of a date")
    yield "day"
    hand.toggle_menu()
    board = rig.chip.board
    rig.choose("Settings", *["Letters"] * ("buttons" in board), *["Game"] * 4)
    rig.choose(*["Length"] * 3, *["Mode"] * 4)
    yield "settings-later"
    if "touch" in board:
        rig.choose("Screen")
        yield "screen"
        rig.choose("Calibrate touch")
        yield "calibrate"
        rig.press(touch_move(100, 100) * 4)
        yield "calibrate-again"
        rig.press("".join(touch_move(x, y) for x, y in CROSSES))
    hand.toggle_menu()

    game.clock.set(DAY, 0)
    game.watch_calendar()
    rig.press(".")
    yield "new-daily"
    hand.select()
    put_days(game.store, game.round.series, DAY - 1199, "3" * 1199)
    rig.type(game.round.grid.answer.spelling)
    rig.press("..")
    yield "daily-result"
    rig.choose("New game")
    yield "resume"
    hand.toggle_menu()
    game.store.put("stats/" + game.round.series, "1234 " * 11)  # after years of play
    rig.choose("Statistics")
    yield "long-statistics"
    rig.choose("Result")
    yield "long-result"
    hand.toggle_menu()
    game.calendar.set_date(DAY + 1, 0)
    rig.press(".")
    yield "new-daily-streak"
    hand.select()
    while not game.round.over:
        rig.type("/set careful off")
        rig.type("fuzzy")
    rig.press("..")
    yield "no-more-tries"
    rig.choose("Review")
    yield "long-review"
    rig.type("/daily 2030-12-20")
    rig.choose("Give up", "Yes")
    yield "practice"
    rig.choose("Review")
    yield "empty-review"

    rig.choose("Calendar")
    yield "long-calendar"
    hand.toggle_menu()
    yield from _visit_other_games(rig)
    hand.toggle_menu()
    game.clock.now = lambda: None  # as after a power loss
    rig.choose("Daily")
    yield "likely-dates"
    hand.toggle_menu()

    rig.type("/set tries auto")
    for pack in {game.setting("language")} & set(game.shelf.names()):
        for line in (f"/set pack {pack}", "/set check on", "/new 1"):
            rig.type(line)
        rig.choose("Suggest")
        yield "own-pack"
        rig.type(game.round.grid.answer.spelling)
        rig.press("..")
        rig.choose("Statistics")
        yield "own-statistics"

    for key, wording in english().wordings.items():
        if NOTICES.match(key):
            values = dict.fromkeys(value_names(wording.forms[-1]), "ABOUT") | {"count": 12}
            rig.handheld.notice(Message(key, **values))
            rig.wait(1)
            rig.handheld.abandon()
    rig.handheld.farewell(Message("start.failed"))
    yield "stopped"


def _visit_other_games(rig):
    game = rig.app.game
    rig.type("/set tries auto")
    for name in ("two", "four", "dodge"):
        rig.choose("New game", "Game", name)
        yield name
        rig.type("/new 7")
        for line in ("fuzzy", "/hint", game.round.grids[-1].answer.spelling):
            rig.type(line)
        for page in ("Summary", "How to play", "Statistics"):
            rig.choose(page)
            yield f"{name}-{page}"
        rig.choose("Give up", "Yes")
        yield name + "-result"
        for page in ("Share", "Review"):
            rig.choose(page)
            yield f"{name}-{page}"
    for line in ("/set game two", "/new shark plant", "/giveup"):
        rig.type(line)
    yield "friends-words"
    rig.choose("New game", "Game", "classic")
    rig.type("/new 8")
    game.store.put("stats/" + game.round.series, "9 9 9 9")
    rig.type(game.round.grid.answer.spelling)
    rig.press("..")
    yield "new-best"


class Shape(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    text: str
    size: int

    def meets(self, other, gap=0):
        across = self.left < other.right + gap and other.left < self.right + gap
        return across and self.top < other.bottom and other.top < self.bottom

    def lies_in(self, other):
        across = other.left <= self.left and self.right <= other.right
        return across and other.top <= self.top and self.bottom <= other.bottom


def shapes_in(frame):
    shapes = []
    for part in frame.parts:
        for at in range(0, len(part.items), ITEM_SIZE):
            x, y, width, height, look, content = part.items[at : at + ITEM_SIZE]
            text = "".join(map(chr, content)) if isinstance(content, bytes | list) else ""
            shapes.append(Shape(x, y, x + width, y + height, text, look >> 12))
    return shapes


def words_in(shapes):
    return Counter(word for shape in shapes for word in re.findall(r"[^ -]+", shape.text))


def drawn(handheld, width, height, **position):
    """What a copy of the page lists on a panel of this size."""
    twin, controls = copy.copy(handheld.page), copy.copy(handheld.controls)
    controls.input = copy.copy(controls.input)
    frame = Frame(width, height, controls.bar_height, controls.draw_labels)
    vars(twin).update(position)
    if isinstance(twin, Menu):
        twin.view = type(twin.view)(twin)
        twin.view.rows = (frame.floor - top_of(0)) // (top_of(1) - top_of(0))  # for touch
    controls.draw(twin, frame)
    frame.end()
    return shapes_in(frame)


class Proofreader:
    """Takes the display's place, and notes each fault in the text that it is sent."""

    def __init__(self, handheld):
        handheld._display = self
        handheld.redraw()
        self.faults = set()
        self.pages = set()
        self.words = set()
        self._handheld = handheld
        self._screen = Shape(0, 0, handheld.frame.width, handheld.frame.height, "", 0)
        self._seen = set()
        self._characters = set()

    def send_all(self, frame):
        page, shapes = self._handheld.page, shapes_in(frame)
        texts = frozenset(shape for shape in shapes if shape.text)
        if texts in self._seen:
            return
        self._seen.add(texts)
        self.pages.add(type(page))
        self._check_places(shapes)
        shown = Counter()
        for leaf in self._leaves(page) or [shapes]:
            self._check_places(leaf)
            self._check_glyphs(leaf)
            shown += words_in(leaf)
        self.words |= shown.keys()
        # On an endless panel nothing is cut, broken or left out, however a page would do that.
        size = ENDLESS + (self._screen.right > self._screen.bottom), ENDLESS  # as wide or tall
        meant = words_in(drawn(self._handheld, *size, _page=0))
        if isinstance(page, ResultPage):  # it shows as much of the record as has room
            say = page.context.say
            extras = [say(key, won="", played="") for key in RECORD_EXTRAS]
            spare = re.findall(r"[^ -]+", " ".join(extras))
            meant = Counter(w for w in meant.elements() if w not in spare and not w[0].isdigit())
        self.faults |= {f"{type(page).__name__} cuts {word!r}" for word in meant - shown}

    send_changes = send_all

    def _leaves(self, page):
        """All of a page that does not fit on one screen."""
        size = self._handheld, self._screen.right, self._screen.bottom
        if isinstance(page, Menu):
            return {tuple(drawn(*size, chosen=at)) for at in range(len(page.items))}
        if isinstance(page, Sheet):
            return [drawn(*size, _page=at) for at in range(page._pages)]
        return None

    def _check_places(self, shapes):
        texts = [shape for shape in shapes if shape.text]
        for one, other in combinations(texts, 2):
            if one.meets(other, LEAST_GAP):
                self.faults.add(f"{one.text!r} runs into {other.text!r}")
        for text in texts:
            if not text.lies_in(self._screen):
                self.faults.add(f"{text.text!r} runs off the screen")
            for box in shapes:
                if not box.text and text.meets(box) and not text.lies_in(box):
                    self.faults.add(f"{text.text!r} crosses an edge")

    def _check_glyphs(self, shapes):
        wanted = {(char, shape.size) for shape in shapes for char in shape.text if char > "~"}
        for char, size in wanted - self._characters:
            font, cache = self._handheld._painter.font(size), self._handheld._painter._cache
            pixels = bytes(font.load(cache, ord(char)).pixels)
            if pixels == font.load(cache, ord("?")).pixels or any(pixels) == char.isspace():
                self.faults.add(f"no glyph for {char!r}")
        self._characters |= wanted
