"""A month of dailies, on each style of control."""

from itertools import combinations

import numpy as np

from wordchip.record.days import put_days
from wordchip.rules.dates import format_date, parse_date


def open_march(rig):
    """Today is the 6th. The 1st was won, the 2nd lost, the 3rd missed, and the 4th begun."""
    put_days(rig.app.game.store, rig.app.game.round.series, parse_date("2030-03-01"), "3x--4")
    for line in ("/daily 2030-03-04", "fuzzy", "/set date 2030-03-06", "/new 1"):
        rig.type(line)
        rig.press(".")
    rig.choose("Calendar")


def in_play(rig):
    round_ = rig.app.game.round
    return round_.kind, format_date(round_.number), round_.used


def test_won_lost_missed_and_begun_differ_in_shape_alone(any_board):
    open_march(any_board)
    page, first = any_board.handheld.page, parse_date("2030-03-01")
    lit = np.array(any_board.picture().convert("L")) > 70
    (left, top), (_, next_week) = page.corner_of(first), page.corner_of(first + 7)
    width = page.corner_of(first + 1)[0] - left
    corners = [page.corner_of(first + day) for day in range(4)]
    days = [lit[y : y + next_week - top, x : x + width] for x, y in corners]
    assert all((one != other).sum() > 45 for one, other in combinations(days, 2))
    assert "Streak 1 won lost unfinished" in any_board.text()


def test_a_begun_day_opens_as_it_was_left_and_a_missed_one_as_practice(any_board):
    open_march(any_board)
    any_board.hand.open_day(parse_date("2030-03-04"))
    assert in_play(any_board) == ("daily", "2030-03-04", 1)
    assert not any_board.handheld.open_pages
    any_board.choose("Calendar")
    any_board.hand.open_day(parse_date("2030-02-27"))
    assert in_play(any_board) == ("practice", "2030-02-27", 0)


def test_a_day_that_is_still_to_come_cannot_be_opened(any_board):
    open_march(any_board)
    any_board.hand.open_day(parse_date("2030-03-09"))
    round_ = any_board.app.game.round
    assert not round_.dated or format_date(round_.number) == "2030-03-06"


def test_it_asks_for_the_date_first(any_board):
    any_board.choose("Calendar")
    any_board.set_numbers(2026, 12, 24)
    any_board.set_numbers(12)
    assert any_board.page_name == "CalendarPage"
    assert "2026-12" in any_board.text()
