"""A source as text, read as a stream."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from io import TextIOWrapper
from operator import itemgetter
from pathlib import Path

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.opening import CHUNK, check_size
from wordchip_tools.packing.progress import Progress

MAX_WHOLE_BYTES = 20_000_000
Line = tuple[int, str]  # its number, and its text

_FENCE = re.compile(r"^```.*$", re.MULTILINE)  # around text copied from a README or a chat
_LONGEST_LINE = 4 * CHUNK


@dataclass
class TextFile:
    name: str  # for messages
    path: Path  # as the maker gave it
    copy: Path  # where its text is
    suffix: str
    encoding: str
    progress: Progress
    separator: str | None = None  # between cells, if that is known

    @cached_property
    def head(self) -> str:
        return _FENCE.sub("", next(self._pieces(), ""))

    def whole(self, kind: str) -> str:
        """For the forms that cannot be read as a stream."""
        self.check_fits_in_memory(kind)
        return _FENCE.sub("", "".join(self._pieces()))

    def check_fits_in_memory(self, kind: str) -> None:
        check_size(self.copy.stat().st_size, MAX_WHOLE_BYTES, self.name, kind)

    def lines(self) -> Iterator[Line]:
        """Those that are not empty. A very long line comes in several parts, cut between words."""
        number, rest = 1, ""
        for piece in self._pieces():
            *lines, rest = (rest + piece).split("\n")
            yield from filter(itemgetter(1), enumerate(lines, number))
            number += len(lines)
            if len(rest) > _LONGEST_LINE:
                cut = max(map(rest.rfind, " \t,;|")) + 1 or len(rest)
                yield number, rest[:cut]
                rest = rest[cut:]
        if rest:
            yield number, rest

    def _pieces(self) -> Iterator[str]:
        size = self.copy.stat().st_size
        with self.copy.open("rb") as data, TextIOWrapper(data, self.encoding, "replace") as file:
            try:
                while piece := file.read(CHUNK):
                    self.progress(f"Reading {self.path.name}", data.tell(), size)
                    yield piece.replace("\ufeff", "")
            except UnicodeError as error:
                raise ToolError(f"{self.name} is not {self.encoding}. Check --encoding.") from error
