"""The page's Python, without a browser."""

import pytest

from web.game.page_play import SAVE_OF_1_1, answer_to
from web.game.tabs import Browser
from wordchip.rules.dates import day_number
from wordchip.rules.message import Refusal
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


def offers(tab):
    return [(o["isNew"], o["place"]["pack"], o["place"]["day"]) for o in tab.view["offers"]]


def test_any_round_offers_a_new_daily_and_an_unfinished_one(phone):
    phone.open("ru").guess(answer_to(TODAY, "ru"))
    daily = phone.open()
    daily.guess("about")
    assert offers(daily) == []
    numbered = phone.open(puzzle="7")
    assert offers(numbered) == [(False, "en", "2030-01-02")]
    phone.time[2] = 3
    yesterdays = (False, "en", "2030-01-02")
    assert offers(numbered) == [(True, "ru", "2030-01-03"), (True, "en", "2030-01-03"), yesterdays]
    assert offers(phone.open()) == [yesterdays]


def test_the_result_marks_a_milestone_and_a_new_best(phone):
    tab, marked = phone.open(), []
    for day in range(7):
        phone.time[2] = 2 + day
        tab.ask("open", {"pack": "en"})
        tab.guess(answer_to(TODAY + day))
        result = tab.view["result"]
        marked.append((result["streak"], result["isBest"], result["isMilestone"]))
    assert marked[:2] + marked[-1:] == [(1, False, False), (2, True, False), (7, True, True)]


@pytest.mark.parametrize(
    "place",
    [
        *({"puzzle": text} for text in ("0", "x", "-1", "9" * 600)),
        *({"day": text} for text in ("31.02.", "2030-02-30", "1999-01-01")),
        *({"word": text} for text in ("!", "w", "ws9Xgwm-J5", "7XLqXtNg5V", "яя")),
        {"length": "99"},
        {"game": "chess"},
        {"game": "two", "word": "7XLqXtNg5V8w"},
    ],
    ids=lambda place: str(place)[:40],
)
def test_a_bad_link_says_so_and_opens_the_daily(phone, place):
    tab = phone.open(**place)
    assert tab.view["place"] == {"pack": "en", "length": "5", "day": "2030-01-02"}
    assert tab.notices == ["That link leads to no puzzle on this site. Here is today's."]


def test_a_letter_of_another_alphabet_is_refused_and_leaves_the_row_as_it_was(phone):
    tab = phone.open(puzzle="7")
    tab.ask("type", "a")
    with pytest.raises(Refusal, match="ж"):
        tab.ask("type", "ж")
    tab.guess("bouts and more")
    assert tab.guesses == ["ABOUT"]


def test_the_save_of_release_1_1_opens_whole(phone):
    phone.save = SAVE_OF_1_1.read_text("utf-8")
    tab = phone.open("ru")
    stats = tab.ask("stats")
    assert (stats["played"], stats["dailyStreak"], stats["wins"][:2]) == (3, 3, [2, 1])
    assert tab.view["settings"]["mode"] == "hard"
    assert [round_["place"] for round_ in tab.ask("choices")["unfinished"]] == [
        {"pack": "en", "word": "7XLqXtNg5V8w"},
        *({"pack": "en", "length": "5", "puzzle": str(number)} for number in range(122, 100, -1)),
        {"pack": "en", "length": "5", "day": "2030-01-01"},
    ]
    assert phone.open(puzzle="7").guesses == ["ABOUT", "CAGEY"]
    assert phone.open(word="7XLqXtNg5V8w").guesses == ["WHALE"]
    assert tab.notices == []
