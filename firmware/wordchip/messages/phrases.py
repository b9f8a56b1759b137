"""Messages that every front end uses."""

from wordchip.pack.reader import Pack
from wordchip.rules.dates import format_date
from wordchip.rules.message import Message
from wordchip.rules.round import DAILY, FRIEND, PRACTICE, Round

if False:
    from wordchip.saving.round_record import RoundRecord


def round_name(round_: "Round | RoundRecord") -> Message:
    if round_.kind == FRIEND:
        return Message("name.friend")
    if round_.kind == DAILY:
        return Message("name.daily", date=format_date(round_.number))
    if round_.kind == PRACTICE:
        return Message("name.practice", date=format_date(round_.number))
    return Message("name.puzzle", number=round_.number)


def pack_description(pack: Pack) -> Message:
    lengths = ", ".join(map(str, sorted(pack.lengths)))
    key = "packs.themed" if pack.is_themed else "packs.lengths"
    return Message(key, title=pack.title, lengths=lengths, count=max(pack.lengths))
