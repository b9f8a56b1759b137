"""One measured number, and what it ought to be."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby


@dataclass(frozen=True)
class Figure:
    key: str  # its name in `wordchip bench --json`, which is public
    label: str
    value: float
    at_most: float | None = None
    at_least: float | None = None
    group: str = ""  # a heading that it shares with its neighbours

    @property
    def met(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return not too_high and (self.at_least is None or self.value >= self.at_least)

    def line(self) -> str:
        value = f"{self.value:,}" if isinstance(self.value, int) else f"{self.value:,.2f}"
        target = ""
        if self.at_most is not None:
            target = f"at most {self.at_most:,}"
        elif self.at_least is not None:
            target = f"at least {self.at_least:,}"
        verdict = "" if not target else "ok" if self.met else "MISSED"
        return f"  {self.label:<48}{value:>10}  {target:<15}{verdict}".rstrip()


def lines_of(figures: Sequence[Figure]) -> list[str]:
    lines = []
    for group, members in groupby(figures, key=lambda figure: figure.group):
        lines += [f" {group}"] if group else []
        lines += [figure.line() for figure in members]
    return lines
