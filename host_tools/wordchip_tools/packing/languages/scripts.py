"""Facts about writing systems."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache

HEBREW_FINALS = dict(zip("כמנפצ", "ךםןףץ", strict=True))

# Accents, and Hebrew and Arabic points. The vowel signs of India and South-East Asia are left
# apart, since with them an alphabet would have hundreds of tiles.
_WITH_MARKS = re.compile(
    r".[\u0300-\u036f\u05b0-\u05bd\u05bf\u05c1\u05c2\u064b-\u065f]*", re.DOTALL
)
_PLACES = ("<final>", "<initial>", "<medial>")
_JOINED = ("SYRIAC", "MONGOLIAN", "NKO", "MANDAIC", "ADLAM")


def with_marks(text: str) -> list[str]:
    """Each character of `text`, together with the accents that follow it."""
    return _WITH_MARKS.findall(text)


def script_of(letters: Iterable[str]) -> str:
    """The commonest among the letters: "LATIN", "GREEK"."""
    scripts = Counter(unicodedata.name(letter[0], "UNKNOWN").split()[0] for letter in letters)
    return scripts.most_common(1)[0][0]


def is_right_to_left(text: str) -> bool:
    """Whether most of its letters are of a script that runs from the right."""
    directions = Counter(map(unicodedata.bidirectional, text))
    return directions["R"] + directions["AL"] > directions["L"]


def is_joined_form(char: str) -> bool:
    return unicodedata.decomposition(char).startswith(_PLACES)


def joined_forms(letter: str) -> str:
    """An Arabic letter alone, then last, first and in the middle of a run of joined letters.

    A letter that never joins the next, such as alef, repeats its first two forms. One that joins
    nothing gives an empty string.
    """
    last, first, middle = (_forms().get(f"{place} {ord(letter):04X}") for place in _PLACES)
    return letter + last + (first or letter) + (middle or last) if last else ""


@cache
def _forms() -> dict[str, str]:
    """Unicode's Arabic presentation forms, by what each stands for: "<final> 0628"."""
    return {unicodedata.decomposition(char): char for char in map(chr, range(0xFB50, 0xFF00))}


def layout_notes(letters: Iterable[str]) -> list[str]:
    initials = [letter[0] for letter in letters]
    script = script_of(initials)
    if script in _JOINED or any(unicodedata.category(char)[0] == "M" for char in initials):
        return [
            f"This {script.title()} alphabet has letters or marks that join, and each stands alone "
            "on its tile. To put several on one tile, list the tiles in a file for --rules."
        ]
    return []
