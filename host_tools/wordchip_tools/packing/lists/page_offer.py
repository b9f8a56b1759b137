"""Shows a maker how each code page reads a file, so that they can choose."""

from collections.abc import Sequence

from wordchip_tools.packing.tally import shorten

_MOST_PAGES = 6
_MOST_WORDS = 3


def offer_pages(sample: Sequence[bytes], pages: Sequence[str]) -> str:
    pages = pages[:_MOST_PAGES]
    words = _telling_words(sample, pages)
    offers = (f"{page} gives '{' '.join(map(shorten, _read(words, page)))}'" for page in pages)
    return (
        f"Give --encoding the one that reads right: {'; '.join(offers)}. "
        "If none does, name another, or save the file as UTF-8."
    )


def _telling_words(sample: Sequence[bytes], pages: Sequence[str]) -> list[bytes]:
    """A few words that no two of the pages read alike, where there are such."""

    def readings(words: Sequence[bytes]) -> int:
        return len({_read(words, page) for page in pages})

    words: list[bytes] = []
    while len(words) < min(_MOST_WORDS, len(sample)) and (
        not words or readings(words) < len(pages)
    ):
        unused = (word for word in sample if word not in words)
        words.append(max(unused, key=lambda word: readings([*words, word])))
    return words


def _read(words: Sequence[bytes], page: str) -> tuple[str, ...]:
    return tuple(word.decode(page, "replace") for word in words)
