"""The guesses and answers that `--everyday` takes from a hunspell dictionary."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from wordchip.limits import MAX_WORDS
from wordchip_tools.packing.languages.everyday.dictionary import Dictionary
from wordchip_tools.packing.languages.everyday.fairness import is_fair
from wordchip_tools.packing.languages.everyday.usage import Usage
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.languages.offensive import Offensive

_Item = TypeVar("_Item")
_Progress = Callable[[str, int, int | None], None]
_ITEMS_IN_A_STEP = 500
_MOST_FORMS = 2 * MAX_WORDS  # before they are checked
_ENDING = 2  # characters that the commonest inflections add


@dataclass(frozen=True)
class Selection:
    """All words are in lower case."""

    guesses: list[str]
    answers: list[str]  # every fair one, the commonest first
    obscene: list[str]  # guesses that the solver must not suggest
    notes: list[str]


def select_words(
    path: Path, code: str, language: Language | None, lengths: Collection[int], progress: _Progress
) -> Selection:
    """Without a `language`, whose rules say what a tile is, each character counts as one."""
    usage = Usage(code)
    progress(f"Reading {path.name}", 0, None)
    dictionary = Dictionary(path)
    longest = _most_characters(max(lengths), language)
    has_capital_nouns = language is not None and language.capital_nouns

    def is_playable(word: str) -> bool:
        is_noun = has_capital_nouns and word.istitle()
        if word != word.lower() and not is_noun:
            return False
        if language is None:
            return word.isalpha() and len(word) in lengths
        return len(language.tiles(unicodedata.normalize("NFC", word)) or b"") in lengths

    offensive = Offensive(code, str.encode)
    obscene: set[str] = set()
    headwords = list(dictionary.headwords(longest))
    # Compounds, and forms with more affixes than are applied here, come from what people write.
    written = set(filter(is_playable, usage.words()))
    forms = set(written)
    for headword in _tracked(headwords, "Inflecting the words", progress):
        if dictionary.is_discouraged(headword) or headword.text.lower().encode() in offensive:
            obscene.update(filter(is_playable, map(str.lower, dictionary.forms(headword, longest))))
        if len(forms) <= _MOST_FORMS:
            forms.update(filter(is_playable, dictionary.forms(headword, longest)))
    texts = {headword.text for headword in headwords}
    in_use = written.union(filter(is_playable, texts))
    is_too_many = len(forms) > _MOST_FORMS
    checked = _tracked(sorted(in_use if is_too_many else forms), "Checking the forms", progress)
    guesses = set(filter(dictionary.accepts, checked))
    capitalised = {text.lower() for text in texts if text != text.lower()}
    entries = defaultdict(list)
    for headword in headwords:
        entries[headword.text].append(headword)

    def is_answer(word: str) -> bool:
        forms = {x for entry in entries[word] for x in dictionary.forms(entry, longest + _ENDING)}
        return is_fair(word, usage, own_forms=forms, is_also_name=word in capitalised)

    known = (word for word in guesses if usage.zipf(word) and word.lower() not in obscene)
    answers = list(filter(is_answer, _tracked(sorted(known), "Choosing the answers", progress)))
    answers.sort(key=usage.family_zipf, reverse=True)
    notes = list(_notes(code, usage))
    if is_too_many or len(guesses) > MAX_WORDS:
        notes.insert(
            0, "The dictionary's forms are too many for a pack, so those in use were kept."
        )
        guesses &= in_use
    small_guesses = {guess.lower() for guess in guesses}
    return Selection(
        guesses=sorted(small_guesses),
        answers=list(dict.fromkeys(map(str.lower, answers))),
        obscene=sorted(small_guesses & obscene),
        notes=notes,
    )


def _most_characters(tiles: int, language: Language | None) -> int:
    if language is None:
        return tiles
    punctuation = any(unicodedata.category(char)[0] == "P" for char in language.ignored)
    return tiles * max(map(len, language.letters)) + punctuation


def _tracked(items: Sequence[_Item], task: str, progress: _Progress) -> Iterator[_Item]:
    for done, item in enumerate(items):
        if done % _ITEMS_IN_A_STEP == 0:
            progress(task, done, len(items))
        yield item


def _notes(code: str, usage: Usage) -> Iterator[str]:
    if not usage.knows_lemmas:
        yield f"Base words are not known for '{code}', so some answers may be inflected forms."
    yield (
        "A program chose these answers. Read them with `wordchip inspect PACK --answers`, "
        "and take out any that are unfair with --exclude FILE."
    )
