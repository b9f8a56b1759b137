"""The headwords of a hunspell .dic file. Affixes are not expanded."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from wordchip_tools.packing.lists.cells import most
from wordchip_tools.packing.lists.encoding import codec_name
from wordchip_tools.packing.lists.entry import Entry, WordList, tidy
from wordchip_tools.packing.lists.opening import MAX_SOURCE_BYTES
from wordchip_tools.packing.lists.rows import sample_lines
from wordchip_tools.packing.lists.text_file import TextFile
from wordchip_tools.packing.tally import Reason

_FIELDS = re.compile(r"\t| (?=\w\w:|[#\[])")  # what follows an entry: morphology, a comment
_FLAGGED = re.compile(r"[^\s/]+/\S+")
_OPTION = re.compile(r"[\ufeffï»¿\s]*(?![PS]FX)(\w+)\s+(\S+)")
# Not NEEDAFFIX: French dictionaries put it on most headwords, with an empty affix.
_NOT_WORDS = ("FORBIDDENWORD", "ONLYINCOMPOUND")


def declared_encoding(path: Path) -> str | None:
    names = _read_options(path, "latin-1")["SET"]
    return codec_name(names[0].lower().removeprefix("microsoft-")) if names else None


def is_hunspell(text: TextFile) -> bool:
    lines = [line.strip() for _, line in sample_lines(text) if text.suffix not in (".csv", ".tsv")]
    is_counted = bool(lines) and lines[0].isdigit()
    if is_counted and text.suffix == ".dic":
        return True
    flagged = [_FLAGGED.fullmatch(_FIELDS.split(line)[0].rstrip()) is not None for line in lines]
    has_columns = most("," in line.partition("/")[0] or ";" in line for line in lines)
    return not has_columns and (any(flagged) if is_counted else most(flagged, 0.3))


def read_hunspell(text: TextFile) -> WordList:
    options = _read_options(text.path, text.encoding)
    unwanted = {flag for option in _NOT_WORDS for flag in options[option]}
    aliases = {str(number): flags for number, flags in enumerate(options["AF"])}
    style = "".join(options["FLAG"])
    one_flag = re.compile({"long": "..", "num": r"\d+"}.get(style, "."))

    def entries() -> Iterator[Entry]:
        for number, line in text.lines():
            word, _, flags = _FIELDS.split(line, maxsplit=1)[0].strip().partition("/")
            if not line.strip() or (number == 1 and word.isdigit()):
                continue  # the count of entries is part of the format
            if line.startswith(("#", "/", "\t", " ")):
                yield Entry(tidy(line), skipped=Reason.COMMENT)
            elif unwanted.isdisjoint(one_flag.findall(aliases.get(flags, flags))):
                yield Entry(tidy(word))
            else:
                yield Entry(tidy(word), skipped=Reason.FLAGGED)

    return WordList("the headwords of a hunspell dictionary", entries)


def _read_options(dictionary: Path, encoding: str) -> dict[str, list[str]]:
    """The values of each option in the .aff file that lies beside a dictionary."""
    options = defaultdict(list)
    stem, is_dic = re.subn(r"\.dic(\.gz)?$", "", str(dictionary), flags=re.IGNORECASE)
    path = next(filter(Path.is_file, (Path(f"{stem}.aff"), Path(f"{stem}.AFF"))), None)
    if is_dic and path and path.stat().st_size <= MAX_SOURCE_BYTES:
        with path.open(encoding=encoding, errors="replace") as file:
            for match in filter(None, map(_OPTION.match, file)):
                options[match[1]].append(match[2])
    return options
