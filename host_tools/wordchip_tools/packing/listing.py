"""What is in a pack, as text for people."""

from collections.abc import Iterable
from pathlib import Path

from wordchip.pack.meanings import meaning_of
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


def explained_answers(pack: Pack) -> list[str]:
    """Lines that --meanings reads back."""
    answers = (answer for length in sorted(pack.lengths) for answer in all_answers(pack, length))
    meanings = ((each.spelling, meaning_of(pack, each.letters)) for each in answers)
    return [f"{spelling}: {meaning}" for spelling, meaning in meanings if meaning]


def summary(path: Path) -> str:
    """A pack in a few words, as in "Deutsch: 5 letters"."""
    with opened(path) as pack:
        if pack.is_themed:
            return f"{pack.title}: themed"
        return f"{pack.title}: {', '.join(map(str, sorted(pack.lengths)))} letters"
