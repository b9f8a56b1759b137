"""Regenerate each pack's words.txt from a folder of unpacked Debian packages.

README.md, beside this file, lists the packages. The answers and extra.txt files are curated
sources, and this script never writes them.
"""

import argparse
import csv
import gzip
import re
import unicodedata
from collections.abc import Container, Iterable, Iterator
from itertools import chain
from pathlib import Path

import wordfreq

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.everyday.dictionary import Dictionary

PACKS = Path(__file__).resolve().parent / "packs"
LATIN = "abcdefghijklmnopqrstuvwxyz"
# The letters that each language's words may be spelled with, accented ones included.
LETTERS = {
    "de": LATIN + "äöüß",
    "en": LATIN + "àáâäåçèéêëíîïñóôöûü",
    "es": LATIN + "áéíóúüñ",
    "fr": LATIN + "àâäçèéêëîïôöùûüÿæœ",
    "nl": LATIN + "àáâäçèéêëíîïóôöúûü",
    "pl": LATIN + "ąćęłńóśźż",
    "pt": LATIN + "àáâãçéêíóôõúü",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
}
# Abbreviations that the sources list among their words.
ABBREVIATIONS = {"bpstw", "cs", "csch", "https", "m", "ms"}
# On wordfreq's scale, 3 is once in a million words, and each step is a factor of ten.
LOANWORD_ZIPF = 3
LOANWORD_GAP = 1  # rarer than this, an English word is only quoted, as ABOUT is
SCOWL_SPELLINGS = (
    "english",
    "american",
    "british",
    "british_z",
    "variant_1",
    "variant_2",
    "variant_3",
    "british_variant_1",
    "british_variant_2",
)


def lines(path: Path) -> list[str]:
    """Return the lines of a UTF-8 file."""
    return path.read_text(encoding="utf-8").splitlines()


def hunspell(path: Path) -> Iterator[str]:
    """Yield a dictionary's forms of up to five letters."""
    dictionary = Dictionary(path)
    for headword in dictionary.headwords(5):
        yield from filter(dictionary.accepts, dictionary.forms(headword, 5))


def loanwords(language: str, english: Iterable[str]) -> Iterator[str]:
    """Yield the English words that a language uses nearly as much as English does."""
    for word in english:
        zipf = wordfreq.zipf_frequency(word, language)
        if zipf >= max(LOANWORD_ZIPF, wordfreq.zipf_frequency(word, "en") - LOANWORD_GAP):
            yield word


def scowl(share: Path, level: int, kind: str = "words") -> Iterator[str]:
    """Yield SCOWL's words up to a level. Its names are of the kind "upper"."""
    for path in (share / "dict/scowl").iterdir():
        spelling, _, category = path.stem.partition("-")
        if spelling in SCOWL_SPELLINGS and category == kind and int(path.suffix[1:]) <= level:
            yield from lines(path)


def tanglet(path: Path) -> Iterator[str]:
    """Yield a Tanglet list. A line is a word in dice letters, then its spellings if they differ."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for line in file:
            dice, *spellings = line.lower().split()
            yield from spellings or [dice]


def theme_lengths(path: Path) -> set[int]:
    """Return the letter counts of the words in a theme's answers."""
    answers = (row["answer"] for row in csv.DictReader(lines(path)))
    words = (word for answer in answers for word in re.split("[ -]", answer))
    return {sum(map(str.isalpha, word)) for word in words} - {0}


def write(pack: str, language: str, lengths: Container[int], words: Iterable[str]) -> None:
    """Write the lower-case words of these lengths in tiles, sorted by code point."""
    letters = set(LETTERS[language])
    kept = {
        word
        for word in (unicodedata.normalize("NFC", word.strip()) for word in words)
        if len(word) + word.count("œ") + word.count("æ") in lengths and letters.issuperset(word)
    }
    text = "".join(f"{word}\n" for word in sorted(kept - ABBREVIATIONS))
    (PACKS / pack / "words.txt").write_bytes(text.encode())


def extract(share: Path) -> None:
    """Write every words.txt from the packages' usr/share."""
    # Level 95 has the obscure words that players of five-letter games open with, such as SOARE.
    openers = (word for word in scowl(share, 95) if len(word) == 5)
    write("en", "en", {4, 5, 6}, chain(scowl(share, 80), openers))
    write("maker", "en", theme_lengths(PACKS / "maker/theme.csv"), scowl(share, 35))
    write("ru", "ru", {5}, hunspell(share / "hunspell/ru_RU.dic"))
    names = {name.lower() for name in scowl(share, 50, "upper")}
    english = [word for word in scowl(share, 60) if len(word) == 5 and word not in names]
    sources = {
        "fr": hunspell(share / "hunspell/fr.dic"),
        "de": tanglet(share / "tanglet/gamedata/de/words"),
        "es": hunspell(share / "hunspell/es_ES.dic"),
        "pt": chain(lines(share / "dict/portuguese"), hunspell(share / "hunspell/pt_BR.dic")),
        "nl": lines(share / "dict/dutch"),
        "pl": lines(share / "dict/polish"),
    }
    for code, words in sources.items():
        write(code, code, {5}, chain(words, loanwords(code, english)))


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="folder that holds the packages' usr/")
    try:
        extract(parser.parse_args().root / "usr/share")
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing: unpack every package that README.md lists")
    except ToolError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
