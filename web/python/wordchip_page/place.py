"""Which round a tab shows, as the parameters of its address.

A place has `pack`, perhaps `length`, and one of `puzzle`, `day` and `word`. With none of those
three, it is today's daily. All its values are text.
"""

from wordchip.saving.round_record import RoundRecord

from wordchip.rules.dates import format_date, parse_date, whole_number
from wordchip.rules.message import Refusal
from wordchip.rules.round import FRIEND
from wordchip_page.friend_code import code_of, word_of
from wordchip_page.game import TabGame
from wordchip_page.slots import is_dated


def go_to(game: TabGame, place: dict[str, str]) -> None:
    """`game` must be for the place's pack and length. Raises Refusal."""
    if "word" in place:
        game.new_round_for_friend(word_of(place["word"]))
    elif "puzzle" in place:
        game.new_round(whole_number(place["puzzle"]) or 0)
    else:
        game.daily(parse_date(place["day"]) if "day" in place else None)
    if "word" not in place and place.get("length") not in (None, str(game.round.length)):
        raise Refusal("web.bad-link")


def place_in_play(game: TabGame) -> dict[str, str]:
    round_ = game.round
    if round_.kind == FRIEND:
        return {"pack": round_.pack, "word": game.friend_code(round_)}
    return _numbered(round_.pack, round_.length, round_.number, round_.dated)


def place_of(record: RoundRecord) -> dict[str, str]:
    if record.kind == FRIEND:
        return {"pack": record.pack, "word": code_of(record.tiles)}
    return _numbered(record.pack, record.length, record.number, is_dated(record))


def _numbered(pack: str, length: int, number: int, dated: bool) -> dict[str, str]:
    which = {"day": format_date(number)} if dated else {"puzzle": str(number)}
    return {"pack": pack, "length": str(length)} | which
