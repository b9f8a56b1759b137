"""The report, as it grows."""

import json

_LABEL_WIDTH = 28


class Findings:
    def __init__(self, title: str) -> None:
        self._lines = [title]
        self._advice: list[str] = []
        self._corrections: dict[str, dict[str, object]] = {}  # by the board file's table and key

    def section(self, title: str) -> None:
        self._lines.extend(("", title))

    def note(self, label: str, finding: str) -> None:
        self._lines.append("  " + label + " " * max(2, _LABEL_WIDTH - len(label)) + finding)

    def advise(self, advice: str) -> None:
        if advice not in self._advice:
            self._advice.append(advice)

    def correct(self, table: str, values: "dict[str, object]") -> None:
        if values:
            self._corrections.setdefault(table, {}).update(values)

    def lines(self) -> "list[str]":
        steps = ["  - " + advice for advice in self._advice]
        if self._corrections:
            steps.append("  - Set these keys in a copy of the board's file, and then run")
            steps.append("    `wordchip flash --board FILE`:")
        for table, values in sorted(self._corrections.items()):
            steps.append(f"      [{table}]")
            steps.extend(f"      {key} = {json.dumps(values[key])}" for key in sorted(values))
        heading = ["", "What to do"]
        return self._lines + heading + (steps or ["  No fault was found."])
