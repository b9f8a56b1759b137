import csv
import io
import re
import shlex
from pathlib import Path

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from wordchip_tools.errors import ToolError

WORDS = [["zebra"], ["brick"], ["apple"]]
COUNTS = [["My words"], [], ["word", "count"], ["zebra", 1200], ["brick", 2.5], ["apple", 30]]
THEME = [["Answer", "Emoji", "Clue"], ["Red fox", "🦊", 'Sly,\n"very"'], ["Apollo 11", "", 1969]]


def xlsx(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods(sheets):
    book = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(table := Table(name=name))
        for row in rows:
            table.addElement(cells := TableRow())
            for value in row or [""]:
                number = {} if isinstance(value, str) else {"value": value}
                cells.addElement(
                    cell := TableCell(valuetype="float" if number else "string", **number)
                )
                cell.addElement(P(text=str(value)))
    book.write(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("save", [xlsx, ods])
@pytest.mark.parametrize(
    ("rows", "choices"),
    [
        (WORDS, {}),
        ([["Fruit"], *WORDS], {}),
        ([["", *row] for row in [["Word"], *WORDS]], {}),
        ([["zebra 3"], ["brick 20"], ["apple 1"]], {"common": 1}),
        (COUNTS, {"common": 2}),
        (THEME, {}),
    ],
    ids=range(6),
)
def test_a_workbook_gives_the_same_pack_as_its_csv(read, save, rows, choices):
    csv.writer(text := io.StringIO()).writerows(rows)
    expected = read(text.getvalue(), "list.csv", **choices)
    assert expected.words in ({"ZEBRA", "BRICK", "APPLE"}, {"RED", "FOX", "APOLLO"})
    book = save({"Sheet1": rows, "Empty": []})
    assert read(book, f"list.{save.__name__}", **choices).contents == expected.contents


def test_a_cell_that_became_a_truth_value_is_still_a_word(read):
    assert read(xlsx({"A": [["zebra"], [False], ["brick"]]})).words == {"ZEBRA", "FALSE", "BRICK"}


def test_a_hidden_sheet_is_not_offered(read):
    assert len(read(xlsx({"Words": WORDS, "Hidden": [["horse"]]})).words) == 3


@pytest.mark.parametrize("save", [xlsx, ods])
def test_one_of_several_sheets_is_taken_by_name_or_number(run_pack, save):
    Path("book").write_bytes(save({"Week 1": WORDS, "Week 2": [["horse"]]}))
    refusal = run_pack("book", "-o", "out.wpk").stderr
    assert "several sheets: Week 1, Week 2" in refusal
    (advice,) = shlex.split(re.search(r"as in (.*)\.", refusal)[1])
    assert "Kept 3 words" in run_pack(advice, "-o", "out.wpk").output
    both = run_pack("book#1", "--answers", "book#week 2", "-o", "out.wpk").output
    assert "Kept 4 words of 5 letters, with 1 answer" in both


def test_the_columns_of_a_single_sheet_are_taken_by_name_or_number(run_pack):
    Path("book").write_bytes(xlsx({"A": [["Front", "Back"], ["zebra", "horse"], ["ox", "steer"]]}))
    result = run_pack("book#2", "--answers", "book#front", "-o", "out.wpk")
    assert "Kept 3 words of 5 letters, with 1 answer" in result.output


def test_a_bad_row_is_named_by_its_number(read):
    with pytest.raises(ToolError, match="#Sheet1, line 5 has no answer"):
        read(xlsx({"Sheet1": [[], *THEME, ["555", "", "A timer"]]}))


def test_a_damaged_workbook_is_refused(read):
    with pytest.raises(ToolError, match="damaged workbook"):
        read(xlsx({"Sheet1": WORDS})[:-200], "list.xlsx")
