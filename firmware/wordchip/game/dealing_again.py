"""A round that has no try yet is dealt again when its rules, its pack or its day change."""

from wordchip.game.dealer import Dealer
from wordchip.game.puzzles import Puzzles
from wordchip.record.days import is_open
from wordchip.rules.round import DAILY, FRIEND, NUMBERED, PRACTICE

if False:
    from wordchip.game.game import Game
    from wordchip.rules.round import Round


def deal_again(game: "Game") -> None:
    Dealer(game).rounds.start(under_current_rules(game, game.round))


def under_current_rules(game: "Game", unbegun: "Round") -> "Round":
    dealer, puzzles = Dealer(game), Puzzles(game)
    series, today = puzzles.series, game.clock.today()
    if unbegun.kind == DAILY and today is None:
        is_open_day = is_open(game.store, series.key, unbegun.number)
        dealt = puzzles.numbered(DAILY if is_open_day else PRACTICE, unbegun.number)
    elif unbegun.dated:
        is_stale = unbegun.kind == DAILY and today and unbegun.number != today + 1
        return dealer.dated(puzzles, today if today and is_stale else unbegun.number)
    elif unbegun.kind == FRIEND and (series.name, series.game) == (unbegun.pack, unbegun.game):
        answers = [grid.answer for grid in unbegun.grids]
        dealt = puzzles.with_answers(FRIEND, unbegun.length, 0, answers)
    elif unbegun.kind != FRIEND and series.key == unbegun.series:
        dealt = puzzles.numbered(unbegun.kind, unbegun.number)
        dealt.deck = unbegun.deck
    elif unbegun.kind == NUMBERED and not dealer.rounds.waiting.entries(series.key + "/n"):
        dealt = puzzles.numbered(NUMBERED, unbegun.number)  # the same number, of other words
    else:
        dealt = dealer.free(puzzles)
    return dealer.rounds.as_left(dealt, False)
