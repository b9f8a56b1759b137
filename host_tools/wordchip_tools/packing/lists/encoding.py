"""Which encoding a file is in. chardet gives the readings; the right one spells the language."""

import codecs
import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

import chardet

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.lists.opening import CHUNK
from wordchip_tools.packing.tally import shorten

_UNICODE = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_WINDOWS = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257")
_UNIX = ("iso8859-15", "iso8859-2", "iso8859-5", "iso8859-7", "koi8-r", "koi8-u")
_DOS = ("cp850", "cp852", "cp866", "cp857", "cp737")
# Of those that read a file alike, the first is named.
_PAGES = ("utf-8", *_WINDOWS, *_UNIX, *_DOS, "mac-roman", "mac-latin2", "mac-cyrillic")
_TELLING_BYTE = re.compile(rb"[\x00-\x08\x80-\xff]")
_RUN_OF_LETTERS = re.compile(rb"[A-Za-z\x80-\xff]{1,40}")
_TYPOGRAPHY = re.compile("[‘’“”„«»–—…°\xa0]")
_ENGLISH_ENDING = re.compile(r"(\w{3}|^(i|it|he|we))’(s|d|ll|re|ve)$|n’t$|^i’m$", re.IGNORECASE)
_SAMPLE_BYTES, _SAMPLE_WORDS = 1_000_000, 1000
_MOST_MISSPELT = 0.1  # of the words beyond ASCII
_ENOUGH_FOR_STATISTICS = 50  # words
_CLEAR_LEAD = 2  # times the confidence in the next reading

Readings = Mapping[str, Sequence[str]]  # the same words, as each code page gives them


def find_encoding(path: Path, name: str, languages: Sequence[Language], stated: str | None) -> str:
    """`stated` counts unless the file is Unicode. Raises ToolError in a doubt."""
    sample = _telling_bytes(path)
    found = chardet.detect_all(
        sample, ignore_threshold=True, compat_names=False, include_encodings=_UNICODE + _PAGES
    )
    likeliest = found[0]["encoding"]
    if likeliest in _UNICODE or (likeliest == "utf-8" and len(found) == 1):
        return likeliest
    if stated:
        return stated
    if likeliest is None:
        raise ToolError(f"{name} is a binary file, not text. Give a list in text, CSV or JSON.")
    confidence = dict.fromkeys(_PAGES, 0.0) | {str(x["encoding"]): x["confidence"] for x in found}
    readings = _readings(sample)
    best = _best_spellers(readings, languages, b"\r\n" in sample)
    pages = sorted(best or readings, key=lambda page: -confidence[page])
    can_count = len(best) > 1 and len(readings["utf-8"]) >= _ENOUGH_FOR_STATISTICS
    if len(best) == 1 or (can_count and confidence[pages[0]] > _CLEAR_LEAD * confidence[pages[1]]):
        return pages[0]
    raise ToolError(
        f"{name} is not UTF-8, and its encoding is in doubt. Give --encoding the one that reads "
        f"right: {_offers(readings, pages)}. If none does, name another, or save it as UTF-8."
    )


def codec_name(given: str) -> str | None:
    """Python's name for a text encoding, if it has one."""
    try:
        b"a\xe9".decode(given, "replace")
    except (LookupError, ValueError):
        return None
    return codecs.lookup(given).name


def _telling_bytes(path: Path) -> bytes:
    """The stretches that are not plain ASCII, which may begin far into a sorted list."""
    sample = b""
    with path.open("rb") as file:
        while len(sample) < _SAMPLE_BYTES and (chunk := file.read(CHUNK)):
            sample += chunk if _TELLING_BYTE.search(chunk) else b""
    # chardet takes a list that starts with BMW or OTTO for a picture or a font.
    return re.sub(rb"\A(?=[A-Za-z]{2})", b"\n", sample.rstrip(b"\x1a"))


def _readings(sample: bytes) -> Readings:
    runs = dict.fromkeys(_RUN_OF_LETTERS.findall(sample))
    words = [run for run in runs if not run.isascii()][:_SAMPLE_WORDS]
    pages: dict[tuple[str, ...], str] = {}
    for page in _PAGES:
        pages.setdefault(tuple(word.decode(page, "replace") for word in words), page)
    return {page: reading for reading, page in pages.items()}


def _best_spellers(readings: Readings, languages: Sequence[Language], is_crlf: bool) -> list[str]:
    count = len(readings["utf-8"])
    if sum("\N{REPLACEMENT CHARACTER}" in word for word in readings["utf-8"]) <= count / 3:
        return ["utf-8"]  # no code page reads as UTF-8 by chance
    misspelt = {
        page: min((sum(not _spells(x, w, page) for w in words) for x in languages), default=count)
        for page, words in readings.items()
    }
    most = min(*misspelt.values(), _MOST_MISSPELT * count)
    best = [page for page in misspelt if misspelt[page] <= most]
    if [page for page in best if page in _WINDOWS] == ["cp1252"]:
        # "Ash’s" is "Ashís" on a Mac, but a single ending could be the Spanish "París".
        endings = sum(_ENGLISH_ENDING.search(word) is not None for word in readings["cp1252"])
        is_sure = endings > 1 or (endings and (is_crlf or len(languages) == 1))
        if is_sure and any(language.code == "en" for language in languages):
            return ["cp1252"]
    return best


def _spells(language: Language, word: str, page: str) -> bool:
    # Windows typography must pass, or "don’t" in cp1252 would lose to "donít" in mac-roman.
    return all(
        part in (part.lower(), part.capitalize(), part.upper(), language.upper(part))
        and language.tiles(unicodedata.normalize("NFC", part)) is not None
        for part in (_TYPOGRAPHY.split(word) if page in _WINDOWS else [word])
        if not part.isascii()
    )


def _offers(readings: Readings, pages: Sequence[str]) -> str:
    """The six pages that give the most letters, each with the words that tell them apart best."""
    pages = sorted(pages, key=lambda page: -sum(map(str.isalpha, readings[page])))[:6]
    words = zip(*(readings[page] for page in pages), strict=True)
    telling = sorted(words, key=lambda spellings: -len(set(spellings)))[:3]
    shown = (" ".join(map(shorten, each)) for each in zip(*telling, strict=True))
    return "; ".join(f"{page} gives '{text}'" for page, text in zip(pages, shown, strict=True))
