"""One sheet of a workbook, written out as text so that it is read just as its CSV would be."""

import csv
from pathlib import Path
from typing import IO

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.hints import Hints
from wordchip_tools.packing.lists.opening import first_bytes
from wordchip_tools.packing.lists.sheet_limits import check_area, check_workbook

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # of .xlsx and .ods, and of .xls


def export_sheet(path: Path, name: str, hints: Hints, output: IO[str]) -> tuple[str, bool]:
    """Writes it with tabs. Returns the sheet's name, and whether it has several columns."""
    try:
        if first_bytes(path).startswith(SIGNATURES[0]):
            check_workbook(path, name)
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            sheet = _choose(book, name, hints)
            cells = book.get_sheet_by_name(sheet)
            last_row, last_column = cells.end or (0, 0)
            check_area(last_row + 1, last_column + 1, name)
            values = cells.to_python(skip_empty_area=False)
    except (CalamineError, ValueError) as error:
        kinds = "a zip archive, a document, or a locked or damaged workbook"
        raise ToolError(f"{name} is {kinds} ({error}). Unzip it, or save it as CSV.") from error
    rows = (map(_text, row) if row.count("") < len(row) else () for row in values)
    csv.writer(output, delimiter="\t", lineterminator="\n").writerows(rows)
    return sheet, any(value != "" for row in values for value in row[1:])


def _choose(book: CalamineWorkbook, name: str, hints: Hints) -> str:
    if (asked := hints.take_part(book.sheet_names)) is not None:
        return book.sheet_names[asked]
    shown = (x.name for x in book.sheets_metadata if x.visible == SheetVisibleEnum.Visible)
    filled = [sheet for sheet in shown if book.get_sheet_by_name(sheet).height]
    if len(filled) > 1:
        raise ToolError(
            f"{name} holds several sheets: {', '.join(filled)}. "
            f"Choose one, as in {hints.naming(filled[0])}."
        )
    return (filled or book.sheet_names)[0]


def _text(value: object) -> str:
    if isinstance(value, bool):  # typing the word "false" into a cell makes one
        return str(value).upper()
    text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    return " ".join(text.splitlines())  # so that a line's number is its row's
