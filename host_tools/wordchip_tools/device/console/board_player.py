"""The bot at a board's console. It knows only what a player there would read."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wordchip.rules.round import FOR_OTHER_WORD, Row
from wordchip_tools.device.console.game_console import GameConsole
from wordchip_tools.device.console.round_view import StateConsole, TryView
from wordchip_tools.errors import ToolError
from wordchip_tools.solving.bot import Bot, is_found


@contextmanager
def playing(console: GameConsole, game: str | None) -> Iterator[None]:
    """New rounds are of this game, if one is given. The owner's setting comes back afterwards."""
    owners = console.setting("game") if game else None
    if game is None or owners is None or game == owners:
        yield
        return
    console.setting("game", game)
    try:
        yield
    finally:
        with suppress(ToolError):
            console.setting("game", owners)


class BoardRound:
    """The round that is open on the board, or else a new one. It is played by its own rules.

    A round that has to make way for `game` or `answer` waits on the board, at no cost.
    """

    def __init__(self, console: GameConsole, game: str | None, answer: str | None) -> None:
        self._console = StateConsole(console)
        view = self._console.look()
        if answer is not None or view.over or view.game != (game or view.game):
            reply = self._console.send(f"/new {answer or ''}".rstrip())
            # A round's heading follows an empty line, in every language.
            if "" not in reply:
                raise ToolError(f"The board did not start a round: {' '.join(reply)}")
            view = self._console.look()
        self.view = view

    def play(self, bot: Bot) -> Iterator[list[Row | None]]:
        """Every guess of the round, those that were already there included.

        Each has a row for every word, or None for a word that was found earlier.
        """
        grids: list[list[Row]] = [[] for _ in range(bot.rules.words)]
        for seen in self.view.rows:
            rows = _take(seen, grids, bot)
            if seen.guess:
                yield rows
        while not self.view.over:
            guess, used = bot.advise(self.view.shape, *grids).guess, len(self.view.rows)
            if not guess:
                raise ToolError(
                    "No answer fits the marks: a friend set a rarer word, or the board's pack "
                    "differs. Finish the round by hand, or give --pack the board's pack."
                )
            reply = self._console.send(bot.pack.alphabet.exact_text(guess))
            self.view = self._console.look()
            if len(self.view.rows) == used:
                raise ToolError(
                    f"The board refused a guess: {' '.join(reply)} Give --pack the board's pack, "
                    "or finish the round by hand."
                )
            yield _take(self.view.rows[-1], grids, bot)


def _take(seen: TryView, grids: list[list[Row]], bot: Bot) -> list[Row | None]:
    """Add a try to each word that is not yet found."""
    encode, added = bot.pack.alphabet.encode, list[Row | None]()
    for word, rows in enumerate(grids):
        if is_found(rows):
            added.append(None)
            continue
        if seen.hint is None:
            rows.append(Row(encode(seen.guess), seen.each[word]))
        elif word == seen.word:
            rows.append(Row(hint=seen.hint, letter=max(encode(seen.letter), default=0)))
        else:
            rows.append(Row(hint=FOR_OTHER_WORD))
        added.append(rows[-1])
    return added
