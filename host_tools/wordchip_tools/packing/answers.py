"""Choosing which words may be answers."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.contents import Answer
from wordchip_tools.packing.languages.offensive import Offensive
from wordchip_tools.packing.lexicon import Lexicon, Word
from wordchip_tools.packing.lists.entry import NO_COUNT, UNREADABLE_COUNT
from wordchip_tools.packing.recipe import Recipe
from wordchip_tools.packing.report import Report
from wordchip_tools.packing.tally import Reason, Tally
from wordchip_tools.packing.themes.theme import words_of
from wordchip_tools.wording import counted

NOT_ANSWERS = "Guessable, but never answers"
_Words = Mapping[bytes, Word]
_SORTED_BY_CHANCE = 8  # words
_SHARE_IN_ORDER = 0.9  # collations differ, so no list is perfectly sorted by our alphabet


@dataclass
class Chooser:
    recipe: Recipe
    offensive: Offensive
    report: Report

    def of_length(
        self, length: int, sources: Lexicon, given: Lexicon, excluded: Container[bytes]
    ) -> list[Answer]:
        """The maker's own answers, which are in `given`, and those chosen from `sources`."""
        recipe, tally = self.recipe, self.report.tally(NOT_ANSWERS)
        own, pool, names = self._own_and_pool(length, sources, given)
        if recipe.common:
            _require_ranking(pool, recipe.common)
            self.report.notes += _ranking_doubts(pool, recipe.common)
        kept = _fair_answers(own, {Reason.EXCLUDED: excluded}, None, tally)
        self.note_offensive(kept)
        unfit = {Reason.EXCLUDED: excluded, Reason.OFFENSIVE: self.offensive, Reason.NAME: names}
        others = {tiles: word for tiles, word in pool.items() if tiles not in own}
        chosen = _fair_answers(others, unfit, recipe.common or recipe.everyday, tally)
        if not kept and not chosen:
            raise ToolError(
                f"Every word of {length} letters is excluded, offensive or a name, which leaves no "
                "answer. Exclude fewer words, or choose the answers with --answers."
            )
        if recipe.everyday and len(chosen) < recipe.everyday:
            self.report.notes.append(
                f"The dictionary has only {counted(len(chosen), 'fair answer')} of {length} "
                "letters. The rest of its words are names, inflected forms or too rare."
            )
        last = max((each.position for each in kept), default=0)  # in order, the maker's come first
        return sorted([*kept, *(replace(each, position=last + each.position) for each in chosen)])

    def note_offensive(self, own: Iterable[Answer]) -> None:
        rude = [
            answer.spelling
            for answer in own
            if any(word in self.offensive for word in (answer.letters, *words_of(answer)))
        ]
        if rude:
            self.report.notes.append(
                f"{counted(len(rude), 'answer')} of your own may offend, such as "
                f"{', '.join(rude[:3])}. Your choice is kept as it is."
            )

    def _own_and_pool(
        self, length: int, sources: Lexicon, given: Lexicon
    ) -> tuple[_Words, _Words, Container[bytes]]:
        """The words to keep as they are, those to choose from, and the names among the latter."""
        recipe, names = self.recipe, sources.names()
        own, pool = (
            {tiles: word for tiles, word in each.words.items() if len(tiles) == length}
            for each in (given, sources)
        )
        if recipe.common and len(own) > recipe.common:
            self.report.notes.append(
                f"--answers has more than {counted(recipe.common, 'word')} of {length} letters, "
                "so --common chose among those."
            )
            return {}, own, ()
        if recipe.common or recipe.everyday:
            return own, pool, names
        if recipe.answers:
            return own, {}, ()
        if recipe.in_order:  # such a list is the maker's own choice of answers
            return pool, {}, ()
        return {}, pool, names


def _fair_answers(
    candidates: Mapping[bytes, Word],
    unfit: Mapping[Reason, Container[bytes]],
    common: int | None,
    tally: Tally,
) -> list[Answer]:
    """The fair ones among words of one length. The others are counted in `tally`."""
    fair: list[tuple[bytes, Word]] = []
    for tiles, word in candidates.items():
        if reason := next((why for why, words in unfit.items() if tiles in words), None):
            tally.add(reason, word.spelling)
        else:
            fair.append((tiles, word))
    if common is None:
        return sorted(Answer(tiles, word.spelling, position=word.position) for tiles, word in fair)
    fair.sort(key=lambda pair: pair[1].rank)
    for _, word in fair[common:]:
        tally.add(Reason.RARE, word.usual_spelling)
    return sorted(
        Answer(tiles, word.usual_spelling, position=word.position) for tiles, word in fair[:common]
    )


def _require_ranking(words: Mapping[bytes, Word], common: int) -> None:
    """The top of a list in alphabetical order would make every answer start with A."""
    if len(words) <= max(common, _SORTED_BY_CHANCE):
        return
    ranked = sorted(words, key=lambda tiles: words[tiles].rank)
    has_counts = len({word.count for word in words.values() if word.count > NO_COUNT}) > 1
    in_order = sum(first < second for first, second in pairwise(ranked))
    if not has_counts and in_order >= _SHARE_IN_ORDER * (len(ranked) - 1):
        raise ToolError(
            "The list is in alphabetical order and has no counts, so --common cannot tell which "
            "words are common. Use a list that has counts, or --answers, or leave --common out."
        )


def _ranking_doubts(words: Mapping[bytes, Word], common: int) -> list[str]:
    """Reasons why the top `common` of these words may not be the most common."""
    doubts = []
    with_count = sum(word.count > NO_COUNT for word in words.values())
    if 0 < with_count < min(common, len(words)):
        doubts.append(
            f"Only {counted(with_count, 'word')} had a count, so --common went on in the order of "
            f"the list. Use --common {with_count}, or a list with more counts."
        )
    if uncounted := [word.spelling for word in words.values() if word.count == UNREADABLE_COUNT]:
        doubts.append(
            f"{counted(len(uncounted), 'word')}, such as {uncounted[0]}, had no readable count "
            "and ranked last."
        )
    return doubts
