"""A finished round as squares, with no letters."""

from wordchip.messages.phrases import in_direction
from wordchip.rules.answer import fill
from wordchip.rules.clues import HARD, NORMAL, ULTRA
from wordchip.rules.dates import format_date
from wordchip.rules.message import Message
from wordchip.rules.round import CLASSIC, FRIEND
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

if False:
    from wordchip.game.game import Game
    from wordchip.messages.catalogue import Catalogue
    from wordchip.rules.round import Grid, Round

_SQUARES = {PLACED: "🟩", ELSEWHERE: "🟨", ABSENT: "⬛"}
_CONTRAST_SQUARES = {PLACED: "🟧", ELSEWHERE: "🟦", ABSENT: "⬛"}
_MODE_MARKS = {NORMAL: "", HARD: "*", ULTRA: "**"}


def share_lines(game: "Game", catalogue: "Catalogue") -> list[str]:
    """Several words stand in pairs, side by side."""
    lines, grids = [share_title(game, catalogue, game.round.pack)], game.round.grids
    for first in range(0, len(grids), 2):
        pair = grids[first : first + 2]
        lines += [""] if first else []
        for index in range(max([len(grid.rows) for grid in pair])):
            lines.append(share_row(game, pair, index, squares(game)))
    return lines


def share_title(game: "Game", catalogue: "Catalogue", name: str) -> str:
    round_ = game.round
    title = ["wordchip", name] + ([] if round_.game == CLASSIC else [round_.game])
    if round_.length != game.pack.lengths[0]:
        title.append(catalogue.say(Message("share.length", count=round_.length)))
    title.append(catalogue.say("share.friend") if round_.kind == FRIEND else puzzle_label(round_))
    title.append(tally(round_))
    if round_.assisted:
        title.append("🤖")
    return " ".join(title)


def share_row(game: "Game", grids: "list[Grid]", index: int, marks: dict[str, str]) -> str:
    """One try, in each of those grids. One whose word was found before is blank."""
    round_, cells = game.round, []
    if isinstance(round_.moves[index], int):
        return in_direction("💡", game.pack.right_to_left)
    for grid in grids:
        row = [marks[mark] for mark in grid.rows[index].marks] if index < len(grid.rows) else []
        cells.append(fill(round_.shape, row or ["⬜"] * round_.size, " "))
    return in_direction(" ".join(cells), game.pack.right_to_left)


def squares(game: "Game") -> dict[str, str]:
    return _CONTRAST_SQUARES if game.is_on("contrast") else _SQUARES


def puzzle_label(round_: "Round") -> str:
    """A daily goes by its date, so that it cannot be taken for the puzzle of its number."""
    return format_date(round_.number) if round_.dated else f"#{round_.number}"


def tally(round_: "Round") -> str:
    """Such as 3/6, with a star for hard mode and two for ultra."""
    return f"{round_.used if round_.won else 'X'}/{round_.tries}{_MODE_MARKS[round_.mode]}"
