"""A board's round as its `/state` command gives it, whatever the game's language."""

import msgspec

from wordchip_tools.device.console.game_console import GameConsole
from wordchip_tools.errors import ToolError

_PREFIX = "state: "


class TryView(msgspec.Struct):
    guess: str = ""
    each: list[str] = []  # the marks for every word; dots for one that was found earlier
    hint: int | None = None  # a place in the word, or TEXT_CLUE
    letter: str = ""
    word: int = 0  # the one that a hint is for


class RoundView(msgspec.Struct):
    pack: str
    game: str
    shape: str
    tries: int
    mode: str
    over: bool
    rows: list[TryView]


class StateConsole:
    def __init__(self, game: GameConsole) -> None:
        self.send = game.send

    def look(self) -> RoundView:
        reply = self.send("/state")
        state = next((line for line in reply if line.startswith(_PREFIX)), None)
        if state is None or '"game"' not in state:
            raise ToolError("The game on this board is too old for that. Run `wordchip flash`.")
        try:
            return msgspec.json.decode(state.removeprefix(_PREFIX), type=RoundView)
        except msgspec.DecodeError as error:
            raise ToolError(f"The board's reply was garbled: {' '.join(reply)}") from error
