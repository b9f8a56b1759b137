"""Which columns of a table hold the words, and which their counts."""

import shlex
from itertools import pairwise

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.hints import ALL, Hints
from wordchip_tools.packing.lists.rows import SPACES, usual_width
from wordchip_tools.packing.lists.table import WIDE, Kind, Table
from wordchip_tools.packing.tally import shorten

_MOST_SHOWN = 6


def word_columns(table: Table, separator: str, name: str, hints: Hints) -> list[int] | None:
    """None if this is no table after all, but words laid out in rows."""
    everything = range(len(table.kinds))
    is_one_row = not table.header and len(table.body) == 1
    asked = [n for n in everything if not is_one_row and hints.asks_for(table.name(n), str(n + 1))]
    if asked and len(everything) > 1:
        return asked
    # Between spaces, a title is cut into cells just as a header is.
    is_headed = table.has_known_header or (table.header is not None and separator != SPACES)
    if not is_headed and table.body and _is_only_words(table, separator):
        return None
    for candidates in (_named_for_words(table, hints), _holding_words(table)):
        if len(candidates) == 1:
            return candidates
        if candidates:
            break
    if not table.body:
        return []
    candidates = candidates or [n for n in everything if table.kinds[n] is Kind.OTHER]
    if not candidates:
        return None
    shown = [
        f"{table.label(n)} ({shorten(next(iter(table.column(n)), 'empty'))})"
        for n in candidates[:_MOST_SHOWN]
    ]
    first = shlex.quote(table.name(candidates[0]) or str(candidates[0] + 1))
    may_be_phrases = separator == SPACES or Kind.OTHER in table.kinds
    raise ToolError(
        f"It is not clear which column of {name} holds the words: {', '.join(shown)}. "
        f"Choose with --column {first}, or take all with --column {ALL}."
        + (" For phrases, or answers with clues, use --theme FILE." if may_be_phrases else "")
    )


def count_column(table: Table, words: int) -> int | None:
    """The column that says how common each word is: by a count, or by a rank."""
    numbered = table.columns_of(Kind.NUMBERS)
    for wanted in (cells.COUNT_HEADINGS, cells.RANK_HEADINGS):
        for index in numbered:
            if cells.heading(table.name(index)) in wanted:
                return index
    for index in numbered:
        is_numbering = index < words and _counts_up(table.column(index))
        if not is_numbering and cells.heading(table.name(index)) not in cells.OTHER_HEADINGS:
            return index
    others = table.columns_of(Kind.OTHER)  # counts that cannot be read must be reported
    return next((n for n in others if cells.heading(table.name(n)) in cells.COUNT_HEADINGS), None)


def _named_for_words(table: Table, hints: Hints) -> list[int]:
    ours = {name.lower() for name in hints.language_names}
    for wanted in (cells.WORD_HEADINGS | ours, cells.WEAK_WORD_HEADINGS):
        found = [
            index
            for index, kind in enumerate(table.kinds)
            if kind is not Kind.NUMBERS and cells.heading(table.name(index)) in wanted
        ]
        if found:
            # "word" beats "word class".
            return [index for index in found if table.name(index).lower() in wanted] or found
    return []


def _holding_words(table: Table) -> list[int]:
    found = table.columns_of(Kind.WORDS)
    return [n for n in found if cells.heading(table.name(n)) not in cells.OTHER_HEADINGS]


def _is_only_words(table: Table, separator: str) -> bool:
    """Whether the words after the first on a line are more of the same, not notes on it."""
    widths = [len(row.filled) for row in table.body]
    if (len(widths) == 1 and not table.header) or max(widths) == 1:
        return True
    if separator == SPACES and cells.most(width == 1 for width in widths):
        return True  # one word on a line, and a few phrases
    words = [cell for row in table.body for cell in row.filled]
    if not cells.most(map(cells.is_word, words), 0.75) or table.kinds[0] is Kind.NUMBERS:
        return False
    return _is_grid(table, words, separator)


def _is_grid(table: Table, words: list[str], separator: str) -> bool:
    """Tells a list that was wrapped into rows from words beside their translations."""
    width = usual_width(table.body)
    is_even = all(len(row.cells) == width for row in table.body[:-1])
    if is_even and Kind.NUMBERS in table.kinds:
        return False
    runs_on = not is_even and cells.most(not row.cells[-1] for row in table.body)  # "a, b,"
    if runs_on or cells.in_order(words):
        return True
    if cells.usual_length(words):
        # Two columns of a spreadsheet stay in doubt, however alike they are.
        return separator == SPACES or any(len(row.filled) != 2 for row in table.body)
    firsts = [row.filled[0] for row in table.body]
    if len(firsts) > 2 and (cells.usual_length(firsts) or cells.in_order(firsts)):
        return False  # the first column has an order that the others lack
    if len(set(words)) < 0.8 * len(words):
        return False  # definitions and tags repeat themselves
    return width >= WIDE or (separator == SPACES and not is_even)


def _counts_up(column: list[str]) -> bool:
    numbers = [cells.number_in(cell, "") for cell in column]
    return cells.most((second == first + 1 for first, second in pairwise(numbers)), 0.8)
