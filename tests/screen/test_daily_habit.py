"""A new daily is announced, and is one press away."""

from contextlib import contextmanager

import pytest

from wordchip.app import App
from wordchip.rules.dates import format_date, parse_date
from wordchip_tools.simulator import desktop
from wordchip_tools.simulator.handheld import wire_up, with_screen
from wordchip_tools.simulator.rig import ChipClock

HOUR = 60
REQUEST = desktop.Request(settings={"intro": "off"})


@pytest.fixture
def switch_on(tmp_path):
    """A T-Display on one save. With no date, it has been without power."""

    @contextmanager
    def board(date=None, minute=8 * HOUR):
        chip, panel = wire_up(None)
        clock = ChipClock(chip)
        if date:
            clock.set(parse_date(date), minute)
        with (
            desktop.open_game(REQUEST, tmp_path, clock) as game,
            with_screen(App(game, REQUEST.languages(True), len), chip, panel) as rig,
        ):
            rig.app.start()
            rig.wait(50)
            yield rig

    return board


def win(rig):
    rig.type(rig.app.game.round.grid.answer.spelling)
    rig.press("..")


def daily_in_play(rig):
    round_ = rig.app.game.round
    return round_.kind == "daily" and not round_.over and format_date(round_.number)


def test_two_days_running(switch_on):
    with switch_on("2030-01-10", 18 * HOUR + 30) as rig:
        assert "New daily!" in rig.text()
        rig.press("r")
        win(rig)
        assert "Daily streak 1 Next in 5h 30m" in rig.text()
        rig.wait(100_000)
        assert "Next in 5h 29m" in rig.text()
    with switch_on("2030-01-10", 20 * HOUR) as rig:
        assert "Won in 1!" in rig.text()
    with switch_on("2030-01-11") as rig:
        assert "New daily! English Streak: 1 day" in rig.text()
        rig.press("r")
        assert daily_in_play(rig) == "2030-01-11"
        win(rig)
        assert "Daily streak 2" in rig.text()


def test_at_midnight_a_press_that_was_meant_for_the_grid_is_not_taken(switch_on):
    with switch_on("2030-01-10", 24 * HOUR - 1) as rig:
        rig.press("l")
        rig.guess("about")
        while "New daily!" not in rig.text():
            assert rig.chip.now < 90_000
            rig.wait(100)
        rig.press("r")
        assert not daily_in_play(rig)
        rig.press(".r")
        assert daily_in_play(rig) == "2030-01-11"
        assert len(rig.app.game.dealer.waiting()) == 1


def test_a_daily_that_was_put_off_is_not_announced_again_that_day(switch_on):
    with switch_on("2030-01-10") as rig:
        rig.press("l")
    for date, announced in (("2030-01-10", False), ("2030-01-11", True)):
        with switch_on(date) as rig:
            assert ("New daily!" in rig.text()) == announced


def test_after_a_power_loss_the_next_day_takes_one_press(switch_on):
    with switch_on("2030-01-10", 7 * HOUR) as rig:
        rig.press("r")
        win(rig)
    with switch_on() as rig:
        assert "Today's date" in rig.text()
        assert "2030-01-11 Fri 2030-01-10 Thu" in rig.text()
        rig.press("r")
        assert daily_in_play(rig) == "2030-01-11"
        assert rig.app.game.clock.now()[1] == 7 * HOUR


def test_a_player_of_free_games_is_not_asked_for_the_date(switch_on):
    with switch_on() as rig:
        rig.type("/set date 2030-01-10")
    with switch_on() as rig:
        assert "Pick" in rig.text()


def test_on_the_console_a_guess_after_yesterdays_daily_plays_todays(player):
    assert "new daily" in player.say("/set date 2030-01-10 23:00")
    player.say("/daily")
    assert "Daily streak: 1. The next daily comes in 01:00." in player.win()
    player.pass_minutes(61)
    assert "There is a new daily puzzle" in player.send(b"")
    assert "There is a new daily puzzle" in player.restart()
    assert "Daily 2030-01-11" in player.say("fuzzy")
