"""Measures a workbook before it is loaded.

The reader makes room for every cell up to the last filled one, and a file of one kilobyte can have
a cell in its millionth row. Running out of memory there would end the whole process.
"""

import re
import zipfile
import zlib
from pathlib import Path
from xml.parsers import expat

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.opening import check_size

MAX_CELLS_IN_TABLE = 5_000_000
_MAX_UNPACKED_BYTES = 100_000_000
_MAX_CHARACTERS = 50_000_000
_MAX_DEPTH = 100
_CELL_NAME = re.compile(r"([A-Z]{1,7})(\d{1,12})")
_ODS_CELLS = ("table-cell", "covered-table-cell")


def check_workbook(path: Path, name: str) -> None:
    """For .xlsx and .ods. Raises ValueError if the file is neither, or is damaged."""
    try:
        with zipfile.ZipFile(path) as archive:
            if {"xl/workbook.xml", "content.xml"}.isdisjoint(archive.namelist()):
                raise ValueError("it has no sheets")
            parts = [part for part in archive.infolist() if part.filename.endswith(".xml")]
            size = sum(part.file_size for part in parts)
            check_size(size, _MAX_UNPACKED_BYTES, name, "a workbook once it is unzipped")
            survey = _Survey(name)
            for part in sorted(parts, key=lambda part: "sharedStrings" not in part.filename):
                parser = expat.ParserCreate()
                parser.StartElementHandler = survey.start
                parser.EndElementHandler = survey.end
                parser.CharacterDataHandler = survey.text
                with archive.open(part) as file:
                    parser.ParseFile(file)
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, RuntimeError) as error:
        raise ValueError(str(error)) from error


def check_area(rows: int, columns: int, name: str) -> None:
    if rows * columns > MAX_CELLS_IN_TABLE:
        raise ToolError(
            f"{name} reaches row {rows:,} and column {columns:,}, which is over the limit of "
            f"{MAX_CELLS_IN_TABLE:,} cells. Delete any stray cell out there, or save it as CSV."
        )


class _Survey:
    """Follows the XML of either format, and raises ToolError at the first limit that it passes."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._depth = 0
        self._shared_lengths: list[int] = []  # an .xlsx file keeps each text once
        self._characters = 0
        self._earlier_cells = 0  # of other sheets: an .ods file is loaded whole
        self._last_row = self._last_column = 0  # that are filled
        self._row = self._column = 0
        self._rows = self._columns = 1  # how often an .ods file repeats this row and this cell
        self._value = ""
        self._cell_length = 0
        self._is_shared = self._is_filled = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise ValueError("it is nested too deeply")
        tag = tag.rpartition(":")[2]
        if tag in ("sheetData", "table"):
            self._earlier_cells += self._last_row * self._last_column * (tag == "table")
            self._row = self._last_row = self._last_column = 0
        elif tag in ("row", "table-row"):
            self._rows = _count(attributes, "table:number-rows-repeated")
            self._row = int(attributes.get("r", self._row + self._rows))
            self._column = 0
        elif tag in ("c", "si", *_ODS_CELLS):
            self._columns = _count(attributes, "table:number-columns-repeated")
            self._column += self._columns
            if place := _CELL_NAME.fullmatch(attributes.get("r", "").upper()):
                self._row, self._column = int(place[2]), _column_number(place[1])
            self._is_shared = attributes.get("t") == "s"
            self._is_filled = "office:value-type" in attributes or "table:formula" in attributes
            self._cell_length, self._value = len(attributes.get("office:string-value", "")), ""
        elif tag == "s":
            self._cell_length += _count(attributes, "text:c")  # a run of spaces

    def text(self, text: str) -> None:
        self._cell_length += len(text)
        self._is_filled = self._is_filled or not text.isspace()
        if self._is_shared:
            self._value = (self._value + text).strip()[:20]

    def end(self, tag: str) -> None:
        self._depth -= 1
        tag = tag.rpartition(":")[2]
        if tag == "si":
            self._shared_lengths.append(self._cell_length)
        elif tag in ("c", *_ODS_CELLS) and self._is_filled:
            self._count_cell()

    def _count_cell(self) -> None:
        if self._value.isdigit() and int(self._value) < len(self._shared_lengths):
            self._cell_length = self._shared_lengths[int(self._value)]
        self._last_row = max(self._last_row, self._row)
        self._last_column = max(self._last_column, self._column)
        check_area(self._last_row, self._last_column, self._name)
        self._characters += self._cell_length * self._rows * self._columns
        cells = self._earlier_cells + self._last_row * self._last_column
        if self._characters > _MAX_CHARACTERS or cells > MAX_CELLS_IN_TABLE:
            raise ToolError(
                f"{self._name} is over the limit of {MAX_CELLS_IN_TABLE:,} cells or "
                f"{_MAX_CHARACTERS:,} characters. Save the sheet that you need as CSV."
            )


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))


def _column_number(letters: str) -> int:
    return sum((ord(letter) - ord("@")) * 26**place for place, letter in enumerate(letters[::-1]))
