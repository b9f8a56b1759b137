"""`/packs` and `/state`."""

import json

from wordchip import const
from wordchip.console.text import FOUND, padded
from wordchip.pack.reader import PackError
from wordchip.rules.message import Message

if False:
    from collections.abc import Iterator

    from wordchip.console.text import Text
    from wordchip.pack.reader import Pack

_NAME_WIDTH = const(10)


def packs(text: "Text", _: str) -> "Iterator[str]":
    shelf, in_play = text.game.shelf, text.game.round.pack
    for name in shelf.names():
        try:
            about = pack_description(shelf.open(name))
        except PackError as error:
            about = error.message
        shelf.close_all_but(in_play)
        yield f"{'*' if name == in_play else ' '} {padded(name, _NAME_WIDTH)} {text.say(about)}"
    yield text.say("packs.how-to-switch")


def pack_description(pack: "Pack") -> Message:
    lengths = ", ".join(map(str, sorted(pack.lengths)))
    key = "packs.themed" if pack.is_themed else "packs.lengths"
    return Message(key, title=pack.title, lengths=lengths, count=max(pack.lengths))


def state(text: "Text", _: str) -> list[str]:
    """The round as a player sees it, for programs. It is the same in every language."""
    round_ = text.game.round
    facts = {
        "pack": round_.pack,
        "game": round_.game,
        "shape": round_.shape,
        "tries": round_.tries,
        "mode": round_.mode,
        "over": round_.over,
        "rows": [_row(text, index) for index in range(round_.used)],
    }
    return ["state: " + json.dumps(facts)]


def _row(text: "Text", index: int) -> dict[str, object]:
    round_, alphabet = text.game.round, text.game.pack.alphabet
    move = round_.moves[index]
    if not isinstance(move, int):
        each = [
            "".join(grid.rows[index].marks) if index < len(grid.rows) else FOUND * round_.size
            for grid in round_.grids
        ]
        return {"guess": alphabet.exact_text(move), "marks": each[0], "each": each}
    word = max(0, move) // round_.size
    row = round_.grids[word].rows[index]
    hint: dict[str, object] = {"hint": row.hint}
    hint["letter"] = alphabet.letters[row.letter] if move >= 0 else ""
    if len(round_.grids) > 1:
        hint["word"] = word
    return hint
