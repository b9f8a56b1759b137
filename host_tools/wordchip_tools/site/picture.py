"""Makes the picture of the web page: `python -m wordchip_tools.site.picture FILE`."""

import io
import sys
from datetime import datetime
from pathlib import Path

from PIL import Image, ImageDraw

from wordchip.games.table import rules_of
from wordchip.rules.dates import day_number
from wordchip_tools.packing.checking import opened
from wordchip_tools.resources import find_pack, find_packs
from wordchip_tools.site.browser import chromium
from wordchip_tools.site.visitor import Visitor, served_site

_WIDTH, _HEIGHT, _GAP, _CORNER = 360, 660, 24, 24
_SCALE = 2
_YEAR, _MONTH, _LAST_DAY = 2027, 3, 14


def _playing(visitor: Visitor) -> None:
    visitor.open("?puzzle=7").guess("about", "grace")
    visitor.page.keyboard.type("cag")
    visitor.page.get_by_role("button", name="Not now").click()


def _four_words(visitor: Visitor) -> None:
    visitor.page.emulate_media(color_scheme="dark")
    visitor.open("?game=four").guess("about", "rinse", _answers("four", _LAST_DAY)[1])


def _weeks_result(visitor: Visitor) -> None:
    visitor.page.emulate_media(color_scheme="light")
    for day in (3, 4, 5, *range(8, _LAST_DAY + 1)):
        visitor.page.clock.set_fixed_time(datetime(_YEAR, _MONTH, day, 9, 30))
        misses = ("about", "rinse", "glyph", "jawed", "vixen", "fuzzy")
        visitor.open().guess(*(misses if day == 4 else [*misses[:2], *_answers("classic", day)]))
    visitor.page.wait_for_selector("#meaning:not(:empty)")
    visitor.page.get_by_role("button", name="Not now").click()


def _calendar(visitor: Visitor) -> None:
    visitor.page.emulate_media(color_scheme="dark")
    visitor.page.click("#open-statistics")
    visitor.page.get_by_role("button", name="Calendar").click()


def _answers(game: str, day: int) -> list[str]:
    with opened(find_pack("en")) as pack:
        dealt = rules_of(game).deal(pack, pack.lengths[0], day_number(_YEAR, _MONTH, day))
    return [answer.spelling for answer in dealt]


def make_picture(path: Path) -> None:
    scenes = (_playing, _four_words, _weeks_result, _calendar)
    size = ((len(scenes) * (_WIDTH + _GAP) - _GAP) * _SCALE, _HEIGHT * _SCALE)
    picture = Image.new("RGBA", size)
    with chromium() as browser, served_site(find_packs(())) as site:
        page = browser.new_page(
            viewport={"width": _WIDTH, "height": _HEIGHT},
            device_scale_factor=_SCALE,
            reduced_motion="reduce",
        )
        page.clock.set_fixed_time(datetime(_YEAR, _MONTH, _LAST_DAY, 9, 30))
        for index, scene in enumerate(scenes):
            scene(Visitor(page, site))
            page.mouse.move(0, 0)
            picture.paste(_framed(page.screenshot()), (index * (_WIDTH + _GAP) * _SCALE, 0))
    picture.quantize(256).save(path, optimize=True)


def _framed(screenshot: bytes) -> Image.Image:
    shot = Image.open(io.BytesIO(screenshot)).convert("RGBA")
    edges, mask = (0, 0, shot.width - 1, shot.height - 1), Image.new("L", shot.size)
    ImageDraw.Draw(mask).rounded_rectangle(edges, _CORNER * _SCALE, 255)
    ImageDraw.Draw(shot).rounded_rectangle(edges, _CORNER * _SCALE, outline="gray", width=_SCALE)
    shot.putalpha(mask)
    return shot


if __name__ == "__main__":
    make_picture(Path(sys.argv[1]))
