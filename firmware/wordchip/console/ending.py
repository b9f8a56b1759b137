"""What the console says of a finished round."""

from wordchip.messages.share import share_lines
from wordchip.rules.dates import format_time
from wordchip.rules.message import Refusal

if False:
    from wordchip.console.text import Text


def result(text: "Text") -> list[str]:
    game, say = text.game, text.say
    round_, results = game.round, game.results
    words = [answer.spelling for answer in round_.solutions]
    key = "end." + round_.outcome + ("" if len(words) == 1 else "-several")
    lines = ["", say(key, count=round_.used, word=", ".join(words))]
    for word, meaning in zip(words, results.meanings()):
        if meaning:
            lines.append(
                say("end.meaning", text=meaning if len(words) == 1 else f"{word}: {meaning}")
            )
    lines += [""] + share(text, "") + [""]
    standing = results.standing()
    if standing and standing.is_of_days:
        minutes = game.calendar.minutes_to_next_daily()
        key = "end.daily-streak" if minutes is None else "end.daily"
        lines.append(say(key, streak=standing.streak, wait=format_time(minutes or 0)))
        if round_.won and standing.is_milestone:
            lines.append(say("result.milestone", count=standing.streak))
        if standing.is_best:
            lines.append(say("result.best"))
    return lines + [say("end.go-back" if results.free_round_waits() else "end.go-on")]


def share(text: "Text", _: str) -> list[str]:
    if not text.game.round.over:
        raise Refusal("share.too-soon")
    return share_lines(text.game, text.catalogue)
