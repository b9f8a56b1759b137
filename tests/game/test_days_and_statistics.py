import random
import re

import pytest

from player import rows_in
from wordchip.record.days import put_days
from wordchip.record.streaks import streaks
from wordchip.saving.store import Store


def win_daily(player, date):
    player.say(f"/set date {date}", "/daily")
    player.win()


def daily_streaks(player):
    return next(line for line in player.say("/stats").split("\n") if line.startswith("Daily"))


def test_the_board_asks_for_a_date_that_it_does_not_know(player):
    assert "today's date?" in player.say("/daily")
    assert "YYYY-MM-DD" in player.say("28.3.2022")
    assert player.say("2022-03-28 00:30").startswith("date: 2022-03-28 00:30\n\nDaily 2022-03-28")
    assert "en 2022-03-28 1/6" in player.win()
    player.restart(power_cut=True)
    assert "today's date?" in player.say("/daily")


@pytest.mark.parametrize("reply", ["today", "March 28"])
def test_a_word_in_reply_to_the_date_question_is_no_guess(player, reply):
    player.say("/new 1", "/daily")
    assert player.say(reply) == "Write the date as YYYY-MM-DD."
    assert player.game.round.used == 0
    player.say("today")
    assert player.game.round.used == 1


def test_an_earlier_day_is_not_taken_for_today_after_a_power_cut(player):
    win_daily(player, "2030-01-10")
    player.restart(power_cut=True)
    assert "does not know today's date" in player.say("/daily 2029-06-01")
    assert player.game.round.kind == "practice"
    assert player.say("/daily 2030-01-11").startswith("Daily")


def test_a_date_that_is_taken_for_today_is_said_to_be(player):
    win_daily(player, "2030-01-10")
    player.restart(power_cut=True)
    assert "for today" not in player.say("/daily 2030-01-09")
    reply = player.say("/daily 2030-01-10")
    assert "The board takes 2030-01-10 for today. If that is wrong, /set date corrects it." in reply
    assert "for today" not in player.say("/daily 2030-01-11")


def test_practice_counts_once_its_day_turns_out_to_be_today(player):
    player.say("/set date 2030-01-10", "/daily 2030-01-12", "fuzzy", "/set date 2030-01-12")
    assert player.say("/daily").startswith("Daily 2030-01-12, English: 5 letters, 6 tries.\nFUZZY")
    player.win()
    assert daily_streaks(player) == "Daily streak: 1 (best 1)"


def test_an_unplayed_daily_moves_on(player):
    player.say("/set date 2030-01-10", "/daily", "/set date 2030-01-11")
    assert "Daily 2030-01-11" in player.restart()
    assert "Daily 2030-01-20" in player.say("/set date 2030-01-20")


@pytest.mark.parametrize("ending", ["win", "loss"])
def test_a_day_played_under_a_mistyped_date_blocks_and_breaks_nothing(player, ending):
    for day in (5, 6, 7):
        win_daily(player, f"2030-01-0{day}")
    player.say("/set date 2030-01-18", "/daily")
    player.say(player.answer if ending == "win" else "/giveup")
    win_daily(player, "2030-01-08")
    assert daily_streaks(player) == "Daily streak: 4 (best 4)"
    for day in range(9, 18):
        win_daily(player, f"2030-01-{day:02}")
    player.say("/set date 2030-01-18", "/daily")
    if ending == "loss":
        assert daily_streaks(player) == "Daily streak: 13 (best 13)"
        player.win()
    assert daily_streaks(player) == "Daily streak: 14 (best 14)"


def test_a_date_mistyped_into_the_past_costs_nothing(player):
    for day in (5, 6, 7):
        win_daily(player, f"2030-01-0{day}")
    player.say("/set date 2029-01-08", "/daily", "/giveup")
    win_daily(player, "2030-01-08")
    assert daily_streaks(player) == "Daily streak: 4 (best 4)"


def test_a_flight_west_keeps_both_dailies(player):
    late = rows_in(player.say("/set date 2030-01-11 00:30", "/daily", "fuzzy"))
    early = rows_in(player.say("/set date 2030-01-10 20:00", "/daily", "about"))
    assert rows_in(player.say("/set date 2030-01-11 08:00", "/daily")) == late
    player.win()
    assert rows_in(player.say("/daily 2030-01-10")) == early
    player.win()
    assert daily_streaks(player) == "Daily streak: 2 (best 2)"
    player.say("/set date 2030-01-10")
    assert daily_streaks(player) == "Daily streak: 2 (best 2)"


@pytest.mark.parametrize(("ending", "streak"), [(None, 3), ("/giveup", 1)])
def test_a_daily_under_way_at_midnight_holds_the_streak_until_it_ends(player, ending, streak):
    win_daily(player, "2030-01-09")
    player.say("/set date 2030-01-10 23:59", "/daily", "fuzzy")
    player.pass_minutes(2)
    assert daily_streaks(player) == "Daily streak: 1 (best 1)"
    player.say("/daily")
    assert "Daily streak: 2." in player.win()
    player.say("/daily 2030-01-10")
    assert f"Daily streak: {streak}." in player.say(ending or player.answer)


@pytest.mark.parametrize("ending", [None, "/giveup"])
def test_tomorrows_daily_counts_for_its_day_and_only_once(player, ending):
    assert player.say("/set date 2030-01-10", "/daily 2030-01-11").startswith("Daily 2030-01-11")
    player.say(ending or player.answer)
    assert "The word was" in player.say("/new", "/set date 2030-01-11", "/daily")
    assert player.game.results.stats().played == 1


