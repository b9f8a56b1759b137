"""`?`: all that the marks have told so far."""

from wordchip.rules.answer import fill

if False:
    from wordchip.console.text import Text


def summary(text: "Text") -> list[str]:
    round_, alphabet, say = text.game.round, text.game.pack.alphabet, text.say
    # Loose letters need spaces where they would otherwise run together.
    gap = " " if alphabet.has_long_tiles or alphabet.right_to_left else ""
    lines = []
    for number, grid in enumerate(round_.grids, 1):
        clues, shape = grid.clues, round_.shape
        placed = fill(shape, alphabet.tiles(clues.placed, shape, "-"), " ")
        if len(round_.grids) > 1:
            lines.append(say("summary.word", number=number) + (" " + placed if grid.found else ""))
            if grid.found:
                continue
        lines.append(say("summary.placed", letters=placed))
        for key, letters in (("elsewhere", clues.elsewhere()), ("absent", clues.absent())):
            listed = gap.join([alphabet.letters[letter] for letter in letters])
            lines.append(say("summary." + key, letters=listed))
    return lines
