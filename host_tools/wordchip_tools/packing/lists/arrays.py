"""Chooses among the lists that a parsed document holds, and reads their words."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.entry import Entry, WordList, tidy
from wordchip_tools.packing.lists.hints import ALL, Hints
from wordchip_tools.packing.lists.literals import Variables, split_words
from wordchip_tools.packing.lists.rows import SAMPLE, Row
from wordchip_tools.packing.lists.structured import Document
from wordchip_tools.packing.lists.table import MAX_COLUMNS, Table, find_table
from wordchip_tools.packing.lists.tabular import read_table
from wordchip_tools.packing.tally import Reason, shorten

_KEYS = "keys"  # what --column calls the keys of the outermost object
_TITLES = {"": "an array", _KEYS: "an object's keys"}
_MOST_NAMED_LISTS = 50  # an object with more keys is a dictionary of words
_MOST_SHOWN = 8


class Array(NamedTuple):
    path: str  # "data.words"
    items: list[Any]  # strings, rows or records
    origin: Any  # the value that gave them: this list, an object's keys, or a string's words
    is_likely: bool = True


def choose_arrays(root: Any, name: str, hints: Hints) -> list[Array]:
    if isinstance(root, dict) and hints.asks_for(_KEYS):
        return [_keys_of(root, "")]
    found = list(_arrays_in(root, ""))
    likely = [each for each in found if each.is_likely] or found
    offered = _inner_lists(likely[0]) if len(likely) == 1 else likely
    for arrays in (offered, found):
        if (index := hints.take_part([each.path for each in arrays])) is not None:
            return [arrays[index]]
    if asked := [x for x in found if x.path and hints.asks_for(x.path, x.path.split(".")[-1])]:
        hints.part = None
        return asked
    if len(likely) <= 1 or hints.asks_for(ALL):
        return likely
    likely = sorted(likely, key=lambda each: -len(each.items))
    shown = [f"{shorten(each.path)} ({len(each.items):,})" for each in likely[:_MOST_SHOWN]]
    shown += [f"and {len(likely) - _MOST_SHOWN:,} smaller"] * (len(likely) > _MOST_SHOWN)
    raise ToolError(
        f"{name} holds several lists: {', '.join(shown)}. Choose one, as in "
        f"{hints.naming(likely[0].path)}, or take all with --column {ALL}, or their names with "
        f"--column {_KEYS}."
    )


def read_arrays(arrays: Sequence[Array], document: Document, name: str, hints: Hints) -> WordList:
    lists = [_read(each, name, hints) for each in arrays]

    def entries() -> Iterator[Entry]:
        yield from chain.from_iterable(each.entries() for each in lists)
        for text in strings_outside(arrays, document):
            yield Entry(text, skipped=Reason.ELSEWHERE)

    form = " and ".join(each.form for each in lists[:_MOST_SHOWN]) or "no list"
    return WordList(form, entries, any(each.has_meanings for each in lists))


def strings_outside(arrays: Sequence[Array], document: Document) -> Iterator[str]:
    taken = {id(each.origin) for each in arrays}
    return chain(_texts([document.root], taken), document.loose)


def keys_in(items: Sequence[Any]) -> list[str]:
    records = (item for item in items if isinstance(item, dict))
    return list(dict.fromkeys(key for record in records for key in record))[:MAX_COLUMNS]


def rows_of(items: Sequence[Any], keys: list[str]) -> Iterator[Row]:
    """Records are rows under a header of their keys. Arrays are rows as they stand."""
    if keys:
        names = list(map(tidy, keys))
        yield Row(0, names if any(names) else ["(blank)"] * len(names))  # no row is empty
    for number, item in enumerate(items, 1):
        values = item if isinstance(item, list) else [item]
        values = [item.get(key) for key in keys] if isinstance(item, dict) else values
        texts = [tidy(str(value)) if type(value) in (str, int, float) else "" for value in values]
        if any(texts):
            yield Row(number, texts)


def _arrays_in(value: Any, path: str, is_variable: bool = False) -> Iterator[Array]:
    is_named = _is_named_for_words(path.rpartition(".")[2])
    if isinstance(value, str) and (is_named or (is_variable and _is_run_of_words(value))):
        yield Array(path, split_words(value), value, is_named)
    elif isinstance(value, list) and value:
        yield Array(path, value, value, any(map(cells.is_word, _texts(value[:SAMPLE]))))
    elif isinstance(value, dict) and (grouped := _ungrouped(value)):
        yield Array(path, grouped, value)
    elif isinstance(value, dict) and value:
        is_code = isinstance(value, Variables)
        inner: list[Array] = []
        for key, child in value.items() if is_code or len(value) <= _MOST_NAMED_LISTS else ():
            if not key.startswith("__"):
                inner += _arrays_in(child, f"{path}.{key}".lstrip("."), is_code)
        # In {"apple": {"word": ...}} the inner objects describe the words and do not list them.
        is_details = len(value) > 1 and all(isinstance(child, dict) for child in value.values())
        has_list = any(x.is_likely and isinstance(x.origin, list) for x in inner)
        has_other = any(not isinstance(x.origin, list) for x in inner) and not is_details
        yield from inner if is_code or has_list or has_other else [_keys_of(value, path)]


def _is_run_of_words(text: str) -> bool:
    """Tells "ant,bee,wasp" and "apple grape lemon" from a sentence."""
    words = split_words(text)
    is_spaced = re.search(r"\w \w", text) is not None
    return len(words) > 2 and (not is_spaced or cells.usual_length(words) is not None)


def _inner_lists(array: Array) -> list[Array]:
    """An array's arrays are lists of their own, unless they are the rows of a table."""
    inner = array.items
    if isinstance(array.origin, dict):  # they were grouped by length or by first letter
        groups = array.origin.items()
        return [Array(key, x, x) for key, x in groups if isinstance(x, list)] or [array]
    if not all(isinstance(x, list) and not any(map(cells.is_number, _texts(x))) for x in inner):
        return [array]
    if len(set(map(len, inner))) == 1 and len(inner) > max(3, len(inner[0])):
        return [array]
    return [Array(f"{array.path}.{n}".lstrip("."), x, x) for n, x in enumerate(inner, 1)]


