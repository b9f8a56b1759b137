"""Which language rules a pack gets: the ones asked for, the only ones that fit, or new ones."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from itertools import islice

from wordchip.limits import MAX_LETTERS
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.language import Language
from wordchip_tools.packing.recipe import Recipe
from wordchip_tools.packing.rules_file import (
    UNDETERMINED,
    is_letter,
    language_code,
    read_rules,
    shipped_languages,
)
from wordchip_tools.packing.scripts import script_of
from wordchip_tools.packing.tally import shorten

_SURVEY = 200_000  # words
_LOANWORDS = 0.01  # up to this share, accented words do not make a list foreign
_FITS = 0.97  # of the words beyond A to Z


def stated_language(recipe: Recipe) -> Language | None:
    """The rules that the recipe names, if there are any."""
    code = UNDETERMINED if recipe.language is None else language_code(recipe.language)
    return read_rules(recipe.rules, code) if recipe.rules else shipped_languages().get(code)


def infer_language(
    recipe: Recipe, texts: Callable[[], Iterable[str]], lengths: Container[int]
) -> tuple[Language, str]:
    """Rules for words that came with none, and the grounds for them."""
    if recipe.language is not None:
        return _from_words(language_code(recipe.language), texts(), lengths)
    words = list(islice(filter(_is_spelt_in_letters, texts()), _SURVEY))
    accented = [word for word in words if not word.isascii()]
    shipped = shipped_languages()
    if len(accented) <= _LOANWORDS * len(words):
        return shipped["en"], "assumed, as the words keep to A to Z; --language sets another"
    fitting = [language for language in shipped.values() if _fits(language, accented)]
    # Rules that only fold accents away fit too many languages to prove anything.
    if len(fitting) == 1 and not fitting[0].letters.isascii():
        return fitting[0], "the only rules that fit these letters; --language sets another"
    script = script_of("".join(accented[:1000]))
    if script not in {script_of(language.letters) for language in shipped.values()}:
        return _from_words(UNDETERMINED, texts(), lengths)
    codes = ", ".join(language.code for language in fitting)
    raise ToolError(
        f"The language decides which letters of '{shorten(accented[0])}' get tiles of their own, "
        f"and these words {f'could be {codes}' if fitting else 'fit none of the shipped rules'}. "
        "Name it with --language CODE; a code that has no rules takes the alphabet from the words."
    )


def _is_spelt_in_letters(text: str) -> bool:
    return text.isalpha() or (text != "" and all(map(is_letter, text)))


def _fits(language: Language, words: Sequence[str]) -> bool:
    return sum(language.tiles(word) is not None for word in words) >= _FITS * len(words)


def _from_words(code: str, texts: Iterable[str], lengths: Container[int]) -> tuple[Language, str]:
    seen: Counter[str] = Counter()
    for text in texts:
        if len(text) in lengths and _is_spelt_in_letters(text):
            seen.update(text)
    # Where dotless i is a letter, dotted i keeps its dot as a capital.
    capitals = {"i": "İ"} if seen["ı"] or seen["İ"] else {}
    small = {char: _small_letter(char, is_turkic=bool(capitals)) for char in seen}
    letters = sorted(set(small.values()), key=lambda char: unicodedata.normalize("NFD", char))
    if len(letters) > MAX_LETTERS:
        rarest = " ".join(char for char, _ in seen.most_common()[-5:])
        raise ToolError(
            f"These words use {len(letters)} letters, and a pack holds {MAX_LETTERS}; the rarest "
            f"are {rarest}. Give --rules a file that lists the alphabet and folds the rest."
        )
    language = Language(
        code=code,
        letters="".join(letters),
        folds={"ς": "σ"} if "σ" in letters else {},
        capitals=capitals,
    )
    return language, f"which has no rules, so the words gave the alphabet: {' '.join(letters)}"


def _small_letter(char: str, is_turkic: bool) -> str:
    if is_turkic and char in "Iİ":
        return "ı" if char == "I" else "i"
    return char.upper().lower() if len(char.upper()) == 1 and char != "ı" else char
