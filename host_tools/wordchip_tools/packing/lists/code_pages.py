"""Telling legacy code pages apart: the right one spells words of the language."""

import re
import unicodedata
from collections.abc import Sequence
from typing import IO

import charset_normalizer

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.language import Language
from wordchip_tools.packing.lists.opening import chunks
from wordchip_tools.packing.tally import shorten

_WINDOWS = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257")
# Windows, Unix, DOS and old Macs. Of those that read a file alike, the first is named.
_CODE_PAGES = (
    *_WINDOWS,
    *("iso8859-15", "iso8859-2", "iso8859-5", "iso8859-7", "koi8-r", "koi8-u"),
    *("cp850", "cp852", "cp866", "cp857", "cp737"),
    *("mac-roman", "mac-latin2", "mac-cyrillic"),
)
_RUN_OF_LETTERS = re.compile(rb"[A-Za-z\x80-\xff]{1,40}")
_TYPOGRAPHY = re.compile("[‘’“”„«»–—…°\xa0]")
_SAMPLE = 1000  # words
_MOST_MISSPELT = 0.1
_ENOUGH_FOR_STATISTICS = 50  # words
_CLEAR_LEAD = 0.15  # in charset-normalizer's coherence, which runs from 0 to 1


def guess_code_page(file: IO[bytes], name: str, languages: Sequence[Language]) -> str:
    """Raises ToolError unless one reading is clearly the best."""
    sample = _words_beyond_ascii(file)
    readings: dict[tuple[str, ...], str] = {}
    for page in _CODE_PAGES:
        readings.setdefault(tuple(word.decode(page, "replace") for word in sample), page)
    misspelt = {
        page: min((_misspelt(words, page, each) for each in languages), default=len(words))
        for words, page in readings.items()
    }
    fewest = min(misspelt.values())
    if fewest > _MOST_MISSPELT * len(sample):
        raise ToolError(
            f"{name} is not UTF-8, and its encoding cannot be told from its words. "
            "Name it with --encoding, such as --encoding cp1252, or save the file as UTF-8."
        )
    best = [page for page, count in misspelt.items() if count == fewest]
    if len(best) == 1:
        return best[0]
    if likeliest := _by_letter_frequency(sample, best):
        return likeliest
    word = next(word for word in sample if len(set(_as_each(word, best[:2]))) > 1)
    first, second = map(shorten, _as_each(word, best[:2]))
    raise ToolError(
        f"The encoding of {name} is in doubt: one word is '{first}' in {best[0]} but '{second}' "
        f"in {best[1]}. Name the right one with --encoding, such as --encoding {best[0]}."
    )


def _words_beyond_ascii(file: IO[bytes]) -> list[bytes]:
    words: dict[bytes, None] = {}
    for chunk in chunks(file):
        if not chunk.isascii():
            words |= {word: None for word in _RUN_OF_LETTERS.findall(chunk) if not word.isascii()}
        if len(words) >= _SAMPLE:
            break
    return list(words)[:_SAMPLE]


def _as_each(word: bytes, pages: Sequence[str]) -> list[str]:
    return [word.decode(page, "replace") for page in pages]


def _misspelt(words: Sequence[str], page: str, language: Language) -> int:
    # Windows typography must pass, or "don’t" in cp1252 would lose to "donít" in mac-roman.
    parts = (_TYPOGRAPHY.split(word) if page in _WINDOWS else [word] for word in words)
    return sum(not all(_is_spelt(part, language) for part in word) for word in parts)


def _is_spelt(word: str, language: Language) -> bool:
    if word.isascii():
        return True
    cases = (word.lower(), word.capitalize(), word.upper(), language.upper(word))
    return word in cases and language.tiles(unicodedata.normalize("NFC", word)) is not None


def _by_letter_frequency(sample: Sequence[bytes], pages: Sequence[str]) -> str | None:
    """Some pages, such as cp1251 and koi8-r, hold the same letters in another order."""
    if len(sample) < _ENOUGH_FOR_STATISTICS:
        return None
    text = b" ".join(sample)
    coherence = {}
    for page in pages:
        match = charset_normalizer.from_bytes(text, cp_isolation=[page], threshold=1).best()
        coherence[page] = match.coherence if match else 0.0
    first, second, *_ = sorted(pages, key=coherence.__getitem__, reverse=True)
    return first if coherence[first] - coherence[second] >= _CLEAR_LEAD else None
