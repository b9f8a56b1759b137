"""Where a pack's letters go on an on-screen keyboard."""

from collections.abc import Sequence
from math import ceil

from wordchip.pack.alphabet import ENTRY_MARK
from wordchip.pack.reader import Pack
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.languages.rules_file import shipped_languages

_ROW = 10  # keys, where no layout says otherwise
_FITS = 0.6  # the share of a pack's letters that another language's layout has to hold


def keyboard_rows(pack: Pack) -> list[list[int]]:
    """Every letter once, as its index in the alphabet. Each row runs from left to right.

    The layout is the maker's own, or that of the pack's language, or the shipped one that suits
    its letters best. Letters that it lacks go above it, in alphabetical order.
    """
    layout = _makers_layout(pack) or _shipped_layout(pack)
    placed = {letter for row in layout for letter in row}
    others = _even_rows([letter for letter in range(len(pack.alphabet)) if letter not in placed])
    if pack.right_to_left:
        others = [row[::-1] for row in others]
    return [row for row in others + layout if row]


def _makers_layout(pack: Pack) -> list[list[int]]:
    if not pack.container.keys(b"KEYS"):
        return []
    rows = [list(row) for row in pack.container.load(b"KEYS").split(ENTRY_MARK)]
    if any(letter >= len(pack.alphabet) for row in rows for letter in row):
        raise pack.container.damaged("part.alphabet")
    return rows


def _shipped_layout(pack: Pack) -> list[list[int]]:
    tiles, languages = pack.alphabet.letters, shipped_languages()

    def shared(language: Language) -> int:
        return len(set(language.alphabet) & set(tiles))

    fitting = [each for each in languages.values() if shared(each) >= _FITS * len(tiles)]
    # English comes second, since most other Latin keyboards add to its layout.
    for code in (pack.language, "en"):
        if languages.get(code) in fitting:
            return _layout_of(languages[code], tiles)
    return _layout_of(max(fitting, key=shared), tiles) if fitting else []


def _layout_of(language: Language, tiles: Sequence[str]) -> list[list[int]]:
    rows = [map(language.upper, row) for row in language.keyboard]
    return [[tiles.index(key) for key in row if key in tiles] for row in rows]


def _even_rows(letters: list[int]) -> list[list[int]]:
    if not letters:
        return []
    width = ceil(len(letters) / ceil(len(letters) / _ROW))
    return [letters[start : start + width] for start in range(0, len(letters), width)]
