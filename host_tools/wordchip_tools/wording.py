"""Numbers in the host tools' messages, which are in English."""


def counted(number: int, one: str, many: str = "") -> str:
    """As in "1 file" and "1,200 files". Give `many` where the plural is not `one` with an s."""
    noun = one if number == 1 else many or f"{one}s"
    return f"{number:,} {noun}"


def kilobytes(size: int) -> str:
    """A number of bytes, rounded up to whole kilobytes."""
    return f"{(size + 1023) // 1024:,} KB"
