"""From a recipe's files to the contents of a pack."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from wordchip.limits import MAX_CELLS, MAX_LENGTH, MIN_LENGTH, THEME
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.answers import choose_answers, ranking_doubts
from wordchip_tools.packing.contents import Answer, Contents, assemble
from wordchip_tools.packing.languages.choice import infer_language, stated_language
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.languages.scripts import layout_notes
from wordchip_tools.packing.lexicon import Lexicon, check_word_count
from wordchip_tools.packing.lists.entry import WordList
from wordchip_tools.packing.meanings import with_meanings
from wordchip_tools.packing.progress import Progress, no_progress
from wordchip_tools.packing.recipe import DEFAULT_LENGTH, Recipe
from wordchip_tools.packing.report import Report
from wordchip_tools.packing.sources import Sources
from wordchip_tools.packing.tally import Reason, counted
from wordchip_tools.packing.themes.theme import theme_answers, words_of

_BESIDE_THE_WORDS = (Reason.HEADING, Reason.COMMENT, Reason.ELSEWHERE)
_NOT_ANSWERS = "Guessable, but never answers"
_THEME_ADVICE = "To keep phrases, and answers of every length, give the file as --theme FILE"


def gather(recipe: Recipe, progress: Progress = no_progress) -> tuple[Contents, Report]:
    report = Report()
    language = stated_language(recipe)
    with ExitStack() as cleanup:
        sources = Sources(recipe, language, report, progress, cleanup)
        lengths = list(dict.fromkeys(recipe.lengths)) or [DEFAULT_LENGTH]
        grounds = ""
        if language is None:
            wanted = set(map(len, sources.chosen_texts())) if sources.theme else lengths
            language, grounds = infer_language(recipe, sources, wanted, report.notes)
        report.language = ", ".join(filter(None, (language.code, *language.names[:1], grounds)))
        gatherer = _Gatherer(recipe, sources, language, report)
        contents = gatherer.themed() if sources.theme else gatherer.by_length(lengths)
        contents = with_meanings(contents, language, sources.meanings(), report)
    report.notes += layout_notes(language.letters)
    return contents, report


@dataclass
class _Gatherer:
    recipe: Recipe
    sources: Sources
    language: Language
    report: Report

    def by_length(self, lengths: Sequence[int]) -> Contents:
        guesses = self._read(self.sources.words, lengths, "Dropped")
        given = self._read(self.sources.answers, lengths, "Dropped from the answers")
        excluded = self._excluded(lengths)
        if guesses.has_many_phrases() or given.has_many_phrases():
            self.report.notes.append(f"Many entries are phrases. {_THEME_ADVICE}.")
        if added := [w.spelling for tiles, w in given.words.items() if tiles not in guesses.words]:
            self.report.notes.append(
                f"The word list lacks {counted(len(added), 'answer')}, such as {min(added)}. "
                "Every answer has been made guessable."
            )
        words = _by_length(guesses.words.keys() | given.words.keys(), lengths)
        answers, probes = {}, {}
        for length in lengths:
            if not words[length]:
                raise _nothing_kept("The sources hold", length, guesses)
            if self.sources.answers:
                answers[length] = self._answers(given, length, excluded, are_chosen=True)
            else:
                answers[length] = self._answers(guesses, length, excluded, are_chosen=False)
            if self.recipe.suggest_any_word:
                barred = {*excluded, *guesses.names(), *(each.letters for each in answers[length])}
                probes[length] = [word for word in words[length] if word not in barred]
        return self._contents(words, answers, probes)

    def themed(self) -> Contents:
        recipe = self.recipe
        if recipe.lengths or recipe.answers or recipe.common or recipe.everyday:
            raise ToolError(
                "A theme brings its own answers and their lengths. Leave out --length, --answers "
                "and --common, or read the file as a plain list with --column."
            )
        dropped = self.report.tally("Dropped from the theme")
        everything = theme_answers(self.sources.theme, self.language, dropped)
        if not everything:
            raise ToolError(f"No answer of the theme fits: {dropped.lines()[0]}. Shorten them.")
        own_words = {word for answer in everything for word in words_of(answer)}
        excluded = self._excluded(range(1, MAX_CELLS + 1))
        answers = []
        for answer in everything:
            if excluded.isdisjoint((answer.letters, *words_of(answer))):
                answers.append(answer)
            else:
                self.report.tally(_NOT_ANSWERS).add(Reason.EXCLUDED, answer.spelling)
        if not answers:
            raise ToolError("Every answer of the theme is excluded. Exclude fewer words.")
        lengths = {len(word) for answer in answers for word in words_of(answer)}
        base = self._read(self.sources.words, lengths, "Dropped")
        bare = sorted(lengths - set(map(len, base.words)))
        if bare and not recipe.no_check:
            self.report.notes.append(_bare_lengths_note(bare, has_list=bool(self.sources.words)))
        return self._contents(
            _by_length(own_words | set(base.words), lengths), {THEME: answers}, {}
        )

    def _read(
        self, lists: Mapping[str, WordList], lengths: Collection[int], heading: str
    ) -> Lexicon:
        lexicon = Lexicon(self.language, lengths, self.report.tally(heading))
        for name, words in lists.items():
            if not lexicon.add_list(words.entries()):
                self.report.notes.append(f"{name} has no words that this pack can use.")
        if doubt := lexicon.doubt():
            self.report.notes.append(doubt)
        return lexicon

    def _excluded(self, lengths: Collection[int]) -> set[bytes]:
        return set(self._read(self.sources.exclude, lengths, "Ignored in the exclusions").words)

    def _answers(
        self, lexicon: Lexicon, length: int, excluded: set[bytes], are_chosen: bool
    ) -> list[Answer]:
        pool = {tiles: word for tiles, word in lexicon.words.items() if len(tiles) == length}
        if not pool:
            raise _nothing_kept("--answers holds", length, lexicon)
        if self.recipe.common:
            self.report.notes += ranking_doubts(pool, self.recipe.common)
        names = set() if are_chosen else lexicon.names()
        tally = self.report.tally(_NOT_ANSWERS)
        common = self.recipe.common or self.recipe.everyday
        answers = choose_answers(pool, excluded, names, common, tally)
        if not answers:
            raise ToolError(
                f"Every word of {length} letters is excluded or is a name, which leaves no answer. "
                "Exclude fewer words, or choose the answers with --answers."
            )
        return answers

    def _contents(
        self,
        words: Mapping[int, Sequence[bytes]],
        answers: Mapping[int, Sequence[Answer]],
        probes: Mapping[int, Sequence[bytes]],
    ) -> Contents:
        return assemble(self.recipe, self.language, words, answers, probes)


def _by_length(words: Collection[bytes], lengths: Iterable[int]) -> dict[int, list[bytes]]:
    check_word_count(len(words))
    return {n: sorted(word for word in words if len(word) == n) for n in sorted(lengths)}


def _bare_lengths_note(lengths: Sequence[int], has_list: bool) -> str:
    advice = (
        "The other sources have none of that length; a fuller word list allows more."
        if has_list
        else "Add a word list as another source to allow more."
    )
    shown = ", ".join(map(str, lengths))
    return f"Of words with {shown} letters, only the theme's own can be guessed. {advice}"


def _length_advice(lengths: Counter[int]) -> str:
    if playable := [n for n, _ in lengths.most_common() if MIN_LENGTH <= n <= MAX_LENGTH]:
        return f"Choose another --length, such as {playable[0]}"
    if max(lengths, default=0) > MAX_LENGTH:
        return (
            f"No word of a pack is longer than {MAX_LENGTH} letters. "
            "If these are words run together, part them with spaces or lines"
        )
    return f"A pack needs words of {MIN_LENGTH} to {MAX_LENGTH} letters of its --language"


def _nothing_kept(subject: str, length: int, lexicon: Lexicon) -> ToolError:
    counts = lexicon.dropped.counts
    if not counts:
        return ToolError(f"{subject} no words of {length} letters. Check the file and --length.")
    # Titles and comments are seldom why a list is empty.
    reason = max(counts, key=lambda each: (each not in _BESIDE_THE_WORDS, counts[each]))
    advice = {
        Reason.LENGTH: _length_advice(lexicon.other_lengths),
        Reason.NUMBER: "Give a list of the words themselves",
        Reason.FOREIGN: "Check --language and --encoding",
        Reason.DAMAGED: "Check --encoding",
    }.get(reason, "Check the file, or choose its words with --column")
    if lexicon.has_many_phrases():
        advice += f". {_THEME_ADVICE}"
    dropped = lexicon.dropped.line(reason)
    return ToolError(f"{subject} no words of {length} letters; dropped: {dropped}. {advice}.")
