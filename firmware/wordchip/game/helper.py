"""Ways out of a round that is too hard: hints, the solver, and giving up."""

from wordchip.games.table import rules_of
from wordchip.loader import load, on_demand
from wordchip.rules.message import Refusal
from wordchip.rules.round import FRIEND, TEXT_CLUE

if False:
    from collections.abc import Callable, Generator, Iterator

    from wordchip.game.game import Game
    from wordchip.loader import Entry
    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round
    from wordchip.solver.review import Step
    from wordchip.solver.suggest import Advice

_REVIEW: "Entry[Callable[[Pack, Round], Iterator[int | Step]]]" = on_demand("solver.review:review")


class Helper:
    def __init__(self, game: "Game") -> None:
        self._game = game

    def hint(self) -> None:
        hint = self.next_hint()
        self._game.begin_change()
        self._game.round.add_hint(hint)
        self._game.played()

    def next_hint(self) -> int:
        """The text clue, or else the first unknown place of the first word that has one."""
        round_ = self._open_round()
        if round_.judge:
            raise Refusal("game.no-hint", game=round_.game)
        unfound = [grid for grid in round_.grids if not grid.found]
        if round_.used + len(unfound) >= round_.tries:
            raise Refusal("hint.last-try" if len(unfound) == 1 else "hint.too-few-tries")
        if len(round_.grids) == 1 and round_.grid.answer.clue and not round_.clue:
            return TEXT_CLUE
        for grid in unfound:
            if None in grid.clues.placed:
                return round_.grids.index(grid) * round_.size + grid.clues.placed.index(None)
        raise Refusal("hint.all-known")

    def give_up(self) -> None:
        round_ = self._open_round()
        self._game.begin_change()
        round_.given_up = True
        self._game.played()

    def suggest(self) -> "Generator[int, None, Advice]":
        """Works in slices, each yielding a percentage. The solver never gets the answer."""
        game, round_ = self._game, self._open_round()
        self._require_words_in_pack()
        advice = yield from load(rules_of(round_.game).solver)(game.pack, round_)
        if advice.guess and not round_.assisted:
            game.begin_change()
            round_.assisted = True
            game.put_moves()
            game.save()
        return advice

    def review(self) -> "Iterator[int | Step]":
        """Works in slices, and yields percentages and, as each is ready, a Step for each try."""
        if not self._game.round.over:
            raise Refusal("review.too-soon")
        self._require_words_in_pack()
        return load(_REVIEW)(self._game.pack, self._game.round)

    def _require_words_in_pack(self) -> None:
        """The pack may have been replaced. Of a friend's word, to say so would be a clue."""
        pack, round_ = self._game.pack, self._game.round
        for grid in round_.grids if round_.kind != FRIEND else ():
            is_offered = round_.length in pack.lengths
            if not is_offered or pack.answers(round_.length).index_of(grid.answer.letters) is None:
                raise Refusal("solver.not-in-pack")

    def _open_round(self) -> "Round":
        if self._game.round.over:
            raise Refusal("round.over")
        return self._game.round
