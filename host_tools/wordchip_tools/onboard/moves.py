"""What a player does to a simulated board, written as text so that it can be played again.

A move is one of `chip.PRESSES`, or what `key_move` or `touch_move` gives, or SNAPSHOT.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

SNAPSHOT = "!"  # goes to the wire, for whoever reads it to look at the screen


def key_move(key: str) -> str:
    return "k" + key


def touch_move(x: int, y: int) -> str:
    return f"t{x:03}{y:03}"


def perform(chip: "Any", read: "Callable[[int], str]") -> "Iterator[int]":
    """Plans each move that `read` gives, and yields the ms to leave the chip for it."""
    while move := read(1):
        if move == SNAPSHOT:
            chip.wire(move, 0, b"")
        elif move == "k":
            yield chip.keyboard.strike(read(1))
        elif move == "t":
            yield chip.touch.tap(int(read(3)), int(read(3)))
        else:
            yield chip.press(move)
