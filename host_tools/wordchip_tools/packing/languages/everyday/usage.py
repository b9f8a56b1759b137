"""How a language uses its words: how often, by wordfreq, and as forms of which, by simplemma."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

import simplemma
import wordfreq
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from wordchip_tools.errors import ToolError

_WORDFREQ_CODES = {"no": "nb", "hr": "sh", "bs": "sh", "sr": "sh", "tl": "fil"}
_SIMPLEMMA_CODES = {"no": "nb", "hr": "hbs", "bs": "hbs", "sr": "hbs"}
_SURVEYED = 60_000  # of the commonest words, to see which words they are forms of
_INFLECTED_SHARE = 0.2  # a name's other forms, such as its genitive, are rarer than this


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

    def is_often_inflected(self, word: str) -> bool:
        """True of most nouns, verbs and adjectives, and of few names and foreign words."""
        alone = float(wordfreq.word_frequency(word, self._code))
        return self._inflected[word.casefold()] > _INFLECTED_SHARE * alone

    def is_surely_base_word(self, word: str) -> bool:
        return self.is_often_inflected(word) and self.lemma(word) == word

    @cached_property
    def _inflected(self) -> dict[str, float]:
        """For each lemma, how often its other forms are used."""
        totals: dict[str, float] = defaultdict(float)
        for word, frequency in islice(wordfreq.get_frequency_dict(self._code).items(), _SURVEYED):
            lemma = (self.lemma(word) or word).casefold()
            if lemma != word:
                totals[lemma] += frequency
        return totals
