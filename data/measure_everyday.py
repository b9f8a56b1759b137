"""Measure `--everyday` against the lists in everyday/, with Debian's dictionaries."""

import argparse
import random
from pathlib import Path

import tomli

from wordchip_tools.packing.gather import gather
from wordchip_tools.packing.recipe import Recipe

LISTS = Path(__file__).resolve().parent / "everyday"
DICTIONARIES = {"it": "it_IT", "sv": "sv_SE", "da": "da_DK", "tr": "tr_TR", "uk": "uk_UA"}
SAMPLE = 200


def measure(dictionary: Path, code: str, half: str, count: int) -> None:
    """Print the rates, and a sample of the answers to read for names and non-words."""
    contents, _ = gather(Recipe(words=[dictionary], language=code, everyday=count))
    answers = {answer.letters: answer.spelling for answer in contents.answers[5]}
    print(f"{code}: {len(contents.words[5]):,} guesses, {len(answers):,} answers")
    for kind, text in tomli.loads((LISTS / f"{code}.toml").read_text("utf-8"))[half].items():
        words = text.split()
        taken = [word for word in words if contents.tiles_of(word) in answers]
        wrong = taken if kind == "names" else [word for word in words if word not in taken]
        print(f"  {kind}: {len(taken)} of {len(words)} are answers; wrong: {' '.join(wrong)}")
    sample = random.Random(half).sample(sorted(answers.values()), min(SAMPLE, len(answers)))
    print("  sample:", *sorted(sample))


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="folder that holds the packages' usr/")
    parser.add_argument("half", choices=["tuning", "checking"])
    parser.add_argument("--count", type=int, default=1000, help="the N of --everyday")
    arguments = parser.parse_args()
    for code, name in DICTIONARIES.items():
        measure(
            arguments.root / f"usr/share/hunspell/{name}.dic", code, arguments.half, arguments.count
        )


if __name__ == "__main__":
    main()
