"""A finished round as squares, with no letters."""

from wordchip.game.game import Game
from wordchip.messages.catalogue import Catalogue
from wordchip.rules.answer import fill
from wordchip.rules.clues import HARD, NORMAL, ULTRA
from wordchip.rules.message import Message
from wordchip.rules.round import FRIEND, Round, Row
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

_SQUARES = {PLACED: "🟩", ELSEWHERE: "🟨", ABSENT: "⬛"}
_CONTRAST_SQUARES = {PLACED: "🟧", ELSEWHERE: "🟦", ABSENT: "⬛"}
_MODE_MARKS = {NORMAL: "", HARD: "*", ULTRA: "**"}


def in_direction(signs: str, right_to_left: bool) -> str:
    """Signs have no direction of their own. Unseen marks make them follow a right-to-left word."""
    return f"\u200f{signs}\u200f" if right_to_left else signs


def share_lines(game: Game, catalogue: Catalogue) -> list[str]:
    rows = [share_row(game, played, squares(game)) for played in game.round.rows]
    return [share_title(game, catalogue, game.round.pack)] + rows


def share_title(game: Game, catalogue: Catalogue, name: str) -> str:
    round_ = game.round
    title = ["wordchip", name]
    if round_.length != game.pack.lengths[0]:
        title.append(catalogue.say(Message("share.length", count=round_.length)))
    title.append(catalogue.say("share.friend") if round_.kind == FRIEND else f"#{round_.number}")
    title.append(tally(round_))
    if round_.assisted:
        title.append("🤖")
    return " ".join(title)


def share_row(game: Game, played: Row, marks: dict[str, str]) -> str:
    cells = [marks[mark] for mark in played.marks]
    line = fill(game.round.shape, cells, " ") if played.guess else "💡"
    return in_direction(line, game.pack.right_to_left)


def squares(game: Game) -> dict[str, str]:
    return _CONTRAST_SQUARES if game.is_on("contrast") else _SQUARES


def tally(round_: Round) -> str:
    """Such as 3/6, with a star for hard mode and two for ultra."""
    tries_used = len(round_.rows) if round_.won else "X"
    return f"{tries_used}/{round_.tries}{_MODE_MARKS[round_.mode]}"
