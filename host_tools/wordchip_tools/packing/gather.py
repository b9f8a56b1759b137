"""From a recipe's files to the contents of a pack."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

from wordchip.limits import THEME
from wordchip_tools.packing.answers import choose_answers
from wordchip_tools.packing.contents import Contents
from wordchip_tools.packing.lexicon import Lexicon
from wordchip_tools.packing.lists.entry import Entry, tidy
from wordchip_tools.packing.recipe import DEFAULT_LENGTH, Recipe
from wordchip_tools.packing.report import Report
from wordchip_tools.packing.rules_file import language_code, shipped_languages
from wordchip_tools.packing.tally import Tally
from wordchip_tools.packing.theme import ThemeRow, theme_answers, words_of


def _entries(paths: Sequence[Path]) -> Iterator[Entry]:
    for path in paths:
        yield from (Entry(tidy(word)) for word in path.read_text(encoding="utf-8").split())


def gather(recipe: Recipe) -> tuple[Contents, Report]:
    language = shipped_languages()[language_code(recipe.language or "en")]
    lengths = tuple(recipe.lengths) or (DEFAULT_LENGTH,)
    word_lengths = set(lengths)
    extra: set[bytes] = set()
    answers = {}
    if recipe.theme:
        table = csv.reader(recipe.theme.read_text(encoding="utf-8").splitlines()[1:])
        rows = [ThemeRow(str(recipe.theme), *row) for row in table]
        answers[THEME] = theme_answers(rows, language, Tally())
        extra = {word for answer in answers[THEME] for word in words_of(answer)}
        lengths, word_lengths = (THEME,), set(map(len, extra))
    guesses, chosen, excluded = (Lexicon(language, word_lengths) for _ in range(3))
    guesses.add_list(_entries(recipe.words))
    chosen.add_list(_entries(recipe.answers))
    excluded.add_list(_entries(recipe.exclude))
    for length in () if recipe.theme else lengths:
        pool = {t: w for t, w in (chosen.words or guesses.words).items() if len(t) == length}
        answers[length] = choose_answers(pool, excluded.words, recipe.common, Tally())
    everything = sorted({*guesses.words, *chosen.words, *extra})
    words = {n: [word for word in everything if len(word) == n] for n in sorted(word_lengths)}
    probes = {
        n: sorted(set(words[n]) - {answer.letters for answer in answers[n]} - set(excluded.words))
        for n in (lengths if recipe.suggest_any_word and not recipe.theme else ())
    }
    contents = Contents(
        name=recipe.name,
        title=recipe.title,
        language=language.code,
        letters=language.alphabet,
        folds=language.typed_sequences(),
        lengths=lengths,
        words=words,
        answers=answers,
        probes=probes,
        tries=recipe.tries,
        licence=recipe.licence,
        credit=recipe.credit,
        notice=recipe.notice,
    )
    return contents, Report(language=language.code, tallies={"Dropped": guesses.dropped})
