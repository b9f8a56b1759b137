"""Regenerate packs/en/meanings.tsv from a folder of unpacked Debian packages.

Each answer gets the WordNet sense that is used most, unless packs/en/senses.txt names another.
README.md, beside this file, lists the packages.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PACKS = Path(__file__).resolve().parent / "packs"
LONGEST = 80  # characters: six lines on the narrowest screen
SHORTEST_CUT = 24
PARTS_OF_SPEECH = {"1": "noun", "3": "adj", "5": "adj", "2": "verb", "4": "adv"}
# WordNet's usage labels for obscenities, ethnic slurs and disparagement, by their first words.
RUDE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
RUDE_GLOSS = re.compile(r"\b(offensive (term|name)|derogatory|disparaging|obscene|vulgar|slur)\b")
# A long definition is still whole if it stops before one of these.
CLAUSE = re.compile(
    r",? (?=(especially|usually|typically|often|such as|as (in|by|for|if|when|of)|"
    r"used (as|in|for|to|by|on)|and (used|having|often|usually)|having|but|including|consisting|"
    r"characterized|so that|in order|with|found|native|widely|formerly)\b)|: | ?-- ?"
)
LOOSE_END = re.compile(
    r"\b(a|an|the|and|or|of|is|are|be|that|which|who|to|in|for|by|as|not|usually|often|typically|"
    r"especially|widely|formerly|\w+ed|\w+ing)$"
)


class Sense(NamedTuple):
    rank: tuple[int, int, int]  # the lowest is the most used
    definition: str


def read_senses(wordnet: Path) -> dict[str, list[Sense]]:
    """Return each word's senses, less those that are names or are rude."""
    synsets = {
        (part, line[:8]): line
        for part in set(PARTS_OF_SPEECH.values())
        for line in (wordnet / f"data.{part}").read_text("ascii").splitlines()
    }
    senses = defaultdict(list)
    for line in (wordnet / "index.sense").read_text("ascii").splitlines():
        key, offset, number, uses = line.split()
        word, kind = key.split("%")
        part = PARTS_OF_SPEECH[kind[0]]
        fields, _, gloss = synsets[part, offset].partition(" | ")
        usages = {synsets["noun", at].split()[4] for at in re.findall(r";u (\d+) n", fields)}
        is_name = word not in re.split(r"[ (]", fields)[4:]
        if not (is_name or usages & RUDE_USAGES or RUDE_GLOSS.search(gloss)):
            rank = -int(uses), int(number), list(PARTS_OF_SPEECH).index(kind[0])
            definition = re.split(r'[;:,]? *"', gloss)[0]
            senses[word].append(Sense(rank, f"to {definition}" if part == "verb" else definition))
    return senses


def shortened(definition: str) -> str:
    """Return the first clause, without its asides. It is empty if that cannot be made to fit."""
    text = re.sub(r"\([^()]*\)", "", re.sub(r"\([^()]*\)", "", definition))
    text = re.sub(r" ([,;])", r"\1", " ".join(text.replace("`", "'").split()))
    text = text.split(";")[0].strip(" ,:.").replace("to to ", "to ")
    if len(text) <= LONGEST:
        return text
    cuts = (text[: found.start()] for found in CLAUSE.finditer(text))
    whole = [cut for cut in cuts if SHORTEST_CUT <= len(cut) <= LONGEST]
    return next((cut for cut in reversed(whole) if not LOOSE_END.search(cut)), "")


def entries(path: Path) -> dict[str, str]:
    """Return the lines of a file that are a word, a colon and a text."""
    lines = (line for line in path.read_text("utf-8").splitlines() if not line.startswith("#"))
    return {word: text for word, _, text in (line.partition(": ") for line in lines)}


def meanings(wordnet: Path) -> Iterator[str]:
    """Yield a line for each answer that WordNet explains and own-meanings.txt does not."""
    senses = read_senses(wordnet)
    chosen = entries(PACKS / "en/senses.txt")
    files = (PACKS / name / "answers.txt" for name in ("en", "en-tough"))
    answers = {word for path in files for word in path.read_text("utf-8").split()}
    for word in sorted(answers - entries(PACKS / "en/own-meanings.txt").keys()):
        named = [each for each in sorted(senses[word]) if chosen.get(word, "") in each.definition]
        if named and (text := shortened(named[0].definition)):
            yield f"{word}\t{text}\n"
        else:
            print(f"{word} has no meaning: add it to senses.txt or own-meanings.txt")


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="folder that holds the packages' usr/")
    try:
        text = "".join(meanings(parser.parse_args().root / "usr/share/wordnet"))
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing: unpack every package that README.md lists")
    (PACKS / "en/meanings.tsv").write_bytes(f"word\tmeaning\n{text}".encode())


if __name__ == "__main__":
    main()
