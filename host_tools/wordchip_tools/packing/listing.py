"""What is in a pack, as text for people."""

from collections.abc import Iterable
from pathlib import Path

from wordchip.pack.reader import Pack
from wordchip_tools.packing.checking import all_answers, opened


def spelled_words(pack: Pack, lengths: Iterable[int]) -> list[str]:
    return [pack.alphabet.decode(word) for length in lengths for word in pack.words(length)]


def spelled_answers(pack: Pack, lengths: Iterable[int]) -> list[str]:
    return [
        pack.alphabet.decode(answer.letters, answer.shape)
        for length in lengths
        for answer in all_answers(pack, length)
    ]


def summary(path: Path) -> str:
    """A pack in a few words, as in "Deutsch: 5 letters"."""
    with opened(path) as pack:
        if pack.is_themed:
            return f"{pack.title}: themed"
        return f"{pack.title}: {', '.join(map(str, sorted(pack.lengths)))} letters"
