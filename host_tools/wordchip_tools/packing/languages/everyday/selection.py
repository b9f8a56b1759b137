"""The guesses and answers that `--everyday` takes from a hunspell dictionary."""

import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from wordchip.limits import MAX_WORDS
from wordchip_tools.packing.languages.everyday.dictionary import Dictionary
from wordchip_tools.packing.languages.everyday.fairness import is_fair, obscenities
from wordchip_tools.packing.languages.everyday.usage import Usage
from wordchip_tools.packing.languages.language import Language

_Item = TypeVar("_Item")
_Progress = Callable[[str, int, int | None], None]
_ITEMS_IN_A_STEP = 500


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

    listed = obscenities(code)
    obscene = set(listed or ())
    headwords = list(dictionary.headwords(longest))
    # Compounds, and forms with more affixes than are applied here, come from what people write.
    written = set(filter(is_playable, usage.words()))
    forms = set(written)
    # A form that is commoner than its headword may be a base word too: the Italian dictionary
    # has "libro" and "campo" only as forms of the rarer verbs "librare" and "campare".
    overshadowed: set[str] = set()
    for headword in _tracked(headwords, "Inflecting the words", progress):
        own_forms = dictionary.forms(headword, longest)
        forms.update(filter(is_playable, own_forms))
        overshadowed.update(
            form for form in own_forms & written if usage.zipf(form) < usage.zipf(headword.text)
        )
        if dictionary.is_discouraged(headword) or headword.text.lower() in (listed or ()):
            obscene.update(map(str.lower, own_forms))
    checked = _tracked(sorted(forms), "Checking the forms", progress)
    guesses = set(filter(dictionary.accepts, checked))

    texts = {headword.text for headword in headwords}
    capitalised = {text.lower() for text in texts if text != text.lower()}
    unlisted = (written & guesses) - texts - overshadowed
    candidates = (texts & guesses) | set(filter(usage.is_surely_base_word, unlisted))
    answers = [
        word
        for word in _tracked(sorted(candidates), "Choosing the answers", progress)
        if usage.zipf(word) and word.lower() not in obscene and is_fair(word, usage, capitalised)
    ]
    answers.sort(key=usage.zipf, reverse=True)
    notes = list(_notes(code, has_obscenities=listed is not None, usage=usage))
    if len(guesses) > MAX_WORDS:
        notes.insert(0, f"Of {len(guesses):,} forms, too many for a pack, those in use were kept.")
        guesses &= texts | written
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


def _notes(code: str, has_obscenities: bool, usage: Usage) -> Iterator[str]:
    if not has_obscenities:
        yield f"There is no list of obscenities for '{code}', so some may be among the answers."
    if not usage.knows_lemmas:
        yield f"Base words are not known for '{code}', so some answers may be inflected forms."
    yield (
        "A program chose these answers. Read them with `wordchip inspect PACK --answers`, "
        "and take out any that are unfair with --exclude FILE."
    )
