"""Language rules as data: the files in data/languages, or a maker's own."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from wordchip.limits import MAX_FOLD, MAX_LETTERS
from wordchip_tools import resources
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.toml_file import Table, read_toml

UNDETERMINED = "und"  # the ISO 639 code for a language that nobody has named


class _RulesFile(Table):
    letters: str
    names: Sequence[str] = ()
    accents: str = ""
    folds: Mapping[str, str] = {}
    capitals: Mapping[str, str] = {}
    capital_nouns: bool = False


@cache
def shipped_languages() -> Mapping[str, Language]:
    paths = sorted(resources.LANGUAGES.glob("*.toml"))
    return {path.stem: read_rules(path, path.stem) for path in paths}


def language_code(given: str) -> str:
    """The code in `pt`, `PT`, `pt_BR` or `Portuguese`."""
    match = re.fullmatch(r"([a-z]{2,3})([-_][a-z0-9]{2,8})*", given.lower())
    name = match[1] if match else _composed(given).casefold()
    for language in shipped_languages().values():
        if name in map(str.casefold, language.names):
            return language.code
    if match:
        return name
    raise ToolError(
        f"'{given}' is not a language code, and a name works only for the languages that have "
        f"rules: {', '.join(shipped_languages())}. For any other, give its two- or three-letter "
        "ISO 639 code, such as cy for Welsh."
    )


def read_rules(path: Path, code: str) -> Language:
    rules = read_toml(path, _RulesFile)
    capitals = _composed_table(rules.capitals)
    small = {capital: letter for letter, capital in capitals.items()}

    def lower(text: str) -> str:
        return "".join(small.get(char) or char.lower() for char in _composed(text))

    letters = lower(rules.letters)
    folds = {char: base_letter(char, letters) for char in lower(rules.accents)}
    folds |= {char: lower(value) for char, value in _composed_table(rules.folds).items()}
    language = Language(
        code=code,
        names=rules.names,
        letters=letters,
        folds=folds,
        capitals=capitals,
        capital_nouns=rules.capital_nouns,
    )
    if fault := _alphabet_fault(language) or _fold_fault(language):
        raise ToolError(f"In {path}, {fault}.")
    return language


def is_letter(char: str) -> bool:
    """Letters, and the marks that scripts such as Devanagari write their vowels with."""
    return unicodedata.category(char)[0] in "LM"


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", "".join(text.split()))


def _composed_table(table: Mapping[str, str]) -> dict[str, str]:
    return {_composed(key): _composed(value) for key, value in table.items()}


def base_letter(accented: str, letters: str) -> str:
    """The letter that is left when as few accents as possible are taken off."""
    parts = unicodedata.normalize("NFD", accented)
    bases = (_composed(parts[:end]) for end in range(len(parts) - 1, 0, -1))
    return next((base for base in bases if base in letters), "")


def _alphabet_fault(language: Language) -> str | None:
    letters = language.letters
    if not 2 <= len(letters) <= MAX_LETTERS:
        return f"'letters' has {len(letters)} letters. Give 2 to {MAX_LETTERS}"
    for small, capital in language.capitals.items():
        if len(small) != 1 or len(capital) != 1 or not is_letter(capital):
            return f"'{small}' = '{capital}' is under [capitals]. Put one letter on each side"
    for letter, tile in zip(letters, language.alphabet, strict=True):
        if not is_letter(letter):
            return f"'letters' holds '{letter}', which is not a letter. Remove it"
        if language.alphabet.count(tile) > 1:
            return f"two letters show as '{tile}'. Remove one, or list it under [capitals]"
    return None


def _fold_fault(language: Language) -> str | None:
    for char, letters in language.folds.items():
        if len(char) != 1 or not is_letter(char):
            return f"'{char}' is under [folds]. Put one letter before each ="
        if char in language.letters or (char in language.alphabet and char.isupper()):
            return f"'{char}' is a letter and also folds into another. Remove one of the two"
        if not 1 <= len(letters) <= MAX_FOLD or not set(letters) <= set(language.letters):
            return (
                f"'{char}' does not fold into the alphabet. "
                f"Under [folds], give it 1 to {MAX_FOLD} letters from 'letters'"
            )
    return None
