"""Puts a finished round in the player's record."""

from wordchip.record.days import get_days, is_win, put_result
from wordchip.record.kept import FINISHED, KeptRounds
from wordchip.record.round_line import line_of, tries_of
from wordchip.record.seen import Seen
from wordchip.record.stats import Stats
from wordchip.rules.round import DAILY, FRIEND

if False:
    from wordchip.game.game import Game


def record(game: "Game") -> None:
    store, round_ = game.store, game.round
    saved = line_of(round_, game.pack.alphabet)
    if round_.kind != FRIEND:
        Seen(store, saved.series).add(saved.words, saved.result)
    if round_.counted:
        stats = Stats(store, saved.series)
        round_.set_best = round_.won and stats.streak == stats.best_streak
        stats.count(tries_of(saved.result))
    if round_.kind == DAILY:
        calendar = game.calendar
        calendar.note_time()
        if not is_win(get_days(store, saved.series, round_.number, 1)):
            put_result(store, saved.series, round_.number, saved.result, calendar.last_day)
    if round_.deck:
        store.put("deck/" + saved.series, round_.deck)
    round_.is_recorded, round_.deck = True, ""
    game.put_moves()
    KeptRounds(store, FINISHED).add(line_of(round_, game.pack.alphabet))
