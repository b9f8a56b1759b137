"""Why hard or ultra mode refuses a guess. It is imported when one does."""

from wordchip.rules.answer import BLANK
from wordchip.rules.clues import Clues
from wordchip.rules.message import Refusal

if False:
    from collections.abc import Sequence


def objection(clues: Clues, guess: bytes, letters: "Sequence[str]") -> Refusal:
    """For a guess that `clues` do not allow. It names every known letter that is missing."""
    moved = [at for at, known in enumerate(clues.placed) if known not in (None, guess[at])]
    mended = [guess[at] if known is None else known for at, known in enumerate(clues.placed)]
    missing = [x for x in clues.present if mended.count(x) < clues.at_least[x]]
    wanted = [letters[letter] for letter in missing for _ in range(clues.at_least[letter])]
    if len(moved) == 1 and not missing:
        return Refusal("mode.must-be", count=moved[0] + 1, letter=letters[mended[moved[0]]])
    if moved:
        pattern = "".join([BLANK if known is None else letters[known] for known in clues.placed])
        key = "mode.must-fit-and-contain" if missing else "mode.must-fit"
        return Refusal(key, pattern=pattern, letters=", ".join(wanted))
    if len(missing) == 1:
        return Refusal("mode.must-contain", count=len(wanted), letter=wanted[0])
    if missing:
        return Refusal("mode.must-contain-all", some=", ".join(wanted[:-1]), last=wanted[-1])
    if (letter := clues.too_many(guess)) >= 0:
        most = clues.at_most[letter]
        return Refusal(
            "mode.has-only" if most else "mode.has-no", count=most, letter=letters[letter]
        )
    place = clues.repeated(guess)
    return Refusal("mode.cannot-be", count=place + 1, letter=letters[guess[place]])
