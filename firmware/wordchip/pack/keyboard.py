"""Where a pack's letters go on a keyboard."""

from wordchip import const
from wordchip.pack.alphabet import ENTRY_MARK
from wordchip.pack.container import Container
from wordchip.pack.reader import Pack

LAYOUTS = b"KEYS"  # the tag of a maker's own layout in a pack, and of the shipped ones in the font

_ROW = const(10)  # keys, where no layout says otherwise
_FITS = const(60)  # percent of a pack's letters, which another language's layout has to hold


def keyboard_rows(pack: Pack, shipped: list[bytes]) -> list[bytes]:
    """Every letter once, as its index in the alphabet. Each row runs from left to right.

    The layout is the maker's own, or that of the pack's language, or the shipped one that suits
    its letters best. Letters that it lacks go above it, in alphabetical order. `shipped` has a
    line for each language: its code and its rows, parted by tabs, with spaces between the keys.
    """
    layout = _makers_layout(pack) or _shipped_layout(pack, shipped)
    placed = list(b"".join(layout))
    others = [letter for letter in range(len(pack.alphabet)) if letter not in placed]
    rows = (len(others) + _ROW - 1) // _ROW
    width = (len(others) + rows - 1) // rows if rows else 1
    above = [others[start : start + width] for start in range(0, len(others), width)]
    step = -1 if pack.right_to_left else 1
    return [bytes(row[::step]) for row in above] + [row for row in layout if row]


def rows_on_board(pack: Pack, font: Container) -> list[bytes]:
    """A board keeps the shipped layouts in its font's file, a section for each."""
    return keyboard_rows(pack, [font.load(LAYOUTS, key) for key in font.keys(LAYOUTS)])


def _makers_layout(pack: Pack) -> list[bytes]:
    if not pack.container.keys(LAYOUTS):
        return []
    rows = pack.container.load(LAYOUTS).split(ENTRY_MARK)
    if any(letter >= len(pack.alphabet) for row in rows for letter in row):
        raise pack.container.damaged("part.alphabet")
    return rows


def _shipped_layout(pack: Pack, lines: list[bytes]) -> list[bytes]:
    tiles = [tile.encode() for tile in pack.alphabet.letters]

    def rows_of(line: bytes) -> list[bytes]:
        rows = [row.split(b" ") for row in line.split(b"\t")[1:]]
        return [bytes([tiles.index(key) for key in row if key in tiles]) for row in rows]

    def percent_held(line: bytes) -> int:
        return 100 * sum(map(len, rows_of(line))) // len(tiles)

    # English comes second, since most other Latin keyboards add to its layout.
    for code in (pack.language, "en"):
        for line in lines:
            if line.startswith(code.encode() + b"\t") and percent_held(line) >= _FITS:
                return rows_of(line)
    best = max(lines, key=percent_held)
    return rows_of(best) if percent_held(best) >= _FITS else []
