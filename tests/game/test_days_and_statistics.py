import pytest

from player import Player, make_pack, rows_in


def win_daily(player, date):
    player.say(f"/set date {date}", "/daily")
    player.win()


def daily_streaks(player):
    return next(line for line in player.say("/stats").split("\n") if line.startswith("Daily"))


def test_the_board_asks_for_a_date_that_it_does_not_know(player):
    assert "today's date?" in player.say("/daily")
    assert "YYYY-MM-DD" in player.say("28.3.2022")
    assert player.say("2022-03-28 00:30").startswith("date: 2022-03-28 00:30\n\nDaily 2022-03-28")
    assert "#87 " in player.win()
    player.restart(power_cut=True)
    assert "today's date?" in player.say("/daily")


def test_an_earlier_day_is_not_taken_for_today_after_a_power_cut(player):
    win_daily(player, "2030-01-10")
    player.restart(power_cut=True)
    assert player.say("/daily 2029-06-01").startswith("Practice")
    assert player.say("/daily 2030-01-11").startswith("Daily")


def test_practice_counts_once_its_day_turns_out_to_be_today(player):
    player.say("/set date 2030-01-10", "/daily 2030-01-11", "fuzzy", "/set date 2030-01-11")
    assert player.say("/daily").startswith("Daily 2030-01-11, English: 5 letters, 6 tries.\nFUZZY")
    player.win()
    assert daily_streaks(player) == "Daily streak: 1 (best 1)"


def test_an_unplayed_daily_moves_on_and_a_begun_one_is_lost(player):
    player.say("/set date 2030-01-10", "/daily", "/set date 2030-01-11")
    assert "Daily 2030-01-11" in player.restart()
    assert "loss" not in player.say("fuzzy", "/set date 2030-01-10", "/daily")
    assert "counts as a loss" in player.say("fuzzy", "/set date 2030-01-11", "/daily")


def test_the_solvers_mark_stays_on_a_daily(player):
    player.say("/daily 2030-01-10", "/suggest", "/daily")
    player.restart()
    assert "🤖" in player.win()


def test_a_guess_is_not_played_blind_into_a_waiting_round(player):
    player.say("/new 1", "about", "/daily 2030-01-10")
    assert "round that you left" in player.win()
    assert "not played" in player.say("there")
    assert (player.game.round.number, len(player.game.round.grid.rows)) == (1, 1)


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
    win_daily(player, "2030-01-11")
    win_daily(player, "2030-01-10")
    assert "so this is practice" in player.say("/new", "/daily")
    assert player.game.results.stats().played == 2
    assert daily_streaks(player) == "Daily streak: 2 (best 2)"


@pytest.mark.parametrize("other_day", ["2030-01-02", "2030-01-11"])
def test_other_days_leave_the_statistics_alone(player, other_day):
    win_daily(player, "2030-01-10")
    before = player.say("/stats")
    assert "not counted" in player.say(f"/daily {other_day}")
    assert player.say("/giveup", "/stats") == before


def test_the_daily_and_the_free_round_wait_for_each_other(player):
    free = rows_in(player.say("/new 1", "about"))
    daily = rows_in(player.say("/daily 2030-01-10", "fuzzy"))
    player.restart()
    assert rows_in(player.say("/new")) == free
    assert rows_in(player.say("/daily")) == daily
    assert player.game.results.stats().played == 0


def test_wins_and_losses(player):
    for misses in (0, 2, 2):
        player.say("/new 1", *["fuzzy"] * misses)
        player.win()
    player.say("/new", "/giveup", "/new", "/new", "fuzzy")
    assert "counts as a loss" in player.say("/new")
    player.win()
    player.say("/new shark", "/giveup")
    lines = player.say("/stats").split("\n")
    assert lines[1:4] == ["Played: 6", "Won: 4 (67%)", "Streak: 1 (best 3)"]
    assert [line.split()[-1] for line in lines[5:]] == ["2", "0", "2", "0", "0", "0"]


def test_each_pack_and_length_has_its_own_statistics(player):
    player.win()
    assert "Played: 0" in player.say("/set length 6", "/new", "/stats")
    assert "Played: 0" in player.say("/set pack fr", "/new", "/stats")
    assert "Played: 1" in player.say("/set pack en", "/set length 5", "/stats")


def test_random_play_repeats_no_word_across_restarts(tmp_path):
    words = ["ABOUT", "BLIPS", "THERE", "CHARS", "SHARE", "SHARK", "QUIPS"]
    with Player(
        tmp_path, {"en": make_pack(tmp_path / "en.wpk", " ".join(words).lower())}
    ) as player:
        dealt = []
        for _ in words:
            dealt.append(player.answer)
            player.say("/giveup", "/new")
            player.restart()
    assert sorted(dealt) == sorted(words)
