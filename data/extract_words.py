"""Regenerate each pack's words.txt from a folder of unpacked Debian packages.

README.md, beside this file, lists the packages. The answers and extra.txt files are curated
sources, and this script never writes them.
"""

import argparse
import csv
import gzip
import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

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


class Affix(NamedTuple):
    """One PFX or SFX rule of a hunspell .aff file."""

    strip: str
    add: str
    flags: list[str]
    condition: re.Pattern[str]


class Hunspell:
    """Expands a hunspell dictionary: one prefix and up to two suffixes, no compounds."""

    def __init__(self, base: Path) -> None:
        self.entries = lines(base.with_suffix(".dic"))[1:]
        self.options: dict[str, str] = {}
        self.full_strip = False
        self.prefixes: dict[str, list[Affix]] = defaultdict(list)
        self.suffixes: dict[str, list[Affix]] = defaultdict(list)
        self.combines: dict[tuple[str, str], bool] = {}
        for line in lines(base.with_suffix(".aff")):
            match line.split():
                case ["FULLSTRIP"]:
                    self.full_strip = True
                case [option, value]:
                    self.options[option] = value
                case ["PFX" | "SFX" as kind, flag, "Y" | "N" as cross, count] if count.isdigit():
                    self.combines[kind, flag] = cross == "Y"
                case ["PFX" | "SFX" as kind, flag, strip, add, condition, *_]:
                    add, flags = self.split(add)
                    pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
                    rule = Affix(strip.strip("0"), add.strip("0"), flags, pattern)
                    (self.prefixes if kind == "PFX" else self.suffixes)[flag].append(rule)

    def split(self, entry: str) -> tuple[str, list[str]]:
        """Split word/FLAGS."""
        word, _, flags = entry.partition("/")
        return word, re.findall(".." if self.options.get("FLAG") == "long" else ".", flags)

    def forms(self, word: str, flags: list[str], longest: int, depth: int = 2) -> Iterator[str]:
        """Yield a word and its affixed forms, skipping suffixes that make it too long."""
        if self.options.get("NEEDAFFIX") not in flags:
            yield word
        for flag in flags:
            for rule in self.prefixes.get(flag, ()):
                if word.startswith(rule.strip) and rule.condition.search(word):
                    form = rule.add + word.removeprefix(rule.strip)
                    if form.isalpha():  # not an elision such as l'eau
                        onward = [f for f in rule.flags if f not in self.prefixes]
                        yield from self.forms(form, onward, longest, min(depth, 1))
            for rule in self.suffixes.get(flag, ()) if depth else ():
                stem = word.removesuffix(rule.strip)
                form = stem + rule.add
                if len(form) > longest or not (stem or self.full_strip):
                    continue
                if word.endswith(rule.strip) and rule.condition.search(word):
                    carried = [f for f in flags if self.combines.get(("PFX", f))]
                    onward = rule.flags + (carried if self.combines["SFX", flag] else [])
                    yield from self.forms(form, onward, longest, depth - 1)

    def words(self, longest: int) -> Iterator[str]:
        """Yield at least every form of up to `longest` letters, less unit symbols and errors."""
        unwanted = {self.options.get("FORBIDDENWORD"), self.options.get("KEEPCASE")}
        for entry in filter(str.strip, self.entries):
            word, flags = self.split(entry.split()[0])
            if unwanted.isdisjoint(flags) and not re.search("po:(err|nbro|pfx|sfx)", entry):
                yield from self.forms(word, flags, longest)


def lines(path: Path) -> list[str]:
    """Return the lines of a UTF-8 file."""
    return path.read_text(encoding="utf-8").splitlines()


def scowl(share: Path, level: int) -> Iterator[str]:
    """Yield SCOWL's words up to a level, without its names and abbreviations."""
    for path in (share / "dict/scowl").iterdir():
        spelling, _, category = path.stem.partition("-")
        if spelling in SCOWL_SPELLINGS and category == "words" and int(path.suffix[1:]) <= level:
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
    write("en", "en", {4, 5, 6}, scowl(share, 80))
    write("maker", "en", theme_lengths(PACKS / "maker/theme.csv"), scowl(share, 35))
    write("fr", "fr", {5}, Hunspell(share / "hunspell/fr").words(5))
    write("de", "de", {5}, tanglet(share / "tanglet/gamedata/de/words"))
    write("es", "es", {5}, Hunspell(share / "hunspell/es_ES").words(5))
    write("pt", "pt", {5}, lines(share / "dict/portuguese"))
    write("nl", "nl", {5}, lines(share / "dict/dutch"))
    write("pl", "pl", {5}, lines(share / "dict/polish"))
    write("ru", "ru", {5}, Hunspell(share / "hunspell/ru_RU").words(5))


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="folder that holds the packages' usr/")
    try:
        extract(parser.parse_args().root / "usr/share")
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing: unpack every package that README.md lists")


if __name__ == "__main__":
    main()
