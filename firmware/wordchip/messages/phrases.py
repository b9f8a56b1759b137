"""Messages that every front end uses."""

from wordchip.rules.dates import format_date
from wordchip.rules.message import Message
from wordchip.rules.round import DAILY, FRIEND, PRACTICE

if False:
    from wordchip.record.kept import KeptRound
    from wordchip.rules.round import Round


def round_name(round_: "Round | KeptRound") -> Message:
    if round_.kind == FRIEND:
        return Message("name.friend")
    if round_.kind == DAILY:
        return Message("name.daily", date=format_date(round_.number))
    if round_.kind == PRACTICE:
        return Message("name.practice", date=format_date(round_.number))
    return Message("name.puzzle", number=round_.number)


def in_direction(signs: str, right_to_left: bool) -> str:
    """Signs have no direction of their own. Unseen marks make them follow a right-to-left word."""
    return f"\u200f{signs}\u200f" if right_to_left else signs
