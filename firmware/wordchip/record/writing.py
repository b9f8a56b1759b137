"""The round in play as two lines of the save. `round_line` reads them.

Words are kept as text, so that a round outlives a rebuild of its pack. Base64 keeps the answers
from a passing glance; they are not a secret.
"""

from binascii import b2a_base64

from wordchip.rules.answer import BLANK

if False:
    from wordchip.pack.alphabet import Alphabet
    from wordchip.rules.round import Round

ROUND_KEY = "round"
MOVES_KEY = "moves"  # all that changes as it is played; unlike the whole, this fits the journal
HINT = "?"
CHECKED, GIVEN_UP, ASSISTED, OVER, REPEATED, RECORDED, BEST = "c", "g", "s", "o", "p", "r", "b"


def round_text(round_: "Round", alphabet: "Alphabet") -> str:
    rules = (round_.kind, round_.pack, round_.length, round_.game, round_.number, round_.tries)
    rest = [round_.mode, _answers(round_, alphabet), _moves(round_, alphabet, 0)]
    return "\t".join([str(rule) for rule in rules] + rest)


def moves_text(round_: "Round", alphabet: "Alphabet", written: int) -> str:
    """Its flags, and the moves that follow the first `written`."""
    flags = (
        (CHECKED if round_.check else "")
        + (GIVEN_UP if round_.given_up else "")
        + (ASSISTED if round_.assisted else "")
        + (OVER if round_.over else "")
        + (REPEATED if round_.is_repeat else "")
        + (RECORDED if round_.is_recorded else "")
        + (BEST if round_.set_best else "")
    )
    text = flags + ":" + _moves(round_, alphabet, written)
    return text + "\t" + _answers(round_, alphabet) if round_.judge else text


def answers_field(answers: list[list[str]]) -> str:
    """Each has its tiles, spelling, shape, emoji and clue. What goes without saying is left out."""
    lines = []
    for tiles, spelling, shape, emoji, clue in answers:
        fields = [tiles, "" if spelling == tiles else spelling, shape if shape.strip(BLANK) else ""]
        lines.append("\t".join(fields + [emoji, clue]).rstrip("\t"))
    return b2a_base64("\n".join(lines).encode()).rstrip().decode()


def _answers(round_: "Round", alphabet: "Alphabet") -> str:
    answers = [grid.answer for grid in round_.grids]
    return answers_field(
        [[alphabet.exact_text(a.letters), a.spelling, a.shape, a.emoji, a.clue] for a in answers]
    )


def _moves(round_: "Round", alphabet: "Alphabet", first: int) -> str:
    return " ".join(
        [
            f"{HINT}{move}" if isinstance(move, int) else alphabet.exact_text(move)
            for move in round_.moves[first:]
        ]
    )
