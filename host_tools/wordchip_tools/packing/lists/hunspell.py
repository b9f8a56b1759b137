"""The headwords of a hunspell .dic file. Affixes are not expanded."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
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
# Not NEEDAFFIX: French dictionaries put it on most headwords, with an empty affix.
_NOT_WORDS = ("FORBIDDENWORD", "ONLYINCOMPOUND")


@dataclass(frozen=True)
class _Affixes:
    """The lines of the .aff file that lies beside a dictionary, split into fields."""

    lines: Sequence[Sequence[str]]

    def values(self, option: str) -> list[str]:
        return [line[1] for line in self.lines if line[0] == option]


def declared_encoding(path: Path) -> str | None:
    names = _read_affixes(path, "latin-1").values("SET")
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
    affixes = _read_affixes(text.path, text.encoding)
    unwanted = {flag for option in _NOT_WORDS for flag in affixes.values(option)}
    aliases = {str(number): flags for number, flags in enumerate(affixes.values("AF"))}
    style = "".join(affixes.values("FLAG"))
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


def _read_affixes(dictionary: Path, encoding: str) -> _Affixes:
    stem, suffix = re.subn(r"\.dic(\.gz)?$", "", dictionary.name, flags=re.IGNORECASE)
    for path in (dictionary.parent / f"{stem}.aff", dictionary.parent / f"{stem}.AFF"):
        if suffix and path.is_file() and path.stat().st_size <= MAX_SOURCE_BYTES:
            with path.open(encoding=encoding, errors="replace") as file:
                lines = (line.lstrip("\ufeffï»¿").split() for line in file)
                return _Affixes([x for x in lines if len(x) > 1 and x[0] not in ("PFX", "SFX")])
    return _Affixes(())
