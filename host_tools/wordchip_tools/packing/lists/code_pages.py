"""Telling legacy code pages apart: the right one spells words of the language."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import IO

import charset_normalizer

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.languages.scripts import script_of
from wordchip_tools.packing.lists.opening import chunks, first_bytes
from wordchip_tools.packing.lists.page_offer import offer_pages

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
_ENGLISH_ENDING = re.compile(r"(\w{3}|^(i|it|he|we))’(s|d|ll|re|ve)$|n’t$|^i’m$", re.IGNORECASE)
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
            + offer_pages(sample, _wordlike_pages(readings))
        )
    best = [page for page, count in misspelt.items() if count == fewest]
    if len(best) == 1:
        return best[0]
    if _is_windows_english(file, sample, best, languages):
        return best[0]
    if likeliest := _by_letter_frequency(sample, best):
        return likeliest
    raise ToolError(f"The encoding of {name} is in doubt. {offer_pages(sample, best)}")


def _words_beyond_ascii(file: IO[bytes]) -> list[bytes]:
    words: dict[bytes, None] = {}
    for chunk in chunks(file):
        if not chunk.isascii():
            words |= {word: None for word in _RUN_OF_LETTERS.findall(chunk) if not word.isascii()}
        if len(words) >= _SAMPLE:
            break
    return list(words)[:_SAMPLE]


def _is_windows_english(
    file: IO[bytes], sample: Sequence[bytes], pages: Sequence[str], languages: Sequence[Language]
) -> bool:
    """Whether "Ash’s" in cp1252 can safely be preferred to "Ashís" in a Mac or DOS page."""
    english = next((each for each in languages if each.code == "en"), None)
    if not english or pages[0] != "cp1252" or any(page in _WINDOWS for page in pages[1:]):
        return False
    words = [word.decode("cp1252", "replace") for word in sample]
    endings = sum(_ENGLISH_ENDING.search(word) is not None for word in words)
    if _misspelt(words, "cp1252", english) or not endings:
        return False
    # One ending could be the Spanish "París", unless the language or the line ends say otherwise.
    return endings > 1 or len(languages) == 1 or b"\r\n" in first_bytes(file)


def _wordlike_pages(readings: Mapping[tuple[str, ...], str]) -> list[str]:
    """The pages that give letters and not symbols, whatever the language."""
    odd = {
        page: sum(not _is_wordlike(part) for word in words for part in _parts(word, page))
        for words, page in readings.items()
    }
    most_odd = min(odd.values()) + _MOST_MISSPELT * len(next(iter(readings)))
    return sorted((page for page in odd if odd[page] <= most_odd), key=odd.__getitem__)


def _is_wordlike(word: str) -> bool:
    if word.isascii():
        return True
    scripts = set(map(script_of, word))
    is_all_accents = scripts == {"LATIN"} and len(word) > 3 and not re.search("[A-Za-z]", word)
    has_case = word in (word.lower(), word.capitalize(), word.upper())
    return word.isalpha() and has_case and len(scripts) == 1 and not is_all_accents


def _parts(word: str, page: str) -> list[str]:
    # Windows typography must pass, or "don’t" in cp1252 would lose to "donít" in mac-roman.
    return _TYPOGRAPHY.split(word) if page in _WINDOWS else [word]


def _misspelt(words: Sequence[str], page: str, language: Language) -> int:
    return sum(not all(_is_spelt(part, language) for part in _parts(w, page)) for w in words)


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
