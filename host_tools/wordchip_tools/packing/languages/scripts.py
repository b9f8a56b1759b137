"""Writing systems, and those that the game cannot lay out."""

import unicodedata
from collections import Counter

_JOINED = ("ARABIC", "SYRIAC", "MONGOLIAN", "NKO", "MANDAIC", "ADLAM")


def script_of(letters: str) -> str:
    """The commonest among the letters: "LATIN", "GREEK"."""
    scripts = Counter(unicodedata.name(letter, "UNKNOWN").split()[0] for letter in letters)
    return scripts.most_common(1)[0][0]


def layout_notes(letters: str) -> list[str]:
    script = script_of(letters)
    notes = []
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters):
        notes.append(
            f"{script.title()} is written right to left, which the game cannot lay out yet. "
            "The pack plays, but its tiles run left to right."
        )
    if script in _JOINED or any(unicodedata.category(letter)[0] == "M" for letter in letters):
        notes.append(
            f"This {script.title()} alphabet has letters or marks that join, which the game "
            "cannot lay out yet. Each stands alone on its tile."
        )
    return notes
