"""Resumes the saved round, or deals one. Listeners hear nothing until `Game.show` or a command."""

from wordchip.game.dealer import Dealer
from wordchip.game.dealing_again import under_current_rules
from wordchip.game.puzzles import Puzzles
from wordchip.game.series import report_once
from wordchip.pack.reader import PackError
from wordchip.record.round_line import line_of

if False:
    from wordchip.game.game import Game


def resume(game: "Game", damaged: PackError | None) -> None:
    """A pack that is damaged is not offered again until the next start."""
    game.store.roll_back()
    game.settings.read()
    game.has_round = False
    while True:
        try:
            if damaged:
                _discard(game, damaged)
            _take_up(game)
            game.accept()
            return
        except PackError as error:
            if error is damaged:
                raise  # the file is not one of the packs
            damaged = error


def _discard(game: "Game", error: PackError) -> None:
    name = game.shelf.discard(error.path)
    if name is None:
        raise error
    report_once(game, name, error)


def _take_up(game: "Game") -> None:
    dealer, puzzles = Dealer(game), Puzzles(game)
    rounds, saved = dealer.rounds, dealer.rounds.in_play()
    round_ = rounds.restore(saved)
    if saved and round_ and round_.begun:
        game.take(round_, saved.written)
        game.record_result()  # the power may have failed first
    # A begun round of another pack comes first, unless this run asks for a pack by name.
    comes_first = round_ and round_.under_way and "pack" not in game.settings.for_this_run
    if round_ and round_.pack != puzzles.series.name and not comes_first:
        round_ = None
    if round_ is None or rounds.list_has_changed(round_):
        rounds.take(rounds.as_left(dealer.free(Puzzles(game)), False))
    elif saved and not round_.begun:
        dealt = under_current_rules(game, round_)
        if line_of(dealt, game.shelf.open(dealt.pack).alphabet).text == saved.text:
            game.take(dealt, 0)
        else:
            rounds.take(dealt)
