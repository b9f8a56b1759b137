"""Regenerate each pack's words.txt from a folder of unpacked Debian packages."""

import argparse
import unicodedata
from collections.abc import Container, Iterable, Iterator
from pathlib import Path

PACKS = Path(__file__).resolve().parent / "packs"
LATIN = "abcdefghijklmnopqrstuvwxyz"
SCOWL_SPELLINGS = (
    "english american british british_z variant_1 variant_2 variant_3 "
    "british_variant_1 british_variant_2"
).split()


def scowl(share: Path, level: int) -> Iterator[str]:
    """Yield SCOWL's words up to a level, without its names and abbreviations."""
    for spelling in SCOWL_SPELLINGS:
        for path in (share / "dict/scowl").glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= level:
                yield from path.read_text(encoding="utf-8").split()


def select(words: Iterable[str], lengths: Container[int]) -> list[str]:
    """Return the lower-case words of these lengths, sorted by code point."""
    kept = set()
    for word in words:
        tiles = [unicodedata.normalize("NFD", letter)[0] for letter in word]
        if len(tiles) in lengths and all(tile in LATIN for tile in tiles):
            kept.add(word)
    return sorted(kept)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="folder that holds the packages' usr/")
    words = select(scowl(parser.parse_args().root / "usr/share", 80), {4, 5, 6})
    if not words:
        parser.error("the scowl package is not unpacked there")
    (PACKS / "en/words.txt").write_bytes("".join(f"{word}\n" for word in words).encode())


if __name__ == "__main__":
    main()
