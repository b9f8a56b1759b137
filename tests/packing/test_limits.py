"""Small files that would take gigabytes or minutes are refused by a stated limit."""

import io
import zipfile
from pathlib import Path

import pytest

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.themes import table

SAMPLES = Path(__file__).parent / "samples"
WORD = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'


def ods(rows):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        sheet = f'<table:table table:name="A">{rows}</table:table>'
        archive.writestr("content.xml", f"<office:body>{sheet}</office:body>")
    return data.getvalue()


def row(cells, repeated=1):
    return f'<table:table-row table:number-rows-repeated="{repeated}">{cells}</table:table-row>'


EMPTY_ROWS = row('<table:table-cell table:number-columns-repeated="1024"/>', 1_000_000)
ZEBRA = row(WORD.format("", "zebra"))
WIDE = ' table:number-columns-repeated="1000"'


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("stray-XFD5000.xlsx", "row 5,000 and column 16,384"),
        ("stray-Z1048576.xlsx", "row 1,048,576 and column 26"),
        ("aliases.yaml", "limit of 5,000,000 values"),
    ],
)
def test_a_sample(read, name, message):
    with pytest.raises(ToolError, match=message):
        read((SAMPLES / name).read_bytes(), name)


def test_the_empty_rows_that_end_a_sheet_cost_nothing(read):
    assert read(ods(ZEBRA + EMPTY_ROWS), "list.ods").words == {"ZEBRA"}


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.ods", ods(row(WORD.format(WIDE, "zebra")) + EMPTY_ROWS + ZEBRA), "5,000,000 cells"),
        ("a.ods", ods(row(WORD.format(WIDE, "z" * 9000), 1000)), "50,000,000 characters"),
        ("a.yaml", "- zebra\n" * 250_001, "limit of 2 MB for YAML"),
        ("a.json", "[" * 60 + '"zebra"' + "]" * 60, "the limit is 50"),
        ("a.js", "const a = " + "[" * 100_000, "the limit is 50"),
    ],
    ids=range(5),
)
def test_a_made_up_file(read, name, data, message):
    with pytest.raises(ToolError, match=message):
        read(data, name)


def test_a_theme_has_a_limit_on_its_rows(read, monkeypatch):
    monkeypatch.setattr(table, "MAX_ROWS", 3)
    with pytest.raises(ToolError, match="limit of 3 rows"):
        read("answer,clue\nant,a\nbee,b\ncow,c")


def test_the_largest_lists_of_a_script_are_named_first(read):
    small = "".join(f'const a{n} = ["red", "blue"];\n' for n in range(12))
    script = f"{small}const answers = {['zebra'] * 20};\nconst allowed = {['brick'] * 30};"
    with pytest.raises(ToolError, match=r"lists: allowed \(30\), answers \(20\), a0.*6 smaller"):
        read(script, "words.js")
