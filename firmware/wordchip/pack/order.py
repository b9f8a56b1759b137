"""The order of puzzles in a pack that was made with --in-order."""

from wordchip.pack.container import Container


def listed_index(pack: Container, length: int, number: int, count: int) -> int:
    """Which of `count` sorted answers is puzzle `number`, by the pack's ORDR section."""
    offset, size, _ = pack.locate(b"ORDR", length)
    index = int.from_bytes(pack.read(offset + 4 * ((number - 1) % count), 4), "little")
    if size != 4 * count or index >= count:
        raise pack.damaged("part.answers")
    return index
