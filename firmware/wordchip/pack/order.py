"""Which answer a puzzle number stands for. docs/pack-format.md describes ORDR and DECK."""

from wordchip.pack.container import Container
from wordchip.rules.puzzles import answer_index


def puzzle_index(pack: Container, length: int, number: int, count: int) -> int:
    """Which of `count` sorted answers is puzzle `number`."""
    if length not in pack.keys(b"ORDR"):
        return answer_index(number, count)
    listed = pack.locate(b"ORDR", length)[1] // 4
    if number > listed:
        # The end of the list repeats. Without a DECK, the whole of it does.
        cycle = order_entry(pack, b"DECK", length, count, listed)
        number = listed - (listed - number) % (cycle or 1)
    index = order_entry(pack, b"ORDR", length, number - 1, count)
    if index >= count:
        raise pack.damaged("part.answers")
    return index


def order_entry(pack: Container, tag: bytes, length: int, place: int, default: int) -> int:
    """A number from a section of 4-byte numbers, or `default` if the pack has none there."""
    if length in pack.keys(tag):
        offset, size, _ = pack.locate(tag, length)
        if 0 <= 4 * place < size:
            return int.from_bytes(pack.read(offset + 4 * place, 4), "little")
    return default