def _ungrouped(groups: dict[str, Any]) -> list[Any]:
    """The values of an object whose keys are only numbers, dates or first letters."""
    values = list(groups.values())
    is_nested = all(isinstance(value, list) for value in values)
    if not all(re.fullmatch(r"[\d-]+", key) or (is_nested and len(key) == 1) for key in groups):
        return []
    return [item for value in values for item in value] if is_nested else values


def _keys_of(value: dict[str, Any], path: str) -> Array:
    is_counted = all(cells.is_number(str(count)) for count in value.values())
    items = [{"word": key, "count": n} for key, n in value.items()] if is_counted else list(value)
    return Array(path or _KEYS, items, value, _is_named_for_words(path.rpartition(".")[2]))


def _is_named_for_words(name: str) -> bool:
    return cells.heading(name) in cells.WORD_HEADINGS


def _read(array: Array, name: str, hints: Hints) -> WordList:
    items, keys = array.items, keys_in(array.items)
    title = _TITLES.get(array.path, f"the list '{shorten(array.path)}'")
    # Records may be groups, each with a list of its own: {"topic": "fruit", "words": [...]}.
    first = next((item for item in items if isinstance(item, dict)), {})
    nested = [key for key, value in first.items() if isinstance(value, list)]
    if lists := [key for key in nested if _is_named_for_words(key) or hints.asks_for(key)]:
        items = [item.get(key) for item in items if isinstance(item, dict) for key in lists]
    elif keys or any(isinstance(item, list) for item in items[:SAMPLE]):
        sample = list(islice(rows_of(items, keys), SAMPLE)) or [Row(0, [""])]
        table = Table((), sample[0], sample[1:]) if keys else find_table(sample, hints)
        if words := read_table(table, lambda: rows_of(items, keys), ",", name, hints):
            return words._replace(form=f"{title} as {words.form}")
    return WordList(title, lambda: map(Entry, _texts(items)))


def _texts(values: Iterable[Any], taken: Container[int] = ()) -> Iterator[str]:
    """The strings and numbers at any depth, less those in a value whose id is `taken`."""
    for value in values:
        if id(value) in taken:
            continue
        if isinstance(value, list | dict):
            yield from _texts(value.values() if isinstance(value, dict) else value, taken)
        elif type(value) in (str, int, float) and (text := tidy(str(value))):
            yield text
