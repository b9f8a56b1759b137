"""The alphabet of a language that has no rules, taken from its words."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from string import ascii_lowercase

from wordchip.limits import MAX_FOLD, MAX_LETTERS
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.language import LOOSE_ACCENTS, Language
from wordchip_tools.packing.languages.rules_file import base_letter
from wordchip_tools.packing.languages.scripts import HEBREW_FINALS, script_of, with_marks

# Not every Turkic language: Turkmen and Uzbek write I and i as English does.
_WITH_DOTLESS_I = ("az", "aze", "azj", "crh", "gag", "tat", "tt", "tur")
_FEWEST_DOTLESS_SIGNS = 3  # words
_DOTLESS_SHARE = 0.1  # of the words with an i of any kind
_RARE = 2000  # words for each that has the letter; Russian has ъ in about 1 of 500
_LOOKALIKES = (("ş", "ș"), ("ţ", "ț"), ("đ", "ð"), ("ə", "ǝ"))


def find_alphabet(
    code: str, words: Collection[str], chosen: Collection[str]
) -> tuple[Language, list[str]]:
    """Rules, and notes on them. `chosen` are the words that the maker wants as answers.

    Only distinct words count, so that repeats and order cannot change the pack.
    """
    is_turkic = code in _WITH_DOTLESS_I or _has_turkish_case(words)
    small = {char: _small_letter(char, is_turkic) for char in set().union(*words)}
    uses, usual = _survey(words, small)
    usual |= _survey(chosen, small)[1]
    if usual and script_of(sorted(usual)) == "LATIN":
        usual |= uses.keys() & set(ascii_lowercase)
    finals = {letter: final for letter, final in HEBREW_FINALS.items() if final in uses}
    usual = (usual | finals.keys()) - set(finals.values())
    letters = sorted(filter(_can_be_typed, usual), key=_order)
    if len(letters) > MAX_LETTERS:
        rarest = " ".join(sorted(letters, key=uses.__getitem__)[:5])
        raise ToolError(
            f"These words use {len(letters)} letters, and a pack holds {MAX_LETTERS}; the rarest "
            f"are {rarest}. Give --rules a file that lists the alphabet and folds the rest."
        )
    unusual = sorted(uses.keys() - {*letters, *finals.values(), *LOOSE_ACCENTS}, key=_order)
    rare = {char: _plain(char, letters) for char in unusual}
    folds = {char: plain for char, plain in rare.items() if plain and len(char) == 1}
    capitals = {"i": "İ"} if is_turkic else {}
    if "σ" in letters:
        folds["ς"] = "σ"
    if not is_turkic and "İ" in small and "i" in letters:
        folds["İ"] = "i"
    if not is_turkic and "ı" in letters:
        capitals["ı"] = "ı"  # its capital belongs to i
    language = Language(code=code, letters=letters, folds=folds, capitals=capitals, finals=finals)
    return language, [*_rare_notes(rare), *_lookalike_notes(letters)]


def _can_be_typed(letter: str) -> bool:
    return len(unicodedata.normalize("NFD", letter)) <= MAX_FOLD


def _has_turkish_case(words: Iterable[str]) -> bool:
    """Whether I is the capital of ı. A few names, such as İzmir, do not show that."""
    with_i = [word for word in words if not set(word).isdisjoint("iıIİ")]
    signs = {word.upper() for word in with_i if "ı" in word or "İ" in word[1:]}
    distinct = {word.upper() for word in with_i}
    return len(signs) >= max(_FEWEST_DOTLESS_SIGNS, _DOTLESS_SHARE * len(distinct))


def _small_letter(char: str, is_turkic: bool) -> str:
    if char in "İı" or (is_turkic and char == "I"):
        return "i" if char == "İ" else "ı"
    return char.upper().lower() if len(char.upper()) == 1 else char


def _survey(words: Iterable[str], small: Mapping[str, str]) -> tuple[Counter[str], set[str]]:
    """How many words have each letter, and the letters that are not rare."""
    table = str.maketrans(dict(small))
    distinct = {word.translate(table) for word in words}
    uses = Counter(char for word in distinct for char in set(with_marks(word)))
    return uses, {char for char, count in uses.items() if count * _RARE >= len(distinct)}


def _order(letter: str) -> str:
    return "h\uffff" if letter == "ı" else unicodedata.normalize("NFD", letter)  # just before i


def _plain(letter: str, letters: Collection[str]) -> str:
    return "i" if letter == "ı" and "i" in letters else base_letter(letter, letters)


def _rare_notes(rare: Mapping[str, str]) -> list[str]:
    if not rare:
        return []
    folded = ", ".join(f"{char} as {plain}" for char, plain in rare.items() if plain)
    dropped = " ".join(char for char, plain in rare.items() if not plain)
    parts = (
        f"A letter in fewer than 1 word of {_RARE:,} is taken for foreign, and gets no tile.",
        folded and f"These count as the plain letter: {folded}.",
        dropped and f"Words with these are dropped: {dropped}.",
        "To keep one, list the alphabet in a file for --rules.",
    )
    return [" ".join(filter(None, parts))]


def _lookalike_notes(letters: Collection[str]) -> list[str]:
    return [
        f"{first} and {second} look alike, but each has a tile. "
        "If they are one letter, fold them in a file for --rules."
        for first, second in _LOOKALIKES
        if first in letters and second in letters
    ]
