"""What the page shows of the player's record. web/game/types.d.ts describes each shape."""

from wordchip.game.game import Game
from wordchip.limits import MAX_PUZZLE, MAX_TRIES
from wordchip.messages.catalogue import Catalogue
from wordchip.messages.phrases import round_name
from wordchip.record.days import get_days, is_open, is_win
from wordchip.record.kept import FINISHED, WAITING, KeptRound, KeptRounds
from wordchip.record.round_line import RoundLine
from wordchip.record.stats import Stats
from wordchip.record.writing import ROUND_KEY
from wordchip.rules.dates import FIRST_YEAR
from wordchip.rules.round import CLASSIC, DAILY, NUMBERED
from wordchip.saving.store import Store
from wordchip_page.place import place_of, place_of_day, place_of_series

_DAYS_OFFERED = 7  # an older daily is still among the unfinished rounds


def stats_view(game: Game) -> dict[str, object]:
    round_, stats = game.round, game.results.stats()
    daily_streak, longest_before = game.calendar.streaks(round_.series)
    return {
        "played": stats.played,
        "percent": stats.percent_won(),
        "streak": stats.streak,
        "bestStreak": stats.best_streak,
        "dailyStreak": daily_streak,
        "bestDailyStreak": max(daily_streak, longest_before),
        "wins": stats.histogram(round_.bars),
        "latest": round_.used if round_.won and round_.counted else 0,
    }


def choices_view(game: Game, catalogue: Catalogue) -> dict[str, object]:
    return {
        "unfinished": [
            {
                "name": catalogue.say(round_name(kept)),
                "kind": kept.kind,
                "place": place_of(saved),
                "used": kept.used,
                "tries": kept.tries,
            }
            for kept, saved in _waiting(game)
            if not _has_left_its_list(game, kept, saved)
        ],
        "newGoesBack": game.results.free_round_waits(),
        "modes": game.options.modes(),
        "firstYear": FIRST_YEAR,
        "mostPuzzles": MAX_PUZZLE,
        "mostTries": MAX_TRIES,
    }


def offers_view(game: Game) -> list[dict[str, object]]:
    """The dailies that are new or unfinished, apart from the one in play."""
    round_, today = game.round, game.clock.today() or 1
    begun = [saved for _, saved in _waiting(game) if saved.kind == DAILY]
    offers: list[dict[str, object]] = []
    if round_.over or (round_.kind, round_.number) != (DAILY, today):
        taken = [saved.series for saved in begun if saved.number == today]
        due = [series for series in _live_streaks(game.store, today) if series not in taken]
        calendar = game.calendar
        is_wanted = not game.pack.in_order or calendar.plays_dailies()
        if is_wanted and round_.series not in due and calendar.daily_waits():
            due.append(round_.series)
        offers += [{"isNew": True, "place": place_of_day(series, today)} for series in due]
    recent = [saved for saved in begun if today - saved.number <= _DAYS_OFFERED]
    return offers + [{"isNew": False, "place": place_of(saved)} for saved in recent]


def places_played(store: Store) -> list[dict[str, str]]:
    """Where a save's latest rounds were played, the most played series first."""
    in_play = "/".join(store.get(ROUND_KEY).split("\t")[1:4])
    series = set(_series_among(store, FINISHED) + _series_among(store, WAITING) + [in_play])
    ranked = sorted([(-Stats(store, each).played, each != in_play, each) for each in series])
    return [place_of_series(each) for _, _, each in ranked if each.count("/") == 2]


def _series_among(store: Store, kept: str) -> list[str]:
    return [entry.rsplit("/", 3)[0] for entry in KeptRounds(store, kept).entries()]


def _waiting(game: Game) -> list[tuple[KeptRound, RoundLine]]:
    rounds = KeptRounds(game.store, WAITING)
    pairs = [(kept, rounds.text_of(kept.name + "/")) for kept in game.dealer.waiting()]
    return [(kept, RoundLine(text)) for kept, text in pairs if text]


def _has_left_its_list(game: Game, kept: KeptRound, saved: RoundLine) -> bool:
    pack, is_numbered = game.pack, (kept.game, kept.kind) == (CLASSIC, NUMBERED)
    if not (is_numbered and kept.pack == game.round.pack and pack.in_order):
        return False
    if kept.length not in pack.lengths:
        return True
    return pack.alphabet.exact_text(pack.puzzle(kept.length, kept.number).letters) != saved.words


def _live_streaks(store: Store, today: int) -> list[str]:
    """The series whose daily was won yesterday, and has no result today."""
    return [
        series
        for series in sorted(set(_series_among(store, FINISHED)))
        if is_win(get_days(store, series, today - 1, 1)) and is_open(store, series, today)
    ]
