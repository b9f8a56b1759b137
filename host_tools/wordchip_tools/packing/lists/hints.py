"""What the maker has told the readers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wordchip_tools.packing.languages.language import Language

ALL = "all"  # as a column: every word, with nothing taken for a heading


@dataclass(frozen=True)
class Hints:
    encoding: str | None = None
    columns: Sequence[str] = ()
    language_names: Sequence[str] = ()  # a column may be headed by one of these
    languages: Sequence[Language] = ()  # those that the text may be in; none if it has no rules
    used_columns: set[str] = field(default_factory=set)

    def asks_for(self, *names: str) -> bool:
        """Whether --column gave one of these names. If so, it counts as having been found."""
        folded = {name.casefold() for name in names}
        found = {column for column in self.columns if column.strip().casefold() in folded}
        self.used_columns.update(found)
        return bool(found)
