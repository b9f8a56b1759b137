"""Makes the picture of the web page: `python -m wordchip_tools.site.picture FILE`."""

import io
import sys
from pathlib import Path

from PIL import Image, ImageDraw

from wordchip_tools.resources import find_packs
from wordchip_tools.site.browser import chromium
from wordchip_tools.site.visitor import Visitor, served_site

_WIDTH, _HEIGHT, _GAP, _CORNER = 360, 660, 24, 24
_SCALE = 2


def _playing(visitor: Visitor) -> None:
    visitor.open("?puzzle=7").guess("about", "grace")
    visitor.page.keyboard.type("cag")


def _themed(visitor: Visitor) -> None:
    visitor.page.emulate_media(color_scheme="dark")
    visitor.open("?pack=maker&puzzle=3").guess("monitors", "resistor")
    visitor.page.wait_for_selector("#result")


def _reviewing(visitor: Visitor) -> None:
    visitor.page.emulate_media(color_scheme="light")
    visitor.open("?puzzle=7").guess("cagey")
    visitor.page.get_by_role("button", name="Review").click()
    visitor.page.wait_for_selector("#sheet progress", state="detached")


def make_picture(path: Path) -> None:
    scenes = (_playing, _themed, _reviewing)
    size = ((len(scenes) * (_WIDTH + _GAP) - _GAP) * _SCALE, _HEIGHT * _SCALE)
    picture = Image.new("RGBA", size)
    with chromium() as browser, served_site(find_packs(())) as site:
        page = browser.new_page(
            viewport={"width": _WIDTH, "height": _HEIGHT},
            device_scale_factor=_SCALE,
            reduced_motion="reduce",
        )
        for index, scene in enumerate(scenes):
            scene(Visitor(page, site))
            page.mouse.move(0, 0)
            picture.paste(_framed(page.screenshot()), (index * (_WIDTH + _GAP) * _SCALE, 0))
    picture.save(path, optimize=True)


def _framed(screenshot: bytes) -> Image.Image:
    shot = Image.open(io.BytesIO(screenshot)).convert("RGBA")
    edges, mask = (0, 0, shot.width - 1, shot.height - 1), Image.new("L", shot.size)
    ImageDraw.Draw(mask).rounded_rectangle(edges, _CORNER * _SCALE, 255)
    ImageDraw.Draw(shot).rounded_rectangle(edges, _CORNER * _SCALE, outline="gray", width=_SCALE)
    shot.putalpha(mask)
    return shot


if __name__ == "__main__":
    make_picture(Path(sys.argv[1]))
