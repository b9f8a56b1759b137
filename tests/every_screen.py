"""A visit to the screens that the tour leaves out, and a proofreader for all that is drawn."""

import copy
import re
from collections import Counter
from itertools import combinations
from typing import NamedTuple

from wordchip.rules.dates import parse_date
from wordchip.rules.message import Message
from wordchip.rules.stats import Stats
from wordchip.screen.drawing.frame import ITEM_SIZE, Frame
from wordchip.screen.widgets.menu import Menu
from wordchip.screen.widgets.sheet import Sheet
from wordchip_tools.messages.po_file import english, value_names
from wordchip_tools.simulator.tour import tour

ENDLESS = 4000  # pixels
LEAST_GAP = 2  # between two texts on one line
DAY = parse_date("2030-12-28")
# Messages that reach the screen as a notice or a refusal.
NOTICES = re.compile(
    r"(pack|part|save|start|memory|guess|mode|hint|wifi|careful)\.|solver.nothing|daily.already"
    r"|round.(over|dropped)|date.no-such|new.(number-range|unknown)"
)


def visit_every_screen(rig):
    yield from tour(rig)
    game = rig.app.game
    for line in ("/set pack en", "/set mode normal", "/new 999999", "about", "/set tries 12"):
        rig.type(line)
    rig.choose("New game", "Random word")
    yield "lose-round"
    rig.choose("No", "Daily of a date")
    rig.press("rr")
    yield "day"
    rig.press("b")
    rig.choose("Settings", "Letters", *["Length"] * 3, *["Mode"] * 4)
    yield "settings-later"
    rig.press("b")

    game.clock.set(DAY, 0)
    game.watch_calendar()
    rig.press(".")
    yield "new-daily"
    rig.press("r")
    rig.type(game.round.answer.spelling)
    rig.press("..")
    yield "daily-result"
    rig.choose("New game")
    yield "resume"
    rig.press("b")
    game._progress.stats = lambda *_: Stats([1234] * 6 + [DAY, 1234])  # after years of play
    rig.choose("Statistics")
    yield "long-statistics"
    rig.choose("Result")
    yield "long-result"
    del game._progress.stats
    rig.press("b")
    game.set_date(DAY + 1, 0)
    rig.press(".")
    yield "new-daily-streak"
    rig.press("r")
    while not game.round.over:
        rig.type("/set check off")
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

    game.set_date(DAY + 2, 0)
    rig.type("/daily")
    rig.type("fuzzy")
    game.set_date(DAY + 3, 0)
    rig.press("..r")
    yield "lose-daily"
    rig.choose("No")
    game.clock.now = lambda: None  # as after a power loss
    rig.choose("Daily")
    yield "likely-dates"
    rig.press("b")

    rig.type("/set tries auto")
    for pack in {game.setting("language")} & set(game.pack_names()):
        for line in (f"/set pack {pack}", "/set check on", "/new 1"):
            rig.type(line)
        rig.choose("Suggest")
        yield "own-pack"
        rig.type(game.round.answer.spelling)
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


def drawn(page, width, height, **position):
    """What a copy of the page lists on a panel of this size."""
    twin, frame = copy.copy(page), Frame(width, height)
    vars(twin).update(position)
    twin.draw(frame)
    frame.end()
    return twin, shapes_in(frame)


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
        meant = words_in(drawn(page, ENDLESS, ENDLESS, _page=0)[1])
        self.faults |= {f"{type(page).__name__} cuts {word!r}" for word in meant - shown}

    send_changes = send_all

    def _leaves(self, page):
        """All of a page that does not fit on one screen."""
        size = self._screen.right, self._screen.bottom
        if isinstance(page, Menu):
            return {tuple(drawn(page, *size, chosen=at)[1]) for at in range(len(page.items))}
        if isinstance(page, Sheet):
            return [drawn(page, *size, _page=at)[1] for at in range(page._pages)]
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
            font, cache = self._handheld._painter._fonts[size], self._handheld._painter._cache
            pixels = bytes(font.load(cache, ord(char)).pixels)
            if pixels == font.load(cache, ord("?")).pixels or any(pixels) == char.isspace():
                self.faults.add(f"no glyph for {char!r}")
        self._characters |= wanted
