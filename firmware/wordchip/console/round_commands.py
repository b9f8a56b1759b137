"""The commands that start a round, go back to one, or use a try."""

from wordchip.messages.phrases import round_name
from wordchip.rules.dates import format_date, parse_date, whole_number
from wordchip.rules.message import Refusal
from wordchip.rules.round import CLASSIC

if False:
    from wordchip.console.text import Text


def new(text: "Text", argument: str) -> None:
    number = whole_number(argument.lstrip("#"))
    if number is not None or not argument:
        text.game.dealer.new_round(number)
    else:
        text.game.dealer.for_friend(argument)


def daily(text: "Text", argument: str) -> list[str]:
    clock = text.game.clock
    knew_date = clock.today() is not None
    text.game.dealer.daily(parse_date(argument) if argument else None)
    today = None if knew_date else clock.today()
    return [text.say("daily.date-taken", date=format_date(today))] if today else []


def rounds(text: "Text", argument: str) -> list[str]:
    dealer, say = text.game.dealer, text.say
    waiting = dealer.waiting()
    if not waiting:
        return [say("rounds.none")]
    if argument:
        place = whole_number(argument) or 0
        if not 1 <= place <= len(waiting):
            raise Refusal("rounds.range", count=len(waiting))
        name = waiting[place - 1].name
        waiting.clear()  # the other round needs the room
        dealer.go_back(name)
        return []
    lines = []
    for place, kept in enumerate(waiting, 1):
        about = [say(round_name(kept)), kept.pack]
        about += [say("rule.letters", count=kept.length)] if kept.length else []
        about += [kept.game] if kept.game != CLASSIC else []
        lines.append(f"{place:2}  {', '.join(about)}: {kept.used}/{kept.tries}")
    return lines + [say("rounds.how")]


def hint(text: "Text", _: str) -> None:
    text.game.helper.hint()


def give_up(text: "Text", _: str) -> None:
    text.game.helper.give_up()
