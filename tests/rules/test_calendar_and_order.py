import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordchip.rules.dates import date_of, day_number, parse_date, parse_time
from wordchip.rules.message import Refusal
from wordchip.rules.puzzles import SEED_BITS, answer_index, shuffled
from wordchip_tools.messages.languages import in_english


def test_every_day_agrees_with_the_calendar():
    day, number = datetime.date(2022, 1, 1), 1
    while day.year < 2100:
        assert day_number(day.year, day.month, day.day) == number
        assert date_of(number) == (day.year, day.month, day.day)
        day, number = day + datetime.timedelta(1), number + 1


@pytest.mark.parametrize(
    "text",
    ["2021-12-31", "2100-01-01", "2023-02-29", "2024-13-01", "2024-1", "2024-+1-1", "٢٠٢٤-1-1", ""],
)
def test_what_is_no_date_is_refused(text):
    with pytest.raises(Refusal) as raised:
        parse_date(text)
    assert "YYYY-MM-DD" in in_english(raised.value.message)


@pytest.mark.parametrize("text", ["24:00", "12:60", "12", "-1:00", "1:2:3"])
def test_what_is_no_time_is_refused(text):
    with pytest.raises(Refusal) as raised:
        parse_time(text)
    assert "HH:MM" in in_english(raised.value.message)


@given(st.integers(1, 600), st.integers(0, 2**SEED_BITS - 1))
def test_nothing_repeats_until_all_has_been_used(count, seed):
    order = [shuffled(position, count, seed) for position in range(2 * count)]
    assert sorted(order[:count]) == list(range(count))
    assert order[count:] == order[:count]


def test_the_order_does_not_follow_the_alphabet():
    order = [answer_index(number, 2000) for number in range(1, 2001)]
    rises = sum(order[i] < order[i + 1] for i in range(1999))
    neighbours = sum(abs(order[i] - order[i + 1]) < 10 for i in range(1999))
    assert 900 < rises < 1100
    assert neighbours < 40  # chance gives 18
