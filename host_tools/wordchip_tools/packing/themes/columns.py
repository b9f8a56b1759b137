"""Which columns of a theme's table hold the answer, the emoji and the clue."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import count

from wordchip.limits import MAX_CELLS
from wordchip_tools.packing.languages.rules_file import shipped_languages
from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.cells import heading, most
from wordchip_tools.packing.lists.rows import Row

_EMOJI_NAMES = ("emoji", "emojis", "эмодзи", "емодзі", "емоджи", "эмоджи")
_CLUE_STAND_INS = ("text", "description", "definition", "meaning", "question", "riddle")


def role_of(name: str) -> str | None:
    """The field of ThemeRow that a column or key of this name fills."""
    parts = [_plain(part) for part in cells.words_in(name)]
    if len(name.split()) <= 2 and any(emoji in _plain(name) for emoji in _EMOJI_NAMES):
        return "emoji"
    if heading(name) in ("clue", "hint") or (len(parts) <= 2 and set(parts[-1:]) & _clue_names()):
        return "clue"
    return "answer" if _claim_to_answer(name) else None


def find_header(rows: Sequence[Row]) -> tuple[int, dict[str, int]] | None:
    """The header's place among the rows, and the column of each field."""
    for at, row in enumerate(rows):
        columns: dict[str, int] = {}
        for index, cell in enumerate(row.cells):
            # "Indice" is a clue in French, but an index in Italian.
            is_numbered = most(cells.is_number(below.cell(index)) for below in rows[at + 1 :])
            if (role := role_of(cell)) and not (
                is_numbered and heading(cell) not in cells.HEADINGS
            ):
                columns.setdefault(role, index)
        # A row of a plain list may hold both "answer" and "hint", among many other words.
        if "answer" in columns and len(columns) > 1 and len(row.filled) <= 3 * len(columns):
            named = [n for n, cell in enumerate(row.cells) if role_of(cell) == "answer"]
            columns["answer"] = max(named, key=lambda n: _claim_to_answer(row.cell(n)))
            spare = [n for n, cell in enumerate(row.cells) if heading(cell) in _CLUE_STAND_INS]
            for index in set(spare[:1]) - set(columns.values()):
                columns.setdefault("clue", index)
            return at, columns
    return None


def meaning_column(header: Row, answer: int) -> dict[str, int]:
    """In a table with no other clue, this column is the clue as well."""
    named = [n for n, cell in enumerate(header.cells) if heading(cell) in cells.MEANING_HEADINGS]
    return {"meaning": named[0]} if named and named[0] != answer else {}


def names_answers(name: str) -> bool:
    """Whether this can only be a heading, even with no other beside it."""
    return _plain(heading(name)) in _answer_names() or heading(name) in cells.WORD_HEADINGS


def _claim_to_answer(name: str) -> int:
    """Of "Title", "Name" and "Answer" in one header, the last holds the answers. 0 for no claim."""
    parts, said = cells.words_in(name), heading(name)
    claims = (
        len(parts) == 2 and parts[-1] == "name",
        said in cells.WEAK_WORD_HEADINGS or said == "title",
        said in ("phrase", "name", "character"),
        said in cells.WORD_HEADINGS,
        _plain(said) in _answer_names(),
    )
    return max(strength * is_met for strength, is_met in enumerate(claims, 1))


@cache
def _answer_names() -> set[str]:
    return {_plain(name) for each in shipped_languages().values() for name in each.answer_headings}


@cache
def _clue_names() -> set[str]:
    return {_plain(name) for each in shipped_languages().values() for name in each.clue_headings}


def _plain(name: str) -> str:
    """Without case and accents, which headers often lack."""
    letters = unicodedata.normalize("NFD", name.casefold().replace("ı", "i"))
    return "".join(char for char in letters if not unicodedata.combining(char))


def find_loose_header(rows: Sequence[Row]) -> tuple[int, dict[str, int]] | None:
    """In a file that is known to be a theme, a clue's heading is enough: "Spell,Description"."""
    at = next((n for n, row in enumerate(rows) if len(row.filled) > 1), None)
    if at is None:
        return None
    names = [_plain(cell) for cell in rows[at].cells]
    first = 0 if any(map(names_answers, names)) else 1  # else the answers come first
    columns: dict[str, int] = {}
    # Whole cells only, since "Sacred text" is a clue.
    for role, headings in (
        ("emoji", _EMOJI_NAMES),
        ("clue", (*sorted(_clue_names()), *_CLUE_STAND_INS)),
    ):
        if found := [names.index(name) for name in headings if name in names[first:]]:
            columns[role] = found[0]
    body = rows[at + 1 :]
    others = [n for n in range(len(names)) if n not in columns.values()]
    named = [n for n in others if role_of(names[n]) == "answer"]
    lettered = [n for n in others if most(any(map(str.isalpha, row.cell(n))) for row in body)]
    # Beside "Answer", any heading is that of the clues: "Prompt", "Frage".
    named.sort(key=lambda n: -_claim_to_answer(names[n]))
    is_named = any(names_answers(names[n]) for n in named) and not any(map(cells.is_number, names))
    if not (columns or is_named) or not (named or lettered):
        return None
    columns["answer"] = (named or lettered)[0]
    pictured = [n for n in others if most((_is_emoji(row.cell(n)) for row in body), 0.5)]
    for role, spare in (("emoji", pictured), ("clue", lettered)):
        if free := [n for n in spare if n not in columns.values()]:
            columns.setdefault(role, free[0])
    return at, columns


def columns_by_content(rows: Sequence[Row]) -> dict[str, int]:
    """With no header the answer comes first, unless in a quiz, and the clues follow."""
    margin = _margin(rows)
    inner = [row._replace(cells=row.cells[margin:]) for row in rows]
    return {role: margin + column for role, column in _columns_from_the_first(inner).items()}


def _margin(rows: Sequence[Row]) -> int:
    """How many columns on the left are empty, or only number the rows."""

    def is_margin(column: int) -> bool:
        texts = (row.cell(column) for row in rows[len(rows) // 2 :] if any(row.cells[column:]))
        return most(not text or cells.is_number(text) for text in texts)

    return next(column for column in count() if not is_margin(column))


def _columns_from_the_first(rows: Sequence[Row]) -> dict[str, int]:
    emoji = emoji_column(rows)
    if emoji is None and _has_questions_first(rows):
        return {"answer": 1, "clue": 0}
    if emoji is None:
        has_gap = most(len(row.cells) > 2 and not row.cell(1) for row in rows)
        return {"answer": 0, "emoji": 1, "clue": 2} if has_gap else {"answer": 0, "clue": 1}
    return {"answer": 0, "emoji": emoji, "clue": 3 - emoji}


def _has_questions_first(rows: Sequence[Row]) -> bool:
    def is_question(text: str) -> bool:
        return text.endswith("?") or len(text) > MAX_CELLS

    return most(
        is_question(row.cell(0)) and bool(row.cell(1)) and not is_question(row.cell(1))
        for row in rows
    )


def emoji_column(rows: Sequence[Row]) -> int | None:
    return next((n for n in (1, 2) if most((_is_emoji(row.cell(n)) for row in rows), 0.5)), None)


def _is_emoji(cell: str) -> bool:
    has_picture = any(unicodedata.category(char) == "So" for char in cell)
    return has_picture and not any(map(str.isalpha, cell.replace("ℹ", "")))
