"""A source as text, read as a stream."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.opening import CHUNK, chunks, display_name, size_of

MAX_WHOLE_BYTES = 20_000_000

# Told what is being done, how much of it is done, and of how much, if that is known.
Progress = Callable[[str, int, int | None], None]
Line = tuple[int, str]  # its number, and its text

_FENCE = re.compile(r"^```.*$", re.MULTILINE)  # around text copied from a README or a chat


@dataclass
class TextFile:
    path: Path
    file: IO[bytes]
    encoding: str
    progress: Progress

    @property
    def name(self) -> str:
        return display_name(self.path)

    @property
    def suffix(self) -> str:
        return Path(self.path.name.lower().removesuffix(".gz")).suffix

    @cached_property
    def head(self) -> str:
        return _FENCE.sub("", next(self._pieces(), ""))

    def whole(self, kind: str) -> str:
        """For the forms that cannot be read as a stream."""
        self.check_fits_in_memory(kind)
        return _FENCE.sub("", "".join(self._pieces()))

    def check_fits_in_memory(self, kind: str) -> None:
        if size_of(self.file) > MAX_WHOLE_BYTES:
            raise ToolError(
                f"{self.name} is over the limit of {MAX_WHOLE_BYTES // 10**6} MB for {kind}. "
                "Shorten it, or save its words as a plain list."
            )

    def lines(self) -> Iterator[Line]:
        """A very long line comes in several parts, cut between words."""
        number, rest = 1, ""
        for piece in self._pieces():
            *lines, rest = (rest + piece).split("\n")
            yield from enumerate(lines, number)
            number += len(lines)
            if len(rest) > CHUNK:
                cut = max(map(rest.rfind, " \t,;|")) + 1 or len(rest)
                yield number, rest[:cut]
                rest = rest[cut:]
        if rest:
            yield number, rest

    def _pieces(self) -> Iterator[str]:
        characters = codecs.getincrementaldecoder(self.encoding)("replace")
        decoder = io.IncrementalNewlineDecoder(characters, translate=True)
        done, size = 0, size_of(self.file)
        for chunk in chunks(self.file):
            done += len(chunk)
            self.progress(f"Reading {self.path.name}", done, size)
            try:
                yield decoder.decode(chunk, final=done >= size).replace("\ufeff", "")
            except UnicodeError as error:
                raise ToolError(
                    f"{self.name} is not in {self.encoding}. Give another --encoding."
                ) from error
