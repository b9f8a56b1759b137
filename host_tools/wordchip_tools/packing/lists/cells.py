"""What a piece of a list looks like: a word, a number, a heading."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from wordchip.limits import MAX_CELLS
from wordchip_tools.packing.lists.entry import UNREADABLE_COUNT

_WORD = re.compile(r"[^\W\d_][^\s\d,;:|/=<>()\[\]]*")
_NUMBER = re.compile(r"[-+#(]?(\d[\d.,'’ \xa0\u202f]*|\.\d+)([eE][-+]?\d+)?[%):kKM]?")
_IN_THOUSANDS = re.compile(r"\d+|[1-9]\d{0,2}([.,]\d{3})+")
_NOT_OF_THE_VALUE = re.compile(r"[^-\d.,eE]")
_SCALES = {"k": 1e3, "K": 1e3, "M": 1e6}


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


WORD_HEADINGS = _names(
    "word words wordlist wordform headword lemma lemmas ngram unigram mot mots wort wörter "
    "wortliste palabra palabras palavra palavras parola woord woorden słowo słowa slovo "
    "ord sana sanat kelime kelimeler слово слова λέξη λέξεις"
)
# These head a column of words, but at the top of a plain list they are more likely words.
WEAK_WORD_HEADINGS = _names(
    "answer answers solution solutions guess guesses term terms entry token form text ortho"
)
COUNT_HEADINGS = _names(
    "count counts freq frequency frequencies occurrences hits total zipf weight score n "
    "fréquence häufigkeit anzahl frecuencia frequência frequenza частота"
)
RANK_HEADINGS = _names("rank ranking position rang")
MEANING_HEADINGS = (
    "meaning",
    "meanings",
    "bedeutung",
    "betekenis",
    "signification",
    "significado",
    "significato",
    "znaczenie",
    "значение",
)
OTHER_HEADINGS = frozenset(MEANING_HEADINGS) | _names(
    "id index no nr number length len letters date day year level pos tag tags type category "
    "definition description translation gloss example note notes comment source "
    "emoji clue hint traduction übersetzung traducción перевод"
)
HEADINGS = WORD_HEADINGS | WEAK_WORD_HEADINGS | COUNT_HEADINGS | RANK_HEADINGS | OTHER_HEADINGS


def words_in(name: str) -> list[str]:
    """Those of a column's name, up to any bracket: "item" and "name" in "itemName (old)"."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|[(\[].*", " ", name)
    return re.findall(r"[^\W\d_]+", spaced.replace("İ", "I").lower())


def heading(cell: str) -> str:
    """The word that says what a column is: "word" in "English Word:", "count" in "word_count"."""
    parts = words_in(cell)
    if not 1 <= len(parts) <= 2:
        return ""
    return next((part for part in reversed(parts) if part in HEADINGS), " ".join(parts))


def is_word(cell: str) -> bool:
    return _WORD.fullmatch(cell) is not None


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def most(truths: Iterable[bool], share: float = 0.6) -> bool:
    counts = Counter(truths)
    return counts[True] > 0 and counts[True] >= share * counts.total()


def case_of(text: str) -> str:
    if text == text.lower():
        return "lower"
    return "upper" if text.replace("ß", "").isupper() else "mixed"


def differs_in_case(text: str, others: Iterable[str]) -> bool:
    """Whether `others` all share a case, and `text` has another."""
    cases = set(map(case_of, others))
    return len(cases) == 1 and case_of(text) not in cases


def usual_length(words: Iterable[str]) -> int | None:
    """The length of nearly all of the words, as in a list that was made for a game."""
    lengths = Counter(map(len, words))
    return next((n for n, count in lengths.items() if count >= 0.9 * lengths.total()), None)


def in_order(words: Sequence[str]) -> bool:
    """Whether the words are sorted, and too many for that to be chance."""
    keys = [unicodedata.normalize("NFD", word[:MAX_CELLS]).casefold() for word in words]
    return len(keys) > 4 and most((first <= second for first, second in pairwise(keys)), 0.9)


def decimal_mark(column: Iterable[str]) -> str:
    """One number leaves it open whether 1.234 is over a thousand, but a column does not."""
    for cell in filter(is_number, column):
        digits = _NOT_OF_THE_VALUE.sub("", cell).rstrip(".")
        tells_nothing = cell[-1] in _SCALES or _IN_THOUSANDS.fullmatch(digits)
        if not tells_nothing and (marks := re.findall("[.,]", digits)):
            return str(marks[-1])
    return ""


def number_in(cell: str, mark: str) -> float:
    if not is_number(cell):
        return UNREADABLE_COUNT
    if scale := _SCALES.get(cell[-1]):  # "3.5k" and "3,5k" are alike
        cell, mark = cell.replace(",", "."), "."
    parts = _NOT_OF_THE_VALUE.sub("", cell).rstrip(".").rsplit(mark or " ", 1)
    value = float(".".join(re.sub("[.,]", "", part) for part in parts)) * (scale or 1)
    return value if math.isfinite(value) else UNREADABLE_COUNT
