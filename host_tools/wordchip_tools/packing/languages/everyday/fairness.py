"""Which of a dictionary's words a player would accept as an answer.

Dictionaries list names, foreign words and irregular forms among their headwords, and have some
base words only as forms of others: the Italian one has "mondo" under the rare verb "mondare".
So the evidence comes mostly from use. A name has few inflections, and is as common abroad.
"""

from collections.abc import Collection

from wordchip_tools.packing.languages.everyday.usage import Usage

# On wordfreq's scale, 3 is once in a million words, and each step is a factor of ten.
_FAMILIAR = 3.0
_COMMON = 3.6
_VERY_COMMON = 5.0
_NEARLY_AS_COMMON = 1.0
_NEIGHBOURS = ("en", "de", "fr", "es")
# How often a word's inflections are used, as a share of its own uses.
_SOMETIMES = 0.03
_OFTEN = 0.1
_IMPLAUSIBLE = 10  # those forms belong to a commoner word


def is_fair(word: str, usage: Usage, *, own_forms: Collection[str], is_also_name: bool) -> bool:
    """`own_forms` are those of the word as a headword, and there are none if it is not one."""
    if usage.family_zipf(word) < _FAMILIAR:
        return False
    if not usage.knows_lemmas:
        return bool(own_forms) and not is_also_name and not _is_used_abroad(word, usage)
    inflected = usage.inflected_share(word)
    if is_also_name:
        enough = _SOMETIMES if usage.zipf(word) >= _VERY_COMMON else _OFTEN
        if not own_forms or inflected < enough * (1 + _is_used_abroad(word, usage)):
            return False
    lemma = usage.lemma(word)
    if lemma is None:
        return bool(own_forms) and usage.zipf(word) >= _COMMON and not _is_used_abroad(word, usage)
    if lemma != word:  # a form of another word, but perhaps a base word too, as "letto" is
        if lemma.startswith(word):  # a noun that looks like a verb's stem: "mjölk", of "mjölka"
            inflected = inflected or usage.share_of(own_forms, word)
        return _OFTEN <= inflected <= _IMPLAUSIBLE
    return usage.has_forms(word) or not _is_used_abroad(word, usage)


def _is_used_abroad(word: str, usage: Usage) -> bool:
    """A name is nearly as common in every language. A word that two of them share is not."""
    abroad = sorted(usage.zipf_in(code, word) for code in _NEIGHBOURS)
    return abroad[-2] > usage.zipf(word) - _NEARLY_AS_COMMON
