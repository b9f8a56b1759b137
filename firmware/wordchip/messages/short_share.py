"""A finished round in the few bytes that a small QR code holds."""

from wordchip.game.game import Game
from wordchip.messages.catalogue import Catalogue
from wordchip.messages.share import share_row, share_title, squares
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

_SHORT_EMOJI = {PLACED: "✅", ELSEWHERE: "⭐", ABSENT: "⬛"}  # three bytes each, not four
_PLAIN_MARKS = {PLACED: PLACED, ELSEWHERE: ELSEWHERE, ABSENT: ABSENT}
_LEFT_OUT = "..."


def short_share(game: Game, catalogue: Catalogue, room: int) -> bytes:
    """The shared text in `room` bytes: if need be with shorter marks, then without early rows."""
    name = full_name = game.round.pack
    while len(name.encode()) > room // 4:
        name = name[:-1]
    title = share_title(game, catalogue, name if name == full_name else name + _LEFT_OUT).encode()
    if len(game.round.grids) > 1:  # only the try on which each word was found
        tries = [str(len(grid.rows)) if grid.found else "X" for grid in game.round.grids]
        return title + b"\n" + " ".join(tries).encode()
    for marks in (squares(game), _SHORT_EMOJI, _PLAIN_MARKS):
        rows = _last_rows(game, marks, room - len(title))
        if len(rows) == game.round.used:
            return b"\n".join([title] + rows)
    title += b"\n" + _LEFT_OUT.encode()
    return b"\n".join([title] + _last_rows(game, _PLAIN_MARKS, room - len(title)))


def _last_rows(game: Game, marks: dict[str, str], room: int) -> list[bytes]:
    """As many as fit in `room` bytes, each with a line break."""
    rows: list[bytes] = []
    for index in range(game.round.used - 1, -1, -1):
        row = share_row(game, game.round.grids, index, marks).encode()
        room -= len(row) + 1
        if room < 0:
            break
        rows.insert(0, row)
    return rows
