"""Words with nothing beside them: one on a line, or many."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.entry import Entry, WordList, tidy, unquote
from wordchip_tools.packing.lists.hints import ALL, Hints
from wordchip_tools.packing.lists.rows import COMMENT, sample_lines, without_comment
from wordchip_tools.packing.lists.text_file import Line, TextFile
from wordchip_tools.packing.tally import Reason

_SEPARATOR = re.compile(r"[,;|\t\v\f\x85\u2028\u2029]")
_MOST_TITLE_LINES = 5
_LONGEST_PHRASE = 5  # words


def read_plain(text: TextFile, hints: Hints) -> WordList:
    everything = hints.asks_for(ALL)
    sample = [(number, without_comment(line)) for number, line in sample_lines(text)]
    titles = 0 if everything else _title_lines(sample, text.suffix in (".csv", ".tsv"), hints)
    pieces = [piece for _, line in sample[titles:] for piece in _pieces(line)]
    singles = [piece for piece in pieces if len(piece.split()) == 1]
    # Where spaces do not part the other words, they join a phrase: "ice cream" is not "cream".
    has_phrases = not everything and len(singles) > len(pieces) / 2
    length = cells.usual_length(singles)
    title_lines = {number for number, _ in sample[:titles]}

    def entries() -> Iterator[Entry]:
        for number, line in text.lines():
            if number in title_lines:
                yield Entry(tidy(line), skipped=Reason.HEADING)
            elif line.isalpha():  # nearly every line of a large list
                yield Entry(tidy(line))
            elif not COMMENT.match(line):
                yield from chain.from_iterable(map(entries_in, _pieces(without_comment(line))))
            elif _pieces(line):
                yield Entry(tidy(line), skipped=Reason.COMMENT)

    def entries_in(piece: str) -> Iterable[Entry]:
        words = _words(piece) or [piece]
        if has_phrases and len(words) > 1 and any(len(word) != length for word in words):
            return [Entry(piece, skipped=Reason.PHRASE)]
        return map(Entry, words)

    is_wrapped = cells.most(len(_words(line)) > 1 for _, line in sample[titles:])
    form = "a plain list" + (", every word of each line" if is_wrapped else "")
    if not (everything or has_phrases) and _may_be_phrases(pieces):
        form += "; to keep its phrases whole, give it as --theme FILE"
    return WordList(form, entries)


def _may_be_phrases(pieces: Sequence[str]) -> bool:
    """Short runs of words of mixed lengths, as names and titles are."""
    phrases = [piece.split() for piece in pieces]
    is_short = cells.most((len(words) <= _LONGEST_PHRASE for words in phrases), 0.9)
    length = cells.usual_length(word for words in phrases for word in words)
    return len(phrases) > 1 and is_short and length is None


def _pieces(line: str) -> list[str]:
    pieces = (tidy(piece) for piece in _SEPARATOR.split(line))
    return [piece for piece in pieces if piece]


def _words(text: str) -> list[str]:
    words = (tidy(unquote(word).strip('"')) for word in _SEPARATOR.sub(" ", text).split())
    return [word for word in words if word]


def _title_lines(sample: Sequence[Line], is_spreadsheet: bool, hints: Hints) -> int:
    """How many lines at the top are a title or a header."""
    count = 0
    while count < min(_MOST_TITLE_LINES, len(sample)):
        (number, line), below = sample[count], sample[count + 1 :]
        words = _words(line)
        if len(words) == 1 and not below:
            return count + (count == 0 and words[0].lower() in cells.WORD_HEADINGS)
        if not below or below[0][0] == number:  # the whole list is on this line
            break
        # The upper half may hold more titles.
        body = [_words(text) for _, text in below[len(below) // 2 :]]
        if len(words) == 1:
            is_set_apart = is_spreadsheet or below[0][0] > number + 1
            if _is_header(words[0], below, is_set_apart, hints):
                return count + 1
        if not _is_title(words, body):
            break
        count += 1
    return count


def _is_header(word: str, below: Sequence[Line], is_set_apart: bool, hints: Hints) -> bool:
    """A capital alone does not make a header, since a list may start with a name."""
    if hints.asks_for(word) or word.endswith(":") or word.lower() in cells.WORD_HEADINGS:
        return True
    others = [other for _, line in below for other in _words(line)]
    stands_out = cells.differs_in_case(word, others)
    if word.lower() in cells.WEAK_WORD_HEADINGS | {"list", "title"}:
        return is_set_apart or stands_out
    return is_set_apart and stands_out


def _is_title(words: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    """The more a line is like those of the body, the more signs of a title it needs."""
    others = [word for line in body for word in line]
    if len(words) < 2:
        return "".join(words).isdigit()  # how many words follow
    line = " ".join(words)
    is_named = any(word.lower() in cells.WORD_HEADINGS for word in words)
    stands_out = cells.differs_in_case(line, others) or line.endswith(":")
    if max(map(len, body)) == 1 and (is_named or stands_out):
        return True
    length = cells.usual_length(others)
    if length is None:
        return stands_out or (is_named and len(words) < min(map(len, body)))
    if all(len(word) == length for word in words):
        return is_named and stands_out
    fits = cells.most(len(word) == length for word in words)
    return stands_out or (len(others) > 2 and not fits)
