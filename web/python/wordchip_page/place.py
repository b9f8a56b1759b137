"""Which round a tab shows, as the parameters of its address.

A place has `pack`, perhaps `length` and `game`, and one of `puzzle`, `day` and `word`. With none
of those three, it is today's daily, or a list's next word. All its values are text.
"""

from wordchip.game.game import Game
from wordchip.game.series import Series
from wordchip.game.settings import AUTO
from wordchip.record.round_line import RoundLine, line_of
from wordchip.rules.dates import format_date, parse_date, whole_number
from wordchip.rules.message import Refusal
from wordchip.rules.round import CLASSIC, DAILY, FRIEND, PRACTICE
from wordchip_page.friend_code import code_of, word_of
from wordchip_page.word_list import list_of


def rules_at(place: dict[str, str]) -> dict[str, str]:
    """The settings that a place decides, whatever a save has set."""
    usual = {"pack": "", "length": AUTO, "game": CLASSIC}
    return {name: place.get(name, value) for name, value in usual.items()}


def go_to(game: Game, place: dict[str, str]) -> None:
    """`game` must have the place's rules. Raises Refusal."""
    series = Series(game)
    is_offered = place.get("length") in (None, str(series.length)) or "word" in place
    if not is_offered or place.get("game", CLASSIC) != series.game:
        raise Refusal("web.bad-link")
    if "word" in place:
        game.dealer.for_friend(word_of(place["word"]), is_link=True)
    elif "puzzle" not in place and "day" in place:
        game.dealer.daily(parse_date(place["day"]))
    elif words := list_of(game):
        words.open(whole_number(place.get("puzzle", "")))
    elif "puzzle" in place:
        game.dealer.new_round(whole_number(place["puzzle"]) or 0, shows_result=True)
    else:
        game.dealer.daily()


def place_in_play(game: Game) -> dict[str, str]:
    return place_of(line_of(game.round, game.pack.alphabet))


def place_of(saved: RoundLine) -> dict[str, str]:
    place = place_of_series(saved.series)
    if saved.kind == FRIEND:
        del place["length"]  # its words have their own
        return place | {"word": code_of(" ".join(saved.tiles))}
    if saved.kind in (DAILY, PRACTICE):
        return place_of_day(saved.series, saved.number)
    return place | {"puzzle": str(saved.number)}


def place_of_day(series: str, day: int) -> dict[str, str]:
    return place_of_series(series) | {"day": format_date(day)}


def place_of_series(series: str) -> dict[str, str]:
    pack, length, game = series.split("/")
    return {"pack": pack, "length": length} | ({} if game == CLASSIC else {"game": game})
