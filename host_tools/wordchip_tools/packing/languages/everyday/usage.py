"""How a language uses its words: how often, by wordfreq, and as forms of which, by simplemma."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import islice

import simplemma
import wordfreq
from simplemma.strategies.dictionaries.dictionary_factory import (
    SUPPORTED_LANGUAGES,
    DefaultDictionaryFactory,
)

from wordchip_tools.errors import ToolError

_WORDFREQ_CODES = {"no": "nb", "hr": "sh", "bs": "sh", "sr": "sh", "tl": "fil"}
_SIMPLEMMA_CODES = {"no": "nb", "hr": "hbs", "bs": "hbs", "sr": "hbs"}
_SURVEYED = 60_000  # of the commonest words, to see which words they are forms of
_MOST_INFLECTED = 6  # a higher share means that the forms belong to a commoner word too


class Usage:
    def __init__(self, code: str) -> None:
        self._code = _WORDFREQ_CODES.get(code, code)
        self._lemma_code = _SIMPLEMMA_CODES.get(code, code)
        self.knows_lemmas = self._lemma_code in SUPPORTED_LANGUAGES
        if self._code not in wordfreq.available_languages():
            raise ToolError(
                f"--everyday ranks words by wordfreq, which has no figures for '{code}'. "
                "Leave it out, and choose the answers with --answers FILE."
            )

    def words(self) -> Iterator[str]:
        """Everything that people write, names and slips included, the commonest first."""
        return iter(wordfreq.iter_wordlist(self._code))

    def zipf(self, word: str) -> float:
        """3 for once in a million words, 4 for ten times as often, and 0 for never."""
        return float(wordfreq.zipf_frequency(word, self._code))

    def zipf_in(self, code: str, word: str) -> float:
        """The same for another language, where only fairly common words are known."""
        return 0 if code == self._code else float(wordfreq.zipf_frequency(word, code, "small"))

    def lemma(self, word: str) -> str | None:
        """The word that this is a form of, which may be itself. None if it is not known."""
        if self.knows_lemmas and simplemma.is_known(word, self._lemma_code):
            return simplemma.lemmatize(word, self._lemma_code)
        return None

    def has_forms(self, word: str) -> bool:
        """Whether it is the base word of others, however rare they are."""
        return word in _base_words(self._lemma_code)

    def inflected_share(self, word: str) -> float:
        """How often its other forms are used, for each use of the word itself."""
        alone = float(wordfreq.word_frequency(word, self._code))
        return self._inflected[word.casefold()] / alone if alone else 0

    def share_of(self, forms: Iterable[str], word: str) -> float:
        """The same, for forms that a dictionary gives."""
        others = (wordfreq.word_frequency(form, self._code) for form in forms if form != word)
        return float(sum(others) / (wordfreq.word_frequency(word, self._code) or 1))

    def family_zipf(self, word: str) -> float:
        """The same as `zipf` for a word with its forms, since many are seldom used bare."""
        return self.zipf(word) + math.log10(1 + min(self.inflected_share(word), _MOST_INFLECTED))

    @cached_property
    def _inflected(self) -> dict[str, float]:
        """For each lemma, how often its other forms are used."""
        totals: dict[str, float] = defaultdict(float)
        for word, frequency in islice(wordfreq.get_frequency_dict(self._code).items(), _SURVEYED):
            lemma = (self.lemma(word) or word).casefold()
            if lemma != word:
                totals[lemma] += frequency
        return totals


@cache
def _base_words(code: str) -> set[str]:
    lemmas = DefaultDictionaryFactory().get_dictionary(code)
    return {lemma for form, lemma in lemmas.items() if form != lemma}
