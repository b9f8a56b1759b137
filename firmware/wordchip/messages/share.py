"""A finished round as squares, with no letters."""

from wordchip.game.game import Game
from wordchip.messages.catalogue import Catalogue
from wordchip.rules.answer import fill
from wordchip.rules.clues import HARD, NORMAL, ULTRA
from wordchip.rules.message import Message
from wordchip.rules.round import FRIEND
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

_SQUARES = {PLACED: "🟩", ELSEWHERE: "🟨", ABSENT: "⬛"}
_CONTRAST_SQUARES = {PLACED: "🟧", ELSEWHERE: "🟦", ABSENT: "⬛"}
_MODE_MARKS = {NORMAL: "", HARD: "*", ULTRA: "**"}


def in_direction(signs: str, right_to_left: bool) -> str:
    """Signs have no direction of their own. Unseen marks make them follow a right-to-left word."""
    return f"\u200f{signs}\u200f" if right_to_left else signs


def share_lines(game: Game, catalogue: Catalogue) -> list[str]:
    round_ = game.round
    title = ["wordchip", round_.pack]
    if round_.length != game.pack.lengths[0]:
        title.append(catalogue.say(Message("share.length", count=round_.length)))
    title.append(catalogue.say("share.friend") if round_.kind == FRIEND else f"#{round_.number}")
    tries_used = len(round_.rows) if round_.won else "X"
    title.append(f"{tries_used}/{round_.tries}{_MODE_MARKS[round_.mode]}")
    if round_.assisted:
        title.append("🤖")
    squares = _CONTRAST_SQUARES if game.is_on("contrast") else _SQUARES
    lines = [" ".join(title)]
    for played in round_.rows:
        cells = [squares[mark] for mark in played.marks]
        line = fill(round_.shape, cells, " ") if played.guess else "💡"
        lines.append(in_direction(line, game.pack.right_to_left))
    return lines
