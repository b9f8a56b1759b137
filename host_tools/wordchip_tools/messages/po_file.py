"""Reads and checks one language's .po file. docs/messages.md describes it."""

import gettext
import re
import string
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po

from wordchip.messages.catalogue import ENGLISH, PLURAL_COUNTS
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import MESSAGES

_MOST_EXACT_FORMS = 9
_MOST_PLURAL_FORMS = 6  # Arabic has as many
_MAX_BYTES = 1_000_000
_MAX_MESSAGE = 4000  # characters, in a line or a whole message
# The last two ranges set the direction of all the text that follows them.
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PLURAL_FORMS = re.compile(r"nplurals\W*?=\W*?(\d[\d_]*)", re.IGNORECASE)
_LINE = re.compile(r'|#.*|(msg\w+(\[\d+\])?\s*)?"([^\\]|\\.)*"')


@dataclass
class Wording:
    forms: list[str]  # one, or one for each plural form of the language
    exact: dict[int, str] = field(default_factory=dict)  # for a count of exactly 1, 2, ...

    def texts(self) -> list[str]:
        return [*self.exact.values(), *self.forms]


@dataclass(frozen=True)
class Translation:
    plurals: bytes  # for each count from 0, the number of its form
    wordings: dict[str, Wording]


@cache
def english() -> Translation:
    return read_translation(MESSAGES / f"{ENGLISH}.po", like=None)


def read_translation(path: Path, like: Translation | None) -> Translation:
    """Messages that are empty or marked fuzzy are left out. `like` has the keys and values."""
    catalog = _parsed(path)
    wordings: dict[str, Wording] = {}
    exact: dict[str, dict[int, str]] = {}
    for message in catalog:
        name = message.id if isinstance(message.id, str) else message.id[0]
        texts = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if not name or message.fuzzy or not any(texts):
            continue
        key, _, count = name.partition("=")
        for problem in _problems(key, count, texts, like):
            raise ToolError(f"{path}, line {message.lineno}: {problem}")
        if count:
            exact.setdefault(key, {})[int(count)] = texts[0]
        else:
            wordings[key] = Wording(texts)
    if alone := exact.keys() - wordings.keys():
        raise ToolError(f"{path}: {min(alone)} is worded for one count. Translate it for all too.")
    if not wordings:
        raise ToolError(f"{path} has no translated message. Start from a copy of {ENGLISH}.po.")
    for key, wording in wordings.items():
        wording.exact = exact.get(key, {})
    return Translation(_plurals(path, catalog), wordings)


def value_names(text: str) -> set[str]:
    """Raises ValueError for anything in braces but a plain name."""
    names = set()
    for _, name, form, conversion in string.Formatter().parse(text):
        if name is not None:
            if form or conversion or not name.isidentifier():
                raise ValueError(name)
            names.add(name)
    return names


def _parsed(path: Path) -> Catalog:
    if path.stat().st_size > _MAX_BYTES:
        raise ToolError(f"{path} is over the limit of 1 MB for a .po file. Check the path.")
    try:
        lines = path.read_text("utf-8-sig").split("\n")
        _check_lines(path, lines)
        _check_plural_forms(path, lines)
        return read_po([unicodedata.normalize("NFC", line) for line in lines], abort_invalid=True)
    except PoFileError as error:
        is_plural = "num_plurals" in str(error)
        cause = (
            "it has more forms than Plural-Forms says" if is_plural else "this is not .po syntax"
        )
        raise ToolError(f"{path}, line {error.lineno + 1}: {cause}.") from error
    except UnicodeError as error:
        raise ToolError(f"{path} is not UTF-8. Save it again as UTF-8.") from error
    except (ValueError, LookupError) as error:
        raise ToolError(f"{path}: its header cannot be read ({error}).") from error


def _check_lines(path: Path, lines: list[str]) -> None:
    """Babel takes any two characters for the quotes, and ignores a key's second wording."""
    keys = set()
    for number, line in enumerate(map(str.strip, lines), 1):
        if len(line) > _MAX_MESSAGE:
            raise ToolError(f"{path}, line {number}: {_too_long('it')}")
        if not _LINE.fullmatch(line):
            raise ToolError(
                f"{path}, line {number}: this is not .po syntax. "
                'A text stands between two straight quotes ("), and ends its line.'
            )
        if line in keys:
            raise ToolError(f"{path}, line {number}: {line} comes twice. Keep one of them.")
        if line.startswith("msgid ") and line != 'msgid ""':
            keys.add(line)


def _check_plural_forms(path: Path, lines: list[str]) -> None:
    """Babel makes room for that many forms in every message."""
    header = "".join(line.strip().strip('"') for line in lines if not line.startswith("#"))
    for count in _PLURAL_FORMS.findall(header):
        if int(count.replace("_", "")[:9]) > _MOST_PLURAL_FORMS:
            raise ToolError(f"{path}: nplurals is over the limit of {_MOST_PLURAL_FORMS}.")


def _too_long(subject: str) -> str:
    return f"{subject} is over the limit of {_MAX_MESSAGE:,} characters."


def _plurals(path: Path, catalog: Catalog) -> bytes:
    try:
        return bytes(map(gettext.c2py(catalog.plural_expr), range(PLURAL_COUNTS)))
    except (ValueError, ZeroDivisionError) as error:
        raise ToolError(f"{path}: its Plural-Forms line is not a plural rule ({error}).") from error


def _problems(key: str, count: str, texts: list[str], like: Translation | None) -> Iterator[str]:
    if count and count not in map(str, range(1, _MOST_EXACT_FORMS + 1)):
        yield f"after {key}= there must be a count from 1 to {_MOST_EXACT_FORMS}."
    if not all(texts):
        yield f"{key} has an empty plural form."
    if max(map(len, texts)) > _MAX_MESSAGE:
        yield _too_long(key)
    if control := _CONTROL.search("".join(texts)):
        yield f"{key} has a control character, U+{ord(control[0]):04X}. Remove it."
    try:
        used = set().union(*map(value_names, texts))
    except ValueError:
        yield f"in {key}, braces must hold just a name, as in {{word}}."
        return
    if like and key not in like.wordings:
        yield f"the game has no message {key}. {ENGLISH}.po lists them all."
    elif like:
        known = set().union(*map(value_names, like.wordings[key].texts()))
        if unknown := used - known:
            choices = ", ".join(f"{{{name}}}" for name in sorted(known)) or "none"
            yield f"{key} has no value {{{min(unknown)}}}. It has: {choices}."
