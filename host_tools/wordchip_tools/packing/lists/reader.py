"""Opens a source, and hands it to the parser for its form."""

import re
import tempfile
from pathlib import Path

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists import opening, text_file, workbook
from wordchip_tools.packing.lists.encoding import find_encoding
from wordchip_tools.packing.lists.entry import WordList
from wordchip_tools.packing.lists.hints import Hints
from wordchip_tools.packing.lists.hunspell import declared_encoding, is_hunspell, read_hunspell
from wordchip_tools.packing.lists.plain import read_plain
from wordchip_tools.packing.lists.rows import check_quotes, find_separator, read_rows, sample_rows
from wordchip_tools.packing.lists.table import find_table
from wordchip_tools.packing.lists.tabular import read_table
from wordchip_tools.packing.lists.text_file import Progress, TextFile

_SAVE = "Save the words as CSV or plain text"
_NOT_READ = {
    rb"%PDF": f"a PDF. {_SAVE}",
    rb"\{\\rtf": f"rich text (RTF). {_SAVE}",
    rb"\xfd7zXZ|BZh\d1AY": "compressed with xz or bzip2. Unpack it first",
    rb"version https://git-lfs": "a Git LFS pointer. Fetch the real file with 'git lfs pull'",
}
_MARKUP = re.compile(r"\s*<(!doctype|\?xml|html|head|body|table|[a-z]+>\s*<)", re.IGNORECASE)
_SQL = re.compile(r"^(INSERT INTO|CREATE TABLE) \S+ *(\(|VALUES)", re.IGNORECASE | re.MULTILINE)


def open_text(copy: Path, hints: Hints, progress: Progress, folder: Path) -> TextFile:
    """`copy` has the bytes of `hints.path`. Refuses by name the forms that are not read."""
    path, name, head = hints.path, opening.display_name(hints.path), opening.first_bytes(copy)
    if head.startswith(workbook.SIGNATURES):
        opening.check_size(copy.stat().st_size, text_file.MAX_WHOLE_BYTES, name, "a workbook")
        with tempfile.NamedTemporaryFile("w", -1, "utf-8", dir=folder, delete=False) as output:
            sheet, is_wide = workbook.export_sheet(copy, name, hints, output)
        name, separator = f"{name}#{sheet}", "\t" if is_wide else None
        return TextFile(name, path, Path(output.name), ".tsv", "utf-8", progress, separator)
    for signature, advice in _NOT_READ.items():
        if re.match(signature, head):
            raise ToolError(f"{name} is {advice}.")
    stated = hints.encoding or declared_encoding(path)
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    text = TextFile(
        name, path, copy, suffix, find_encoding(copy, name, hints.languages, stated), progress
    )
    if _MARKUP.match(text.head):
        raise ToolError(f"{name} is a web page or XML. {_SAVE}, or fetch the raw file.")
    if suffix == ".sql" or (suffix in ("", ".txt") and _SQL.search(text.head)):
        raise ToolError(f"{name} is SQL, which is not read. {_SAVE}.")
    if suffix == ".aff":
        raise ToolError(f"{name} holds hunspell's affixes. Give the .dic file beside it.")
    return text


def read_text(text: TextFile, hints: Hints) -> WordList:
    """Raises ToolError, naming the flag that settles it, where the form is in doubt."""
    if is_hunspell(text):
        return read_hunspell(text)
    separator = text.separator or find_separator(text)
    if sample := sample_rows(text, separator):
        table = find_table([check_quotes(row, text.name) for row in sample], hints)
        if words := read_table(
            table, lambda: read_rows(text, separator), separator, text.name, hints
        ):
            return words
    return read_plain(text, hints)
