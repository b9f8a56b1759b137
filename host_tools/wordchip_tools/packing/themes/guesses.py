"""Whether a theme's other sources have enough ordinary words for guesses to be checked."""

from collections import Counter
from collections.abc import Collection

from wordchip.limits import MAX_LENGTH, MIN_LENGTH
from wordchip_tools.packing.lexicon import Lexicon

_STRAYS = 0.001  # of a list; this few words of a length are there by accident


def decide_checking(
    asked: bool | None, lengths: Collection[int], base: Lexicon
) -> tuple[bool, str]:
    """Whether guesses must be words, and the report's line about it. `asked` is by the maker."""
    counts = Counter(map(len, base.words))
    strays = _STRAYS * (counts.total() + base.other_lengths.total())
    # Every language has few words that are very short or very long.
    bare = [n for n in lengths if counts[n] <= strays * (MIN_LENGTH <= n <= MAX_LENGTH)]
    lack = f"the sources lack ordinary words of {', '.join(map(str, sorted(bare)))} letters"
    if asked is False:
        return False, "off, so any letters may be guessed"
    if not bare:
        return True, "on, with ordinary words of every length that the theme needs"
    if asked:
        return True, f"on, but {lack}, so only the theme's own can be guessed there"
    return False, (
        f"off, as {lack}. Any letters may be guessed. To have guesses checked, add a full word "
        "list as another source, or give --check"
    )
