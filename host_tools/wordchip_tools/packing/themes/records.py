"""A theme from a parsed document: TOML's tables, or records in JSON, YAML and source code."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.arrays import Array, keys_in, rows_of
from wordchip_tools.packing.lists.entry import tidy
from wordchip_tools.packing.lists.hints import Hints
from wordchip_tools.packing.lists.rows import Row
from wordchip_tools.packing.tally import Reason, Tally, shorten
from wordchip_tools.packing.themes.columns import role_of
from wordchip_tools.packing.themes.theme import Theme, ThemeRow

_TOML_KEYS = {"answer", "emoji", "clue", "hint"}


def rows_with_clues(array: Array, most: int) -> Iterator[Row]:
    """Where an object's keys are the words, its values may be their clues."""
    items = array.items
    if isinstance(array.origin, dict) and items == list(array.origin):
        items = [
            {"word": key, **(value if isinstance(value, dict) else {"description": value})}
            for key, value in islice(array.origin.items(), most)
        ]
    items = [_with_lists_joined(x) if isinstance(x, dict) else x for x in items[:most]]
    return rows_of(items, keys_in(items))


def is_toml_theme(document: Mapping[str, Any]) -> bool:
    """Whether it has the keys of a theme that was written for wordchip."""
    tables = (keys_in(value) for value in document.values() if isinstance(value, list))
    return any(_TOML_KEYS & {key.lower() for key in keys} for keys in (list(document), *tables))


def read_toml_theme(document: Mapping[str, Any], name: str, hints: Hints, dropped: Tally) -> Theme:
    """Unlike other people's records, these may have no other keys, so that a slip is caught."""
    lists = [
        key
        for key, value in document.items()
        if isinstance(value, list) and value and (keys_in(value) or role_of(key) == "answer")
    ]
    if (asked := hints.take_part(lists)) is not None:
        lists = [lists[asked]]
    rows = []
    for key, value in document.items():
        if key not in lists:
            dropped.add(Reason.SETTING, key)
            continue
        for number, item in enumerate(value, 1):
            place = f"{name}, entry {number} of '{shorten(key)}'"
            rows.append(_toml_row(item if isinstance(item, dict) else {"answer": item}, place))
    return Theme("a theme", rows)


def _with_lists_joined(record: Mapping[str, Any]) -> dict[str, Any]:
    """Emoji and hints often come as arrays."""
    lists = {key: value for key, value in record.items() if isinstance(value, list)}
    return {**record, **{key: " ".join(map(str, value)) for key, value in lists.items()}}


def _toml_row(item: Mapping[str, Any], place: str) -> ThemeRow:
    fields = {"answer": ""}
    for key, value in item.items():
        role = "meaning" if key.lower() == "meaning" else role_of(key)
        if role is None or fields.get(role):
            raise ToolError(
                f"{place} has the key '{shorten(key)}'. Use answer, emoji, clue and meaning."
            )
        if not isinstance(value, str):
            raise ToolError(f"{place}: '{shorten(key)}' is not text. Put it in quotes.")
        fields[role] = tidy(value)
    return ThemeRow(place, **fields)
