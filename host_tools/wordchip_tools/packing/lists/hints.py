"""What the maker has told the readers about one source."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from wordchip_tools.packing.lists.entry import tidy

ALL = "all"  # as a column: every word, with nothing taken for a heading


@dataclass
class Hints:
    encoding: str | None = None
    given_columns: Sequence[str] = ()  # by --column, for every source
    language_names: Sequence[str] = ()  # a column may be headed by one of these
    code_pages: Sequence[str] = ()  # those that the text may be in, if it is not Unicode
    path: Path = Path()
    part: str | None = None  # the NAME of FILE#NAME, until a sheet or a list has answered to it
    used_columns: set[str] = field(default_factory=set)

    @property
    def columns(self) -> Sequence[str]:
        return [self.part] if self.part else self.given_columns

    def asks_for(self, *names: str) -> bool:
        """Whether one of these names was given for a column. If so, it counts as found."""
        folded = {name.casefold() for name in names}
        found = {column for column in self.columns if tidy(column).casefold() in folded}
        self.used_columns.update(found)
        return bool(found)

    def take_part(self, names: Sequence[str]) -> int | None:
        """Which sheet or list FILE#NAME means. A number counts them if there are several."""
        keys = [tidy(name).casefold() for name in names]
        keys += [str(number + 1) for number in range(len(names)) if len(names) > 1]
        if not self.part or (part := tidy(self.part).casefold()) not in keys:
            return None
        self.part = None
        return keys.index(part) % len(names)

    def naming(self, part: str) -> str:
        """FILE#NAME, as it must be typed."""
        return shlex.quote(f"{self.path}#{part}")
