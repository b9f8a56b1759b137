"""From a recipe's files to the contents of a pack."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property

from wordchip.limits import MAX_CELLS, MAX_CLUE, MAX_LENGTH, MIN_LENGTH, THEME
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.answers import NOT_ANSWERS, Chooser
from wordchip_tools.packing.contents import Answer, Contents, assemble
from wordchip_tools.packing.languages.choice import infer_language, stated_language
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.languages.offensive import Offensive
from wordchip_tools.packing.languages.scripts import layout_notes
from wordchip_tools.packing.lexicon import Lexicon, check_word_count
from wordchip_tools.packing.lists.entry import WordList
from wordchip_tools.packing.meanings import cut_short, with_meanings
from wordchip_tools.packing.progress import Progress, no_progress
from wordchip_tools.packing.recipe import DEFAULT_LENGTH, Recipe
from wordchip_tools.packing.report import Report
from wordchip_tools.packing.sources import Sources
from wordchip_tools.packing.tally import Reason
from wordchip_tools.packing.themes.guesses import decide_checking
from wordchip_tools.packing.themes.short_list import MOST_ENTRIES
from wordchip_tools.packing.themes.theme import (
    ThemeRow,
    theme_answers,
    with_answer_hidden,
    words_of,
)
from wordchip_tools.wording import counted

_BESIDE_THE_WORDS = (Reason.HEADING, Reason.COMMENT, Reason.ELSEWHERE)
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

    @cached_property
    def _chooser(self) -> Chooser:
        offensive = Offensive(self.language.code, self.language.tiles)
        return Chooser(self.recipe, offensive, self.report)

    def by_length(self, lengths: Sequence[int]) -> Contents:
        guesses = self._read(self.sources.words, lengths, "Dropped")
        given = self._read(self.sources.answers, lengths, "Dropped from the answers")
        everyday = self._read(self.sources.everyday, lengths, "Dropped from the answers")
        excluded = self._excluded(lengths)
        self._require_whole_list(given if self.sources.answers else guesses)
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
            pool = everyday if self.recipe.everyday else guesses
            is_only_given = self.sources.answers and not (
                self.recipe.common or self.recipe.everyday
            )
            if is_only_given and length not in map(len, given.words):
                raise _nothing_kept("--answers holds", length, given)
            answers[length] = self._chooser.of_length(length, pool, given, excluded)
            if self.recipe.suggest_any_word:
                barred = {*excluded, *guesses.names(), *(each.letters for each in answers[length])}
                allowed = (word for word in words[length] if word not in barred)
                probes[length] = [word for word in allowed if word not in self._chooser.offensive]
        if not self._chooser.offensive.knows_language:
            self.report.notes.append(
                f"There is no list of obscenities for '{self.language.code}', so some may be among "
                "the answers or the solver's suggestions. --exclude FILE takes them out."
            )
        contents = self._contents(words, answers, probes)
        if not self._has_only_answers_to_guess(contents):
            return contents
        if contents.in_order:  # checking a class's list would refuse every misspelling
            self.report.checking = (
                "off, as the list has only its answers. Any letters may be guessed; "
                "--check allows only these words"
            )
            return replace(contents, check=False)
        self.report.checking = (
            "on, so only these few words may be guessed. For more, give a full list and these "
            "as --answers, or add --no-check"
        )
        return contents

    def _has_only_answers_to_guess(self, contents: Contents) -> bool:
        words = sum(map(len, contents.words.values()))
        is_bare = words == sum(map(len, contents.answers.values())) <= MOST_ENTRIES
        return is_bare and contents.check and not self.recipe.check

    def themed(self) -> Contents:
        recipe = self.recipe
        if recipe.lengths or recipe.answers or recipe.common or recipe.everyday:
            raise ToolError(
                "A theme brings its own answers and their lengths. Leave out --length, --answers "
                "and --common, or read the file as a plain list with --column."
            )
        dropped = self.report.tally("Dropped from the theme")
        rows = self.sources.theme
        if not recipe.in_order:  # a class would need the whole clue, so its list is refused instead
            rows = [self._with_clue_that_fits(row) for row in rows]
        everything = theme_answers(rows, self.language, dropped, is_whole=recipe.in_order)
        if not everything:
            raise ToolError(f"No answer of the theme fits: {dropped.lines()[0]}. Shorten them.")
        own_words = {word for answer in everything for word in words_of(answer)}
        excluded = self._excluded(range(1, MAX_CELLS + 1))
        answers = []
        for answer in everything:
            if excluded.isdisjoint((answer.letters, *words_of(answer))):
                answers.append(answer)
            else:
                self.report.tally(NOT_ANSWERS).add(Reason.EXCLUDED, answer.spelling)
        if not answers:
            raise ToolError("Every answer of the theme is excluded. Exclude fewer words.")
        if recipe.open_clues:
            answers = list(map(self._without_giveaway, answers))
        lengths = {len(word) for answer in answers for word in words_of(answer)}
        base = self._read(self.sources.words, lengths, "Dropped")
        self._chooser.note_offensive(answers)
        asked = recipe.check if recipe.check or recipe.no_check else None
        check, self.report.checking = decide_checking(asked, lengths, base)
        words = _by_length(own_words | set(base.words), lengths)
        return replace(self._contents(words, {THEME: answers}, {}), check=check)

    def _with_clue_that_fits(self, row: ThemeRow) -> ThemeRow:
        clue = " ".join(row.clue.split())
        if len(clue) <= MAX_CLUE:
            return row
        self.report.tally("Clues cut short").add(Reason.LONG_CLUE, row.answer)
        return row._replace(clue=cut_short(clue, MAX_CLUE))

    def _without_giveaway(self, answer: Answer) -> Answer:
        hidden = with_answer_hidden(answer)
        if hidden != answer:
            self.report.tally("Clues").add(Reason.IN_CLUE, answer.spelling)
        return hidden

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

    def _require_whole_list(self, listed: Lexicon) -> None:
        """Every word of a list that is played in order is meant, unless flags choose among them."""
        recipe = self.recipe
        if recipe.in_order and not recipe.chooses_words and listed.other_lengths:
            raise ToolError(
                f"The list would lose {listed.dropped.line(Reason.LENGTH)}. {_THEME_ADVICE}. "
                f"To play only those of {DEFAULT_LENGTH} letters, add --length {DEFAULT_LENGTH}."
            )

    def _excluded(self, lengths: Collection[int]) -> set[bytes]:
        return set(self._read(self.sources.exclude, lengths, "Ignored in the exclusions").words)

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


def _length_advice(lengths: Counter[int]) -> str:
    if playable := [n for n, _ in lengths.most_common() if MIN_LENGTH <= n <= MAX_LENGTH]:
        return f"Choose another --length, such as {playable[0]}"
    if max(lengths, default=0) > MAX_LENGTH:
        return (
            f"No word of a pack is longer than {MAX_LENGTH} letters. "
            "If these are words run together, separate them with spaces or lines"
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
        Reason.NOT_A_WORD: "Check the file and --encoding, or choose its words with --column",
    }.get(reason, "Check the file, or choose its words with --column")
    if lexicon.has_many_phrases():
        advice += f". {_THEME_ADVICE}"
    dropped = lexicon.dropped.line(reason)
    return ToolError(f"{subject} no words of {length} letters; dropped: {dropped}. {advice}.")
