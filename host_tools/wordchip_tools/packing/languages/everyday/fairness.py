"""Which of a dictionary's headwords a player would accept as an answer."""

from collections.abc import Container
from importlib.resources import files

from wordchip_tools.packing.languages.everyday.usage import Usage
from wordchip_tools.resources import OFFENSIVE_WORDS
from wordchip_tools.toml_file import parse_toml

# Every language borrows obscenities from English, and these from a neighbour too.
_LENDERS = {"uk": ("ru",), "pt": ("pt_br",), "es": ("es_419",), "no": ("da",)}
_NEIGHBOURS = ("en", "de", "fr", "es")  # a name is about as common in each
# How far below its frequency at home a word's frequency abroad may be, in powers of ten.
_AS_COMMON = 0.3
_NEARLY_AS_COMMON = 1.0
_FAMILIAR = 2.0  # once in ten million words


def obscenities(code: str) -> set[str] | None:
    """By the lists in the package badwords-py, and what they were seen to miss.

    None if it has no list for the language.
    """
    lists = files("badwords") / "resource" / "words"
    if not (lists / f"{code}.txt").is_file():
        return None
    codes = (code, "en", *_LENDERS.get(code, ()))
    texts = ((lists / f"{each}.txt").read_text(encoding="utf-8") for each in codes)
    missed = parse_toml(OFFENSIVE_WORDS.read_text(encoding="utf-8"), OFFENSIVE_WORDS.name)
    listed = {word for text in texts for word in text.lower().splitlines()}
    return listed | set(missed.get(code, "").split())


def is_fair(word: str, usage: Usage, capitalised: Container[str]) -> bool:
    """`capitalised` holds, in lower case, the headwords that the dictionary has with a capital.

    Dictionaries list names, foreign words and irregular forms among their headwords. Any word
    that may be one of those has to show that it is a base word, by having forms of its own.
    """
    may_be_name = word.lower() in capitalised
    may_be_inflected = usage.lemma(word) not in (None, word)
    is_doubtful = may_be_name or may_be_inflected or _may_be_stray(word, usage)
    return not is_doubtful or usage.is_often_inflected(word)


def _may_be_stray(word: str, usage: Usage) -> bool:
    at_home = usage.zipf(word)
    if usage.lemma(word) or not usage.knows_lemmas:
        return usage.zipf_in("en", word) > at_home - _AS_COMMON
    abroad = max(usage.zipf_in(code, word) for code in _NEIGHBOURS)
    return at_home < _FAMILIAR or abroad > at_home - _NEARLY_AS_COMMON
