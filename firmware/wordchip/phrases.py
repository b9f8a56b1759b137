"""Wording that both front ends use."""

from wordchip.rules.dates import format_date
from wordchip.rules.round import DAILY, FRIEND, PRACTICE, Round


def round_name(round_: Round) -> str:
    if round_.kind == FRIEND:
        return "A friend's word"
    if round_.kind == DAILY:
        return f"Daily {format_date(round_.number)}"
    if round_.kind == PRACTICE:
        return f"Practice {format_date(round_.number)}"
    return f"Puzzle {round_.number}"


def outcome(round_: Round) -> str:
    if round_.won:
        return f"Won in {len(round_.rows)}!"
    return "You gave up." if round_.given_up else "Not found."


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


NO_ANSWER_FITS = "No answer in this pack fits the marks."
