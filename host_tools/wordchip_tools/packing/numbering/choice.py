"""Gives a pack its puzzle numbers, and tells the maker which of them changed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordchip.limits import THEME
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.contents import Contents
from wordchip_tools.packing.numbering.earlier import (
    first_schedule,
    replayed,
    schedules_in,
    spelling_key,
)
from wordchip_tools.packing.numbering.schedule import Schedule, last_kept
from wordchip_tools.packing.recipe import Recipe
from wordchip_tools.wording import counted

_MUCH_THE_SAME = 0.5  # the share of the shorter list that is also in the longer
_EXAMPLES = 5


class Numbered(NamedTuple):
    contents: Contents  # with the schedules that a board cannot work out
    lines: list[str]  # for the report
    displaces_another: bool  # the output holds a pack that is no earlier build of this one


def numbered(contents: Contents, recipe: Recipe, output: Path, today: date) -> Numbered:
    words = {
        length: {spelling_key(each.letters, contents.letters): each.letters for each in answers}
        for length, answers in contents.answers.items()
    }
    earlier, lines = _earlier(recipe, output, words)
    displaces_another = bool(lines) and not earlier
    schedules = {}
    for length, by_key in words.items():
        if not (contents.in_order or recipe.edits or length in earlier):
            continue
        usual = first_schedule(set(by_key), contents.letters)
        if contents.in_order:
            listed = contents.schedules[length].cycle
            schedule = Schedule([], [spelling_key(word, contents.letters) for word in listed])
        elif length in earlier:
            schedule = earlier[length].edited(by_key, today)
        else:
            schedule = replayed(contents, length, recipe.edits)
        if length in earlier:
            last = len(schedule.cycle) if contents.in_order else last_kept(today)
            title = "Theme" if length == THEME else f"{length} letters"
            lines += [f"  {title}: {line}" for line in _changes(earlier[length], schedule, last)]
        if contents.in_order or schedule != usual:
            schedules[length] = Schedule(
                [by_key[key] for key in schedule.opening], [by_key[key] for key in schedule.cycle]
            )
    return Numbered(replace(contents, schedules=schedules), lines, displaces_another)


def _earlier(
    recipe: Recipe, output: Path, words: Mapping[int, Mapping[bytes, bytes]]
) -> tuple[dict[int, Schedule], list[str]]:
    """The schedules to go on from, and the report's line about them."""
    path = recipe.after or output
    if recipe.renumber or not (recipe.after or (output.is_file() and output.stat().st_size)):
        return {}, []
    try:
        earlier = {n: each for n, each in schedules_in(path).items() if n in words}
    except ToolError as error:
        if recipe.after:
            raise
        return {}, [f"Puzzle numbers start afresh, as the earlier pack is unreadable: {error}"]
    before = {word for schedule in earlier.values() for word in schedule.cycle}
    now = {word for length in earlier for word in words[length]}
    shared = len(before & now)
    if recipe.after and not shared:
        raise ToolError(
            f"{path} has none of this pack's answers, so it has no puzzle numbers to keep. "
            "Give --after an earlier build of this list."
        )
    if not recipe.after and (not shared or shared < _MUCH_THE_SAME * min(len(before), len(now))):
        return {}, [f"Puzzle numbers start afresh, as {path} had mostly other answers."]
    if recipe.in_order:
        return earlier, [f"Puzzle numbers follow the file. Since {path} was built:"]
    return earlier, [f"Puzzle numbers are kept from {path}; --renumber starts afresh:"]


def _changes(before: Schedule, after: Schedule, last: int) -> Iterator[str]:
    moved: dict[tuple[bytes, bytes], int] = {}
    count = 0
    for number in range(1, max(last, len(before.listed)) + 1):
        if before.word(number) != after.word(number):
            moved.setdefault((before.word(number), after.word(number)), number)
            count += 1
    checked = f"puzzles 1 to {max(last, len(before.listed))}"
    yield f"{count:,} of {checked} changed" if count else f"{checked} keep their words"
    for (old, new), number in list(moved.items())[:_EXAMPLES]:
        yield f"puzzle {number} was {_text(old)}, and is {_text(new)}"
    if len(moved) > _EXAMPLES:
        yield f"and so on for {counted(len(moved) - _EXAMPLES, 'more word')}"
    known = {*before.cycle, *(new for _, new in moved)}
    if later := [(n, word) for word, n in after.first_numbers().items() if word not in known]:
        number, word = later[0]
        yield (
            f"{counted(len(later), 'new answer')}, such as {_text(word)}, will come in random "
            f"play at once, and in turn from puzzle {number}"
        )


def _text(key: bytes) -> str:
    return key.decode().replace("\0", "")
