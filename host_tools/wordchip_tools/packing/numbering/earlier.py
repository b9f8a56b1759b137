"""The puzzles of an earlier build: read from its pack, or replayed from a recipe's edits."""

import struct
from collections.abc import Sequence
from pathlib import Path

from wordchip.pack.reader import Pack
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.checking import check_sums, opened
from wordchip_tools.packing.contents import Contents
from wordchip_tools.packing.numbering.schedule import Schedule
from wordchip_tools.packing.recipe import Edit


def schedules_in(path: Path) -> dict[int, Schedule]:
    """By length, with each word as `spelling_key` gives it."""
    with opened(path) as pack:
        check_sums(pack)
        return {length: _schedule(pack, length) for length in pack.lengths}


def spelling_key(word: bytes, letters: Sequence[str]) -> bytes:
    """The same for a word in any build, even if the alphabet has gained a letter."""
    return "\0".join(letters[letter] for letter in word).encode()


def replayed(contents: Contents, length: int, edits: Sequence[Edit]) -> Schedule:
    """Undo the edits to find the first release's answers, and then make them again in turn."""
    answers = {spelling_key(each.letters, contents.letters) for each in contents.answers[length]}
    history = []
    for edit in reversed(edits):
        added, removed = (_keys(texts, contents, length) for texts in (edit.added, edit.removed))
        if wrong := (added - answers) | (removed & answers):
            word = min(wrong).decode().replace("\0", "")
            raise ToolError(
                f"The edit of {edit.date} does not agree with the answers about {word}. "
                "Change the word lists as the edit says."
            )
        history.append((answers, edit.date))
        answers = (answers - added) | removed
    schedule = first_schedule(answers, contents.letters)
    for answers, day in reversed(history):
        schedule = schedule.edited(answers, day)
    return schedule


def first_schedule(keys: set[bytes], letters: Sequence[str]) -> Schedule:
    """A board shuffles the answers from their alphabetical order, which is not that of the keys."""
    places = {letter.encode(): place for place, letter in enumerate(letters)}
    by_letters = {bytes(map(places.__getitem__, key.split(b"\0"))): key for key in keys}
    return Schedule([], [by_letters[word] for word in Schedule.shuffled(by_letters).cycle])


def _keys(texts: Sequence[str], contents: Contents, length: int) -> set[bytes]:
    words = (contents.tiles_of(text) for text in texts)
    return {spelling_key(word, contents.letters) for word in words if length in (0, len(word))}


def _schedule(pack: Pack, length: int) -> Schedule:
    container, letters = pack.container, pack.alphabet.letters
    words = [spelling_key(word, letters) for word in pack.answers(length)]
    if length not in container.keys(b"ORDR"):
        return first_schedule(set(words), letters)
    order = [index for (index,) in struct.iter_unpack("<I", container.load(b"ORDR", length))]
    cycle = len(order)
    if length in container.keys(b"DECK"):
        cycle = int.from_bytes(container.load(b"DECK", length)[-4:], "little")
    if not set(order) == set(order[-cycle:]) == set(range(len(words))):
        raise container.damaged("part.answers")
    listed = [words[index] for index in order]
    return Schedule(listed[:-cycle], listed[-cycle:])
