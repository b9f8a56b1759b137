"""Checks a whole pack, which a board has no time to do, and describes it."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from zlib import crc32

from wordchip.limits import THEME
from wordchip.pack.emoji import ShownEmoji
from wordchip.pack.glyphs import Glyphs
from wordchip.pack.meanings import meaning_of
from wordchip.pack.reader import Pack, PackError
from wordchip.pack.tree import Tree
from wordchip.rules.answer import Answer
from wordchip_tools.errors import ToolError
from wordchip_tools.messages.languages import in_english


@dataclass(frozen=True)
class Description:
    """`wordchip inspect --json` prints these fields, so they are public."""

    name: str
    title: str
    language: str
    format: int
    bytes: int
    alphabet: list[str]
    themed: bool
    lengths: list[int]  # playable ones, the default first; none in a themed pack
    tries: int
    words: dict[int, int]  # by length
    answers: dict[int, int]  # by length, or under 0 in a themed pack
    meanings: int  # answers that have one
    strategy_nodes: dict[int, int]
    licence: str
    credit: str
    notice: str


@contextmanager
def opened(path: Path) -> Iterator[Pack]:
    """A pack whose faults, whenever they show, are reported as the command's error."""
    try:
        with closing(Pack(str(path))) as pack:
            yield pack
    except PackError as error:
        raise ToolError(in_english(error.message)) from error


def check_sums(pack: Pack) -> None:
    """Finds any change since the pack was written."""
    for tag, _, offset, size, checksum in pack.container.sections():
        if crc32(pack.container.read(offset, size)) != checksum:
            raise pack.container.damaged("part.section", tag=ascii(tag)[2:-1])


def all_answers(pack: Pack, length: int) -> list[Answer]:
    answers = pack.answers(length)
    return [answers.get(index) for index in range(len(answers))]


def check_and_describe(pack: Pack) -> Description:
    """Also finds what a faulty writer could have got wrong."""
    container = pack.container
    check_sums(pack)
    for length in pack.word_lengths:
        _check_words(pack, length)
    for length in pack.lengths:
        answers = all_answers(pack, length)
        if not _has_whole_order(pack, length):
            raise container.damaged("part.answers")
        if any(pack.unknown_word(answer.shape, answer.letters) for answer in answers):
            raise container.damaged("part.unlisted-answer")
        for answer in answers:
            ShownEmoji(pack, answer.letters)
    for tag in (b"TILE", b"FONT"):
        for size in container.keys(tag):
            Glyphs(container, tag, size).characters()
    credits = credits_in(pack)
    return Description(
        name=pack.name,
        title=pack.title,
        language=pack.language,
        format=container.version,
        bytes=Path(container.path).stat().st_size,
        alphabet=pack.alphabet.letters,
        themed=pack.is_themed,
        lengths=[length for length in pack.lengths if length != THEME],
        tries=pack.tries,
        words={length: len(pack.words(length)) for length in sorted(pack.word_lengths)},
        answers={length: len(pack.answers(length)) for length in sorted(pack.lengths)},
        meanings=sum(
            bool(meaning_of(pack, word)) for n in pack.lengths for word in pack.answers(n)
        ),
        strategy_nodes={n: Tree(container, n).nodes for n in sorted(container.keys(b"TREE"))},
        licence=credits.get("licence", ""),
        credit=credits.get("credit", ""),
        notice=credits.get("notice", ""),
    )


def _has_whole_order(pack: Pack, length: int) -> bool:
    count = len(pack.answers(length))
    if length not in pack.container.keys(b"ORDR"):
        return not pack.in_order
    numbers = (pack.deck_number(length, place) for place in range(count))
    return len({pack.puzzle(length, number).letters for number in numbers}) == count


def _check_words(pack: Pack, length: int) -> None:
    dictionary = pack.words(length)
    words = list(dictionary)
    in_order = all(earlier < later for earlier, later in pairwise(words))
    if len(words) != len(dictionary) or not in_order or not all(w in dictionary for w in words):
        raise pack.container.damaged("part.words", length=length)


def credits_in(pack: Pack) -> dict[str, str]:
    try:
        return {key: str(text) for key, text in json.loads(pack.container.load(b"NOTE")).items()}
    except (ValueError, AttributeError) as error:
        raise pack.container.damaged("part.credits") from error