def test_milestones_and_a_new_best_are_marked(player):
    results = []
    for day in (1, 2, 3, 5, 6, 7, 8, 9, 10, 11):
        player.say(f"/set date 2030-01-{day:02}", "/daily")
        results.append(player.win())
    assert ["A new best!" in result for result in results] == [0, 1, 1, 0, 0, 0, 1, 1, 1, 1]
    assert [at for at, result in enumerate(results) if "7-day streak!" in result] == [9]


def test_the_calendar_tells_each_day_apart_without_colour(player):
    win_daily(player, "2030-01-31")
    win_daily(player, "2030-02-01")
    player.say("/set date 2030-02-02", "/daily", "/giveup", "/set date 2030-02-04", "/daily")
    lines = player.say("fuzzy", "/set date 2030-02-06", "/calendar").split("\n")
    assert lines[:4] == [
        "Dailies of 2030-02: en, 5 letters",
        "Mon  Tue  Wed  Thu  Fri  Sat  Sun",
        "                     1+   2x   3.",
        " 4?   5.   6    7    8    9   10",
    ]
    assert "30.  31+" in player.say("/calendar 2030-01")
    assert "YYYY-MM" in player.say("/calendar 2030-13")


def test_the_calendar_asks_for_a_date_that_the_board_never_knew(player):
    assert "today's date?" in player.say("/calendar")
    assert "Dailies of 2030-02" in player.say("2030-02-06")


@pytest.mark.parametrize("seed", range(20))
def test_streaks_agree_with_counting_day_by_day(tmp_path, seed):
    chance, store = random.Random(seed), Store(str(tmp_path))
    cells = chance.choices("3x-", (chance.choice([5, 900]), 1, 1), k=chance.randrange(1, 1000))
    first = chance.randrange(1, 700)
    put_days(store, "en/5/classic", first, "".join(cells))
    runs = [len(run) for run in re.split("[x-]", "".join(cells))]
    today = first + len(cells)
    assert streaks(store, "en/5/classic", today, []) == (runs[-1], max(runs[:-1], default=0))


def test_the_solvers_mark_stays_on_a_daily(player):
    player.say("/daily 2030-01-10", "/suggest", "/daily")
    player.restart()
    assert "🤖" in player.win()


def test_the_date_runs_on_through_a_restart(player):
    player.say("/set date 2030-12-31 23:50")
    player.pass_minutes(15)
    player.restart()
    assert player.say("/set date").startswith("date: 2031-01-01 00:05")


def test_the_daily_is_the_puzzle_of_its_days_number(player):
    player.say("/daily 2023-01-01")
    daily = player.answer
    player.say("/new 366")
    assert player.answer == daily


def test_a_round_won_after_midnight_counts_for_its_own_day(player):
    player.say("/set date 2030-01-10 23:59", "/daily", "fuzzy")
    player.pass_minutes(2)
    player.win()
    assert player.say("/daily") == "Daily 2030-01-11, English: 5 letters, 6 tries."
    player.win()
    assert daily_streaks(player) == "Daily streak: 2 (best 2)"


def test_a_missed_day_ends_the_streak(player):
    for day in (10, 11, 12):
        win_daily(player, f"2030-01-{day}")
    assert daily_streaks(player) == "Daily streak: 3 (best 3)"
    player.say("/set date 2030-01-14")
    assert daily_streaks(player) == "Daily streak: 0 (best 3)"
    win_daily(player, "2030-01-14")
    assert daily_streaks(player) == "Daily streak: 1 (best 3)"


def test_a_day_is_not_counted_twice(player):
    win_daily(player, "2030-01-10")
    assert "Won in 1!" in player.say("/new", "/daily")
    player.say("/set date 2030-01-11", "/daily", "/giveup")
    for number in range(1, 40):  # which leaves its result alone
        player.say(f"/new {number}", "/giveup")
    assert "You gave up" in player.say("/daily")
    assert daily_streaks(player) == "Daily streak: 0 (best 1)"


@pytest.mark.parametrize("other_day", ["2030-01-02", "2030-01-12"])
def test_other_days_leave_the_statistics_alone(player, other_day):
    win_daily(player, "2030-01-10")
    before = player.say("/stats")
    assert "not counted" in player.say(f"/daily {other_day}")
    assert player.say("/giveup", "/stats") == before


def test_wins_and_losses(player):
    for number, misses in enumerate((0, 2, 2), 1):
        player.say(f"/new {number}", *["fuzzy", "vivid"][:misses])
        player.win()
    player.say("/new", "/giveup", "/new", "/new", "fuzzy", "/new")
    player.win()
    player.say("/new shark", "/giveup")
    lines = player.say("/stats").split("\n")
    assert lines[1:4] == ["Played: 5", "Won: 4 (80%)", "Streak: 1 (best 3)"]
    assert [line.split()[-1] for line in lines[5:]] == ["2", "0", "2", "0", "0", "0"]


def test_each_pack_and_length_has_its_own_statistics(player):
    player.win()
    assert "Played: 0" in player.say("/set length 6", "/new", "/stats")
    assert "Played: 0" in player.say("/set pack fr", "/new", "/stats")
    assert "Played: 1" in player.say("/set pack en", "/set length 5", "/stats")
