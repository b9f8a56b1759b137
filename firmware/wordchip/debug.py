"""Prints a traceback with the source's files, functions and lines, though the build changed them.

`wordchip flash --debug` puts a map in flash. It is text, compressed by zlib, with two kinds of row:

    a built module, a line in it, the source's file and function, and then the source's line for
    that line and for each one after it
    a full stop and a member's built name, and its name in the source
"""

import io
import sys

if False:
    from collections.abc import Callable

LINE_MAP = "wordchip/lines.bin"


def print_traceback(error: BaseException) -> bool:
    """Returns False if there is no map, so that it was the plain traceback."""
    text = io.StringIO()
    sys.print_exception(error, text)
    lines = text.getvalue().rstrip().split("\n")
    has_map = False
    try:
        with open(LINE_MAP, "rb") as file:
            has_map = True
            import deflate

            lines = _restored(lines, deflate.DeflateIO(file, deflate.ZLIB).readline)
    except (OSError, MemoryError):
        pass
    for line in lines:
        print(line)
    return has_map


def _restored(lines: list[str], read_row: "Callable[[], bytes]") -> list[str]:
    """The map is read once, a row at a time, since it would not fit in the heap."""
    restored = lines[:]
    frames = []
    for at, line in enumerate(lines):
        if line.startswith('  File "'):
            _, module, _, number, *rest = line.split()
            frames.append((at, module[1:-2].encode() + b" ", int(number.rstrip(",")), rest))
    missing, members = b"?", []
    if lines[-1].startswith("AttributeError") and "'" in lines[-1]:
        missing = b"." + lines[-1].split("'")[-2].encode() + b" "

    while row := read_row():
        if row.startswith(missing):
            members.append(row.split()[1].decode())
        for at, start, built_line, rest in frames:
            if row.startswith(start):
                _, first, file, function, *numbers = row.split()
                if 0 <= (offset := built_line - int(first)) < len(numbers):
                    # A lambda or a comprehension has no row of its own.
                    name = rest[-1] if rest and rest[-1][:1] == "<" else function.decode()
                    restored[at] = (
                        f'  File "{file.decode()}", line {int(numbers[offset])}, in {name}'
                    )
    if members:  # private members share their built names
        restored[-1] = "AttributeError: object has no attribute '" + "' or '".join(members) + "'"
    return restored
