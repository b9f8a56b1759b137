"""Writes the file that `wordchip/debug.py` reads."""

import zlib
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from wordchip_tools.device.code.passes import Built

_WINDOW_BITS = 10  # the board needs a window of this size in its heap


def write_line_map(built: Built, package: Path) -> bytes:
    text = "".join(" ".join(map(str, row)) + "\n" for row in _rows(built, package))
    packer = zlib.compressobj(9, wbits=_WINDOW_BITS)
    return packer.compress(text.encode()) + packer.flush()


def _rows(built: Built, package: Path) -> Iterator[list[object]]:
    for name, module in built.modules.items():
        # A line that starts no statement, such as `else:`, counts as the statement after it.
        places, following = {}, None
        for line in range(max(module.places, default=0), min(module.places, default=1) - 2, -1):
            places[line] = following = module.places.get(line) or following
        in_order = [(line, place) for line, place in sorted(places.items()) if place]
        for (path, function), run in groupby(in_order, lambda e: (e[1].path, e[1].function)):
            lines = list(run)
            file = path.relative_to(package.parent).as_posix()
            yield [name, lines[0][0], file, function, *(place.line for _, place in lines)]
    for old, new in built.members.items():
        yield ["." + new, old]
