"""Words from JSON, or from an array in source code."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.entry import Entry, WordList, tidy
from wordchip_tools.packing.lists.hints import ALL, Hints
from wordchip_tools.packing.lists.literals import MAX_DEPTH, parse_literals, too_deep
from wordchip_tools.packing.lists.rows import Row
from wordchip_tools.packing.lists.table import MAX_COLUMNS, Table, find_table
from wordchip_tools.packing.lists.tabular import read_table
from wordchip_tools.packing.lists.text_file import TextFile
from wordchip_tools.packing.tally import shorten

_SUFFIXES = (".json", ".jsonl", ".js", ".mjs", ".ts", ".py", ".toml", ".c", ".cpp", ".h", ".ino")
_COMMENT = re.compile(r"(?://|#).*|/\*[\s\S]*?(?:\*/|\Z)")
_STARTS_AS_JSON = re.compile(r"""\s*[\[{]\s*["'\[{\]}]""")
_BINDS_STRINGS = re.compile(
    r"""(=|\bdefault) *(new )?([\w.]+\()?[\[({]+\s*(["'`]|[\[({]|\w+ *:)|["'`]\.split\("""
)
_KEYS = "keys"  # what --column calls the keys of the outermost object
_SAMPLE = 200  # items
_MOST_NAMED_LISTS = 50  # an object with more keys is a dictionary of words
_MOST_SHOWN = 8


class _Found(NamedTuple):
    path: str  # "data.words"
    items: list[Any]  # strings, rows or records
    is_array: bool = True

    @property
    def name(self) -> str:
        return self.path.rpartition(".")[2]


def is_structured(text: TextFile) -> bool:
    code = _COMMENT.sub("", text.head)
    if text.suffix in _SUFFIXES and re.search(r"[\[({=]", code):
        return True
    if text.suffix in (".csv", ".tsv"):
        return False
    return bool(_STARTS_AS_JSON.match(code) or _BINDS_STRINGS.search(code))


def read_structured(text: TextFile, hints: Hints) -> WordList:
    root = parse_literals(text.whole("JSON and source code"), text.name)
    found = list(_lists_in(root, "", text.name))
    chosen = _choose(found, root, text.name, hints)
    lists = [_read(each, text.name, hints) for each in chosen]
    return WordList(
        " and ".join(each.form for each in lists[:_MOST_SHOWN]) or "data with no list of words",
        lambda: chain.from_iterable(each.entries() for each in lists),
    )


def _lists_in(value: Any, path: str, name: str, depth: int = 0) -> Iterator[_Found]:
    if depth > MAX_DEPTH:
        raise too_deep(name)
    if isinstance(value, str) and _is_named_for_words(path.rpartition(".")[2]):
        yield _Found(path, re.findall(r"[^\s,;|]+", value), is_array=False)
    elif isinstance(value, list) and _holds_words(value):
        yield _Found(path, value)
    elif isinstance(value, dict) and value:
        if (grouped := _ungrouped(value)) is not None:
            yield from _lists_in(grouped, path, name, depth + 1)
            return
        inner: list[_Found] = []
        for key, child in value.items() if len(value) <= _MOST_NAMED_LISTS else ():
            if not key.startswith("__"):
                inner += _lists_in(child, f"{path}.{key}".lstrip("."), name, depth + 1)
        # In {"apple": {"word": ...}} the inner objects describe the words and do not list them.
        is_details = len(value) > 1 and all(isinstance(child, dict) for child in value.values())
        if inner and (not is_details or any(each.is_array for each in inner)):
            yield from inner
        else:
            yield _keys_of(value, path)


def _ungrouped(groups: dict[str, Any]) -> list[Any] | None:
    """The values of an object whose keys are only numbers, dates or first letters."""
    values = list(groups.values())
    is_nested = all(isinstance(value, list) for value in values)
    if not all(re.fullmatch(r"[\d-]+", key) or (is_nested and len(key) == 1) for key in groups):
        return None
    return [item for value in values for item in value] if is_nested else values


def _keys_of(value: dict[str, Any], path: str) -> _Found:
    is_counted = all(type(each) in (int, float) for each in value.values())
    items = [{"word": key, "count": n} for key, n in value.items()] if is_counted else list(value)
    return _Found(path or _KEYS, items, is_array=False)


def _is_named_for_words(name: str) -> bool:
    return cells.heading(name) in cells.WORD_HEADINGS


def _holds_words(items: list[Any]) -> bool:
    texts = (cell for item in items[:_SAMPLE] for cell in _cells(item))
    return any(map(cells.is_word, texts))


def _choose(found: list[_Found], root: Any, name: str, hints: Hints) -> list[_Found]:
    if isinstance(root, dict) and hints.asks_for(_KEYS):
        return [_keys_of(root, "")]
    if asked := [each for each in found if each.path and hints.asks_for(each.path, each.name)]:
        return asked
    named = [each for each in found if _is_named_for_words(each.name)]
    likely = [each for each in found if each.is_array or each in named] or found
    if len(likely) <= 1 or hints.asks_for(ALL):
        return likely
    shown = [f"{shorten(each.path)} ({len(each.items):,})" for each in likely[:_MOST_SHOWN]]
    raise ToolError(
        f"{name} holds several lists: {', '.join(shown)}. Choose with --column "
        f"{shorten(likely[0].path)}, or take all with --column {ALL}, or their names with "
        f"--column {_KEYS}."
    )


def _read(found: _Found, name: str, hints: Hints) -> WordList:
    items = found.items
    title = f"the list '{shorten(found.path)}'" if found.path else "an array"
    if found.path == _KEYS:
        title = "an object's keys"
    records = [item for item in items[:_SAMPLE] if isinstance(item, dict)]
    keys = list(dict.fromkeys(key for record in records for key in record))[:MAX_COLUMNS]
    # Records may be groups, each with a list of its own: {"topic": "fruit", "words": [...]}.
    nested = [key for key in keys if isinstance(records[0].get(key), list)]
    if lists := [key for key in nested if _is_named_for_words(key) or hints.asks_for(key)]:
        items = [item.get(key) for item in items if isinstance(item, dict) for key in lists]
    elif records or any(isinstance(item, list) for item in items[:_SAMPLE]):
        words = _read_as_table(items, keys, name, hints)
        if words is not None:
            return words._replace(form=f"{title} as {words.form}" if found.is_array else title)
    return WordList(title, lambda: (Entry(cell) for item in items for cell in _cells(item) if cell))


def _read_as_table(items: list[Any], keys: list[str], name: str, hints: Hints) -> WordList | None:
    """Records are rows under a header of their keys. Arrays are rows as they stand."""

    def rows() -> Iterator[Row]:
        every = chain([keys] if keys else [], items)
        cut = (Row(number, _cells(item, keys)) for number, item in enumerate(every, 1))
        return (row for row in cut if any(row.cells))

    sample = list(islice(rows(), _SAMPLE))
    if not sample:
        return None
    table = Table((), sample[0], sample[1:]) if keys else find_table(sample, hints)
    return read_table(table, rows, ",", name, hints)


def _cells(item: Any, keys: Sequence[str] = ()) -> list[str]:
    if isinstance(item, dict):
        values = [item.get(key) for key in keys or item]
    else:
        values = item if isinstance(item, list) else [item]
    return [tidy(str(value)) if type(value) in (str, int, float) else "" for value in values]
