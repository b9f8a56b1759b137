"""What every list reader gives."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wordchip_tools.packing.tally import Reason

NO_COUNT = -1e300  # below any count, rank or logarithm
UNREADABLE_COUNT = -math.inf

# Soft hyphens, zero-width spaces, direction controls, and the Ctrl-Z that ends a DOS file.
_INVISIBLE = re.compile(
    "[\u00ad\u200b\u200e\u200f\u061c\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]"
)
# Longer than any word or clue. Composing takes quadratic time on a long run of accents.
_LONGEST_COMPOSED = 500
_QUOTES = "\"'`“”„‘’«»"


class Entry(NamedTuple):
    text: str  # as `tidy` leaves it
    frequency: float = NO_COUNT
    skipped: Reason | None = None  # set if the reader knows that this is no word
    meaning: str = ""


class WordList(NamedTuple):
    form: str  # for the report: "a table, column 'word'"
    entries: Callable[[], Iterator[Entry]]  # each call reads the list from its start
    has_meanings: bool = False


def tidy(text: str) -> str:
    """Compose accents, and remove invisible characters and the spaces around."""
    text = (text if text.isprintable() else _INVISIBLE.sub("", text)).strip()
    return unicodedata.normalize("NFC", text) if len(text) <= _LONGEST_COMPOSED else text


def unquote(text: str) -> str:
    if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        return text[1:-1].strip()
    return text
