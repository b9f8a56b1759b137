"""What a phone needs to install the page: its name and its icon."""

import io
import json
from functools import cache

from PIL import Image, ImageDraw

from wordchip.screen.drawing.style import FAINT, GOOD, NEAR, PALETTE, PAPER

MANIFEST = "manifest.json"
ICON = "game/icon-192.png"
LARGE_ICON = "game/icon-512.png"

_SIZES = {ICON: 192, LARGE_ICON: 512}
_UNIT = 16  # pixels in a hundredth of the icon, before it is scaled down


def home_screen_files(title: str) -> dict[str, bytes]:
    manifest = {
        "name": title,
        "start_url": ".",
        "display": "standalone",
        "background_color": _color(PAPER),
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for path, size in _SIZES.items()
        ],
    }
    return {MANIFEST: json.dumps(manifest).encode()} | {p: _icon(n) for p, n in _SIZES.items()}


def _color(index: int) -> str:
    return f"#{PALETTE[index]:06x}"


@cache
def _icon(size: int) -> bytes:
    """The game's marks, within the circle that a phone may cut it to."""
    picture = Image.new("RGB", (100 * _UNIT, 100 * _UNIT), _color(PAPER))
    draw = ImageDraw.Draw(picture)

    def box(left: int, top: int) -> list[int]:
        return [_UNIT * edge for edge in (left, top, left + 28, top + 28)]

    corner = 6 * _UNIT
    draw.rounded_rectangle(box(20, 20), corner, _color(GOOD))
    draw.ellipse(box(52, 20), _color(NEAR))
    draw.rounded_rectangle(box(20, 52), corner, outline=_color(FAINT), width=3 * _UNIT)
    draw.rounded_rectangle(box(52, 52), corner, _color(GOOD))
    file = io.BytesIO()
    picture.resize((size, size), Image.Resampling.BOX).quantize(32).save(file, "PNG", optimize=True)
    return file.getvalue()
