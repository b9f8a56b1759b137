"""Which columns of a theme's table hold the answer, the emoji and the clue."""

import re
import unicodedata
from collections.abc import Sequence

from wordchip_tools.packing.lists.cells import WEAK_WORD_HEADINGS, WORD_HEADINGS, heading, most
from wordchip_tools.packing.lists.rows import Row

_ANSWER_NAMES = WORD_HEADINGS | WEAK_WORD_HEADINGS | {"phrase", "name", "title", "character"}
_EMOJI_NAMES = ("emoji", "emojis")
_CLUE_NAMES = ("clue", "clues", "hint", "hints")
_CLUE_STAND_INS = ("text", "description", "definition", "meaning")


def role_of(name: str) -> str | None:
    """The field of ThemeRow that a column or key of this name fills."""
    if re.search("emoji", name, re.IGNORECASE) and len(name.split()) <= 2:
        return "emoji"
    if heading(name) in _CLUE_NAMES:
        return "clue"
    return "answer" if heading(name) in _ANSWER_NAMES else None


def find_header(rows: Sequence[Row]) -> tuple[int, dict[str, int]] | None:
    """The header's place among the rows, and the column of each field."""
    for at, row in enumerate(rows):
        columns: dict[str, int] = {}
        for index, cell in enumerate(row.cells):
            if role := role_of(cell):
                columns.setdefault(role, index)
        # A row of a plain list may hold both "answer" and "hint", among many other words.
        if "answer" in columns and len(columns) > 1 and len(row.filled) <= 3 * len(columns):
            spare = [n for n, cell in enumerate(row.cells) if heading(cell) in _CLUE_STAND_INS]
            for index in set(spare[:1]) - set(columns.values()):
                columns.setdefault("clue", index)
            return at, columns
    return None


def find_loose_header(rows: Sequence[Row]) -> tuple[int, dict[str, int]] | None:
    """In a file that is known to be a theme, a clue's heading is enough: "Spell,Description"."""
    at = next((n for n, row in enumerate(rows) if len(row.filled) > 1), None)
    if at is None:
        return None
    names = [cell.casefold() for cell in rows[at].cells]
    columns: dict[str, int] = {}
    # Whole cells only, since "Sacred text" is a clue.
    for role, headings in (("emoji", _EMOJI_NAMES), ("clue", _CLUE_NAMES + _CLUE_STAND_INS)):
        if found := [names.index(name) for name in headings if name in names[1:]]:
            columns[role] = found[0]
    body = rows[at + 1 :]
    others = [n for n in range(len(names)) if n not in columns.values()]
    named = [n for n in others if role_of(names[n]) == "answer"]
    lettered = [n for n in others if most(any(map(str.isalpha, row.cell(n))) for row in body)]
    if not columns or not (named or lettered):
        return None
    columns["answer"] = (named or lettered)[0]
    pictured = [n for n in others if most((_is_emoji(row.cell(n)) for row in body), 0.5)]
    for role, spare in (("emoji", pictured), ("clue", lettered)):
        if free := [n for n in spare if n not in columns.values()]:
            columns.setdefault(role, free[0])
    return at, columns


def columns_by_content(rows: Sequence[Row]) -> dict[str, int]:
    """With no header the answer comes first, and the clues follow in either order."""
    emoji = emoji_column(rows)
    if emoji is None:
        has_gap = most(len(row.cells) > 2 and not row.cell(1) for row in rows)
        return {"answer": 0, "emoji": 1, "clue": 2} if has_gap else {"answer": 0, "clue": 1}
    return {"answer": 0, "emoji": emoji, "clue": 3 - emoji}


def emoji_column(rows: Sequence[Row]) -> int | None:
    return next((n for n in (1, 2) if most((_is_emoji(row.cell(n)) for row in rows), 0.5)), None)


def _is_emoji(cell: str) -> bool:
    has_picture = any(unicodedata.category(char) == "So" for char in cell)
    return has_picture and not any(map(str.isalpha, cell.replace("ℹ", "")))
