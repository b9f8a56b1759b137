"""Choosing which words may be answers."""

from collections.abc import Container, Mapping
from itertools import pairwise

from wordchip_tools.packing.contents import Answer
from wordchip_tools.packing.lexicon import Word
from wordchip_tools.packing.lists.entry import NO_COUNT, UNREADABLE_COUNT
from wordchip_tools.packing.tally import Reason, Tally, counted

_SHARE_IN_ORDER = 0.9  # collations differ, so no list is perfectly sorted by our alphabet


def choose_answers(
    candidates: Mapping[bytes, Word],
    excluded: Container[bytes],
    names: Container[bytes],
    common: int | None,
    tally: Tally,
) -> list[Answer]:
    """The fair ones among words of one length. `tally` is told of the others."""
    fair: list[tuple[bytes, Word]] = []
    for tiles, word in candidates.items():
        if tiles in excluded:
            tally.add(Reason.EXCLUDED, word.spelling)
        elif tiles in names:
            tally.add(Reason.NAME, word.spelling)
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


def ranking_doubts(words: Mapping[bytes, Word], common: int) -> list[str]:
    """Reasons why the top `common` of these words may not be the most common."""
    doubts = []
    ranked = sorted(words, key=lambda tiles: words[tiles].rank)
    with_count = sum(word.count > NO_COUNT for word in words.values())
    has_counts = len({word.count for word in words.values() if word.count > NO_COUNT}) > 1
    in_order = sum(first < second for first, second in pairwise(ranked))
    if 0 < with_count < min(common, len(words)):
        doubts.append(
            f"Only {counted(with_count, 'word')} had a count, so --common went on in the order of "
            f"the list. Use --common {with_count}, or a list with more counts."
        )
    if not has_counts and len(ranked) > 2 and in_order >= _SHARE_IN_ORDER * (len(ranked) - 1):
        doubts.append(
            "The list is in alphabetical order, so --common took the first words, not the most "
            "common. Use a list that has counts, or --answers."
        )
    if uncounted := [word.spelling for word in words.values() if word.count == UNREADABLE_COUNT]:
        doubts.append(
            f"{counted(len(uncounted), 'word')}, such as {uncounted[0]}, had no readable count "
            "and ranked last."
        )
    return doubts
