"""The page's Python, without a browser."""

import pytest

from web.game.page_play import answer_to
from web.game.tabs import Browser
from wordchip.rules.dates import day_number
from wordchip_tools.resources import find_pack

TODAY = day_number(2030, 1, 2)


@pytest.fixture
def phone(tmp_path):
    return Browser(tmp_path, {name: find_pack(name) for name in ("en", "ru")})


def test_a_tab_that_catches_up_stores_nothing_and_keeps_the_others_moves(phone):
    one, other = phone.open(puzzle="7"), phone.open("ru")
    one.guess("about")
    other.guess("книга")
    stored = phone.save
    assert (one.guesses, other.guesses) == (["ABOUT"], ["КНИГА"])
    assert phone.save == stored
    one.guess(answer_to(7))
    assert phone.open("ru").guesses == ["КНИГА"]
    assert phone.open(puzzle="7").ask("stats")["played"] == 1


def test_rounds_that_were_left_are_listed_and_can_be_gone_back_to(phone):
    tab = phone.open()
    tab.guess("about")
    tab.ask("open", {"pack": "en", "game": "two", **tab.ask("view")["place"]})
    tab.ask("open", tab.ask("friend_link", "shark, whale")["place"])
    tab.guess("whale")
    tab.ask("random_round")
    friends, daily = tab.ask("choices")["unfinished"]
    assert phone.open(**daily["place"]).guesses == ["ABOUT"]
    assert [grid["found"] for grid in phone.open(**friends["place"]).view["grids"]] == [False, True]


def test_tomorrows_daily_counts_for_its_day_once(phone):
    phone.open(day="2030-01-03").guess(answer_to(TODAY + 1))
    phone.time[2] = 3
    tab = phone.open()
    stats = tab.ask("stats")
    assert (tab.view["state"], stats["played"], stats["dailyStreak"]) == ("won", 1, 1)
