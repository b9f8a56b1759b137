"""Themed answers: phrases whose letters are guessed and whose other characters are given."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from wordchip.limits import MAX_CELLS, MAX_CLUE
from wordchip.rules.answer import BLANK, word_spans
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.contents import Answer
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.languages.rules_file import is_letter
from wordchip_tools.packing.tally import Reason, Tally, shorten

# Word processors and spreadsheets put these in as one types.
_PLAIN_PUNCTUATION = str.maketrans("‘’ʼ“”‐‑–—", "'''\"\"----")


class ThemeRow(NamedTuple):
    place: str  # for messages: "theme.csv, line 3"
    answer: str
    emoji: str = ""
    clue: str = ""
    meaning: str = ""


class Theme(NamedTuple):
    form: str  # for the report: which columns gave what
    rows: list[ThemeRow]


def theme_answers(
    rows: Iterable[ThemeRow], language: Language, dropped: Tally, *, is_whole: bool = False
) -> list[Answer]:
    """Sorted answers that fit. Of two with the same letters, the one with more to say is kept.

    With `is_whole`, a row that does not fit is refused instead of dropped.
    """
    answers = []
    for position, row in enumerate(rows):
        answer = replace(_answer(row, language), position=position)
        if len(answer.shape) > MAX_CELLS:
            fault = Reason.LONG_ANSWER
        elif max(len(answer.emoji), len(answer.clue)) > MAX_CLUE:
            fault = Reason.LONG_CLUE
        else:
            answers.append(answer)
            continue
        if is_whole:
            raise ToolError(
                f"{row.place} has an answer {fault.value}: '{shorten(row.answer)}'. "
                "Shorten that, or remove the row."
            )
        dropped.add(fault, row.answer)
    answers.sort(key=lambda answer: (answer.letters, not answer.clue, not answer.emoji, answer))
    kept: dict[bytes, Answer] = {}
    for answer in answers:
        if kept.setdefault(answer.letters, answer) is not answer:
            dropped.add(Reason.REPEATED, answer.spelling)
    return list(kept.values())


def with_answer_hidden(answer: Answer) -> Answer:
    """For a clue that is a sentence with the word in it, as spelling lists have."""

    def hidden(words: re.Match[str]) -> str:
        return BLANK * len(words[0])

    pattern = rf"(?<!\w){re.escape(answer.spelling)}(?!\w)"
    plain = answer.clue.translate(_PLAIN_PUNCTUATION)
    clue = re.sub(pattern, hidden, plain, flags=re.IGNORECASE)
    return answer if clue == plain else replace(answer, clue=clue)


def words_of(answer: Answer) -> list[bytes]:
    """As the firmware parts them: OHM'S LAW is OHMS and LAW."""
    return [answer.letters[start:end] for start, end in word_spans(answer.shape)]


def written_words(row: ThemeRow) -> list[str]:
    """The words that `words_of` will give, before there is an alphabet."""
    parts = re.split(r"[\s-]", row.answer.translate(_PLAIN_PUNCTUATION))
    return [word for part in parts if (word := "".join(filter(is_letter, part)))]


def _answer(row: ThemeRow, language: Language) -> Answer:
    text = _one_line(row.answer, row).translate(_PLAIN_PUNCTUATION)
    quoted = f"{row.place}: '{shorten(text)}'"
    letters, shape = b"", ""
    for char in language.pieces(text):
        if (tiles := language.tiles(char)) is not None:
            letters += tiles
            shape += BLANK * len(tiles)
        elif is_letter(char):
            raise ToolError(
                f"{quoted} has '{char}', which the alphabet of '{language.code}' lacks. "
                "Respell it, or choose another --language."
            )
        elif char == BLANK or not char.isprintable():
            raise ToolError(f"{quoted} has '{char}', which an answer cannot show. Remove it.")
        else:
            shape += char
        if len(shape) > MAX_CELLS:
            break  # it will be dropped, however it goes on
    if not letters:
        raise ToolError(f"{row.place} has no answer with letters to guess. Add one, or remove it.")
    emoji, clue = _one_line(row.emoji, row), _one_line(row.clue, row)
    return Answer(letters, language.upper(text), shape, emoji, clue)


def _one_line(text: str, row: ThemeRow) -> str:
    line = " ".join(text.split())
    for char in line:
        if unicodedata.category(char) in ("Cc", "Cs") or char == "\N{REPLACEMENT CHARACTER}":
            raise ToolError(f"{row.place} holds the unreadable character '{char}'. Remove it.")
    return line
