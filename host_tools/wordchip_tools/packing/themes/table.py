"""A theme from rows: those of a CSV file, a sheet, or an array of records."""

from collections.abc import Iterable, Mapping, Sequence

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.glossary import glossary_separator
from wordchip_tools.packing.lists.hints import ALL, Hints
from wordchip_tools.packing.lists.rows import CSV_SEPARATORS, Row, sample_rows
from wordchip_tools.packing.lists.sheet_limits import MAX_CELLS_IN_TABLE
from wordchip_tools.packing.lists.text_file import TextFile
from wordchip_tools.packing.tally import Reason, Tally, shorten
from wordchip_tools.packing.themes.columns import (
    columns_by_content,
    emoji_column,
    find_header,
    find_loose_header,
    meaning_column,
    names_answers,
)
from wordchip_tools.packing.themes.layout import heading_lines, one_word_to_a_row, without_markers
from wordchip_tools.packing.themes.theme import Theme, ThemeRow

TOP_ROWS = 10  # the header is among these
MAX_ROWS = 200_000


def within_limits(rows: Iterable[Row], name: str) -> list[Row]:
    """For the tables that are held in memory whole."""
    kept, cell_count = [], 0
    for row in rows:
        kept.append(row)
        cell_count += len(row.cells)
        if len(kept) > MAX_ROWS or cell_count > MAX_CELLS_IN_TABLE:
            raise ToolError(
                f"{name} is over the limit of {MAX_ROWS:,} rows or {MAX_CELLS_IN_TABLE:,} cells "
                "for answers with clues or meanings. Keep only those that you need."
            )
    return kept


def separator_of(text: TextFile) -> str:
    """The one that cuts the most rows, since a theme's answers need not be single words."""

    def share_cut(separator: str) -> float:
        rows = sample_rows(text, separator)
        return sum(len(row.cells) > 1 for row in rows) / max(1, len(rows))

    if text.separator:
        return text.separator
    first = glossary_separator(text)
    if first not in CSV_SEPARATORS and _splits_answers_from_clues(sample_rows(text, first)):
        return first
    return max(CSV_SEPARATORS, key=share_cut)


def _splits_answers_from_clues(rows: Sequence[Row]) -> bool:
    """As in "island - land in water". A few names with a colon, or a series of them, stay whole."""
    answers = [row.cell(0) for row in rows if len(row.filled) > 1]
    is_usual = cells.most((len(row.filled) > 1 for row in rows[len(rows) // 2 :]), 0.75)
    return is_usual and len(set(answers)) > max(1, len(answers) / 2)


def has_clues(top: Sequence[Row], hints: Hints) -> bool:
    """A table of which the maker names a column is a word list, whatever else it holds."""
    names = {ALL, *(cell.casefold() for row in top for cell in row.cells)}
    if any(column.isdigit() or column.casefold() in names for column in hints.columns):
        return False
    return find_header(top) is not None or emoji_column(top) is not None


def read_table(
    rows: Sequence[Row], place: str, hints: Hints, dropped: Tally, separator: str = ""
) -> Theme:
    """`place` and a row's number make a message's start: "theme.csv, line".

    `separator` is given where the rows were typed as text, so that a clue may hold it unquoted.
    """
    for row in filter(_is_comment, rows):
        dropped.add(Reason.COMMENT, " ".join(row.filled))
    rows = [row for row in rows if not _is_comment(row)]
    top = rows[:TOP_ROWS]
    if found := find_header(top) or find_loose_header(top):
        at, columns = found
    else:
        rows = one_word_to_a_row(rows) if separator and not hints.part else rows
        columns = columns_by_content(rows)
        # Row 0 is the keys of records.
        is_headed = bool(rows) and (
            names_answers(rows[0].cell(columns["answer"])) or rows[0].line == 0
        )
        at = 0 if is_headed else -1
    header = rows[at] if at >= 0 else None
    columns |= meaning_column(header, columns["answer"]) if header else {}
    width = max(len(header.cells) if found and header else 0, max(columns.values()) + 1)
    if hints.part:
        columns = _with_answers_named(columns, header, width, hints)
    for row in rows[: max(at, 0)]:
        dropped.add(Reason.HEADING, " ".join(row.filled))
    body = without_markers([row for row in rows[at + 1 :] if row.filled], columns["answer"])
    headings = heading_lines(body, columns["answer"], may_have_title=not header)
    theme = []
    for row in body:
        if row.line in headings or (header and row.cells == header.cells):
            dropped.add(Reason.HEADING, " ".join(row.filled))
        elif not any(map(row.cell, columns.values())):  # such as a number that awaits its word
            dropped.add(Reason.NO_WORD, " ".join(row.filled))
        else:
            if separator and columns.get("clue") == width - 1 and (header or separator != ","):
                row = row._replace(cells=[*row.cells[: width - 1], row.rest(width - 1, separator)])
            theme.append(_theme_row(row, columns, width, f"{place} {row.line}"))
    return Theme(_form(header, columns, theme), theme)


def is_single_words(theme: Theme) -> bool:
    return cells.most((cells.is_word(row.answer) for row in theme.rows), 0.9)


def _is_comment(row: Row) -> bool:
    first = row.cell(0)
    return row.is_comment and not (first.startswith("#") and first[1:2].isalnum())  # "#1 FAN"


def _with_answers_named(
    columns: Mapping[str, int], header: Row | None, width: int, hints: Hints
) -> dict[str, int]:
    """FILE#NAME settles which column holds the answers."""
    for index in range(width):
        if hints.asks_for(str(index + 1), header.cell(index) if header else ""):
            others = {role: n for role, n in columns.items() if n != index}
            return others | {"answer": index}
    return dict(columns)


def _theme_row(row: Row, columns: Mapping[str, int], width: int, place: str) -> ThemeRow:
    if any(row.cells[width:]):
        raise ToolError(
            f"{place} has more than {width} cells. Put a clue that has a comma in quotes, "
            "or head the columns 'answer' and 'clue', and any others as you like."
        )
    return ThemeRow(place, **{role: row.cell(index) for role, index in columns.items()})


def _form(header: Row | None, columns: Mapping[str, int], theme: Sequence[ThemeRow]) -> str:
    parts = ["a theme"]
    for role, plural in (("answer", "answers"), ("emoji", "emoji"), ("clue", "clues")):
        if any(getattr(row, role) for row in theme):
            name = shorten(header.cell(columns[role])) if header else ""
            parts.append(f"{plural} from column {repr(name) if name else columns[role] + 1}")
        else:
            parts.append(f"no {plural}")
    if header and "meaning" in columns:
        parts.append(f"meanings from column {shorten(header.cell(columns['meaning']))!r}")
    if theme and not header:
        parts.append(f"no header (the first answer is '{shorten(theme[0].answer)}')")
    return ", ".join(parts)
