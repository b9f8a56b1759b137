"""Regenerate the lists in offensive/ from the package badwords-py, which must be installed."""

from importlib.resources import files
from pathlib import Path

from wordchip.limits import MAX_LENGTH, MIN_LENGTH

FOLDER = Path(__file__).resolve().parent / "offensive"
CODES = "cs da de el en es fi fr hu id it nl no pl pt ro ru sv tr uk"
REGIONS = {"es": ["es_419"], "pt": ["pt_br"]}


def words(code: str) -> set[str]:
    """Return the entries of a list that could be an answer."""
    text = (files("badwords") / "resource" / "words" / f"{code}.txt").read_text("utf-8")
    lines = text.lower().splitlines()
    return {word for word in lines if word.isalpha() and MIN_LENGTH <= len(word) <= MAX_LENGTH}


def main() -> None:
    """Write one list for each language."""
    for code in CODES.split():
        found = words(code).union(*map(words, REGIONS.get(code, ())))
        # Machine translation left English in the other lists, where KOCK is a Swedish cook.
        kept = found if code == "en" else found - words("en")
        (FOLDER / f"{code}.txt").write_bytes("".join(f"{w}\n" for w in sorted(kept)).encode())


if __name__ == "__main__":
    main()
