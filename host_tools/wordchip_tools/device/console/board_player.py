"""The bot at a board's console. It knows only what a player there would read."""

from collections.abc import Iterator

from wordchip.rules.round import Row
from wordchip_tools.device.console.game_console import GameConsole
from wordchip_tools.device.console.round_view import StateConsole, TryView
from wordchip_tools.errors import ToolError
from wordchip_tools.solving.bot import Bot


class BoardRound:
    """The round that is open on the board, or else a new one. It is played by its own rules."""

    def __init__(self, game: GameConsole, answer: str | None) -> None:
        self._console = StateConsole(game)
        view = self._console.look()
        if answer is not None and view.rows and not view.over:
            raise ToolError(
                "A round is under way on the board, and a new word would make it a loss. "
                "Leave out --answer to have it finished."
            )
        if answer is not None or view.over:
            reply = self._console.send(f"/new {answer or ''}".rstrip())
            # A round's heading follows an empty line, in every language.
            if "" not in reply:
                raise ToolError(f"The board did not start a round: {' '.join(reply)}")
            view = self._console.look()
        self._view = view
        self.pack_name, self.shape = view.pack, view.shape
        self.tries, self.mode = view.tries, view.mode

    def play(self, bot: Bot) -> Iterator[Row]:
        """Every guess of the round, those that were already there included."""
        rows = [_row(seen, bot) for seen in self._view.rows]
        yield from (row for row in rows if row.guess)
        while not self._view.over:
            guess = bot.advise(self.shape, rows).guess
            if not guess:
                raise ToolError(
                    "No answer fits the marks: a friend set a rarer word, or the board's pack "
                    "differs. Finish the round by hand, or give --pack the board's pack."
                )
            reply = self._console.send(bot.pack.alphabet.exact_text(guess))
            self._view = self._console.look()
            if len(self._view.rows) == len(rows):
                raise ToolError(
                    f"The board refused a guess: {' '.join(reply)} Give --pack the board's pack, "
                    "or finish the round by hand."
                )
            rows.append(_row(self._view.rows[-1], bot))
            yield rows[-1]


def _row(seen: TryView, bot: Bot) -> Row:
    encode = bot.pack.alphabet.encode
    if seen.hint is None:
        return Row(encode(seen.guess), seen.marks)
    return Row(hint=seen.hint, letter=max(encode(seen.letter), default=0))
