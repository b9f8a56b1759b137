"""Language rules as data: the files in data/languages, or a maker's own."""

import re
import unicodedata
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from wordchip.limits import MAX_FINALS, MAX_FOLD, MAX_LETTERS
from wordchip_tools import resources
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.language import APOSTROPHES, Language
from wordchip_tools.packing.languages.scripts import with_marks
from wordchip_tools.toml_file import Table, read_toml

UNDETERMINED = "und"  # the ISO 639 code for a language that nobody has named
CODE_PAGES = (*(f"cp{number}" for number in range(1250, 1259)), "cp866", "koi8-r", "koi8-u")


class _RulesFile(Table):
    letters: str | Sequence[str]
    keyboard: Sequence[str] = ()
    names: Sequence[str] = ()
    accents: str = ""
    folds: Mapping[str, str] = {}
    capitals: Mapping[str, str] = {}
    finals: Mapping[str, str] = {}
    spelt_out: Mapping[str, str] = {}
    ignored: str = ""
    capital_nouns: bool = False
    code_pages: Sequence[str] = ()
    answer_headings: Sequence[str] = ()
    clue_headings: Sequence[str] = ()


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
        "ISO 639 code, such as fo for Faroese."
    )


def read_rules(path: Path, code: str) -> Language:
    rules = read_toml(path, _RulesFile)
    capitals = _composed_table(rules.capitals)
    small = {capital: letter for letter, capital in capitals.items()}

    def lower(text: str) -> str:
        return "".join(small.get(char) or char.lower() for char in _composed(text))

    def lower_table(table: Mapping[str, str]) -> dict[str, str]:
        return {lower(key): lower(value) for key, value in table.items()}

    letters = [lower(letter) for letter in _listed(rules.letters)]
    folds = {char: base_letter(char, letters) for char in lower(rules.accents)}
    folds |= {char: lower(value) for char, value in _composed_table(rules.folds).items()}
    language = Language(
        code=code,
        names=rules.names,
        letters=letters,
        keyboard=[[lower(key) for key in _keys(row)] for row in rules.keyboard],
        folds=folds,
        capitals=capitals,
        finals=lower_table(rules.finals),
        spelt_out=lower_table(rules.spelt_out),
        ignored=_composed(rules.ignored),
        capital_nouns=rules.capital_nouns,
        code_pages=rules.code_pages,
        answer_headings=rules.answer_headings,
        clue_headings=rules.clue_headings,
    )
    if fault := next(_faults(language), None):
        raise ToolError(f"In {path}, {fault}.")
    return language


def is_letter(char: str) -> bool:
    """Letters, and the marks that scripts such as Devanagari write their vowels with."""
    return unicodedata.category(char)[0] in "LM"


def _listed(letters: str | Sequence[str]) -> Sequence[str]:
    if isinstance(letters, str):
        return [letter for run in letters.split() for letter in with_marks(_composed(run))]
    return letters


def _keys(row: str) -> Sequence[str]:
    """A row that has spaces may have keys of several characters."""
    return row.split() if " " in row.strip() else _listed(row)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", "".join(text.split()))


def _composed_table(table: Mapping[str, str]) -> dict[str, str]:
    return {_composed(key): _composed(value) for key, value in table.items()}


def base_letter(accented: str, letters: Container[str]) -> str:
    """The letter that is left when as few accents as possible are taken off."""
    parts = unicodedata.normalize("NFD", accented)
    bases = (_composed(parts[:end]) for end in range(len(parts) - 1, 0, -1))
    return next((base for base in bases if base in letters), "")


def _faults(language: Language) -> Iterator[str]:
    """Only the first may be taken, since each check relies on those before it."""
    yield from _letter_faults(language)
    yield from _fold_faults(language)
    yield from _final_faults(language)
    yield from _keyboard_faults(language)
    for letter, tile in zip(language.letters, language.alphabet, strict=True):
        if language.alphabet.count(tile) > 1:
            cure = "Remove one" + ", or list it under [capitals]" * (len(letter) == 1)
            yield f"two letters show as '{tile}'. {cure}"
    for page in set(language.code_pages) - set(CODE_PAGES):
        yield f"'code_pages' has '{page}'. Choose from {', '.join(CODE_PAGES)}"
    for letter, spelling in language.spelt_out.items():
        if letter not in language.letters or len(language.tiles(spelling) or b"") < 2:
            yield (
                f"'{letter}' = '{spelling}' is under [spelt_out]. "
                "Put one of 'letters' before the =, and two or more after it"
            )


def _letter_faults(language: Language) -> Iterator[str]:
    letters = language.letters
    if not 2 <= len(letters) <= MAX_LETTERS:
        yield f"'letters' has {len(letters)} letters. Give 2 to {MAX_LETTERS}"
    for small, capital in language.capitals.items():
        if len(small) != 1 or len(capital) != 1 or not is_letter(capital):
            yield f"'{small}' = '{capital}' is under [capitals]. Put one letter on each side"
    for letter in letters:
        if not letter or not all(is_letter(char) or char in APOSTROPHES for char in letter):
            yield f"'letters' holds '{letter}', which is not a letter. Remove it"
        if len(unicodedata.normalize("NFD", letter)) > MAX_FOLD:
            yield (
                f"'letters' holds '{letter}', and a tile takes at most {MAX_FOLD} characters, "
                "accents included. In a list, put each tile in its own quotes"
            )
    for char in language.ignored:
        if char in letters or char in language.folds:
            yield f"'{char}' is a letter and is also in 'ignored'. Remove one of the two"
        if unicodedata.category(char) == "Cc" or char in "/?":
            yield f"'ignored' holds '{char}', which the console needs. Remove it"


def _fold_faults(language: Language) -> Iterator[str]:
    plain = Language(code=language.code, letters=language.letters, capitals=language.capitals)
    for char, letters in language.folds.items():
        if len(char) != 1 or not (is_letter(char) or char in APOSTROPHES):
            yield f"'{char}' is under [folds]. Put one letter before each ="
        if char in plain.letters or (char in plain.alphabet and char.isupper()):
            yield f"'{char}' is a letter and also folds into another. Remove one of the two"
        pieces = plain.pieces(letters)
        if not 1 <= len(pieces) <= MAX_FOLD or not set(pieces) <= set(plain.letters):
            yield (
                f"'{char}' does not fold into the alphabet. "
                f"Under [folds], give it 1 to {MAX_FOLD} letters from 'letters'"
            )


def _keyboard_faults(language: Language) -> Iterator[str]:
    keys = [key for row in language.keyboard for key in row]
    for key in keys:
        if key not in language.letters:
            yield f"'keyboard' has '{key}', which is not one of 'letters'. Remove it"
        if keys.count(key) > 1:
            yield f"'keyboard' has '{key}' twice. Remove one"


def _final_faults(language: Language) -> Iterator[str]:
    if len(language.finals) > MAX_FINALS:
        yield f"[finals] has {len(language.finals)} letters. Give at most {MAX_FINALS}"
    for letter, final in language.finals.items():
        is_new_letter = len(final) == 1 and is_letter(final) and final not in language.letters
        if letter not in language.letters or not is_new_letter:
            yield (
                f"'{letter}' = '{final}' is under [finals]. "
                "Put one of 'letters' before the =, and after it a letter that is not among them"
            )
