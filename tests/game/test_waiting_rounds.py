"""Leaving a round costs nothing."""

import pytest

from player import Player, make_pack, rows_in


def listed(player):
    return player.say("/rounds").split("\n")[:-1]


@pytest.mark.parametrize("leave", ["/new", "/new game", "/new 3", "/daily 2030-01-01", "/daily"])
def test_the_round_waits_and_the_streak_holds(player, leave):
    player.say("/set date 2030-01-10", "/new 2")
    player.win()
    player.say("/new 1", "fuzzy")
    assert "waits in /rounds" in player.say(leave)
    player.restart(power_cut=True)
    assert listed(player) == [" 1  Puzzle 1, en, 5 letters: 1/6"]
    assert rows_in(player.say("/rounds 1"))[0].startswith("FUZZY")
    player.win()
    assert "Played: 2\nWon: 2 (100%)\nStreak: 2 " in player.say("/stats")


@pytest.mark.parametrize("command", ["/new 1", "/daily 2030-01-05", "/daily", "/new shark"])
def test_the_command_that_began_a_round_goes_back_to_it(player, command):
    begun = rows_in(player.say("/set date 2030-01-10", command, "fuzzy"))
    player.say("/daily 2030-01-02", "about", "/new 2", "about")
    assert rows_in(player.say(command)) == rows_in(player.say(command)) == begun
    assert len(listed(player)) == 2


def test_a_puzzle_on_the_command_line_leaves_the_begun_one_waiting(play_here):
    play_here("fuzzy\n", "--puzzle", 1)
    output = play_here("/rounds\n/stats\n", "--puzzle", 3)
    assert " 1  Puzzle 1, en" in output
    assert "Played: 0" in output


def test_the_twenty_latest_wait_and_the_oldest_goes_uncounted(player):
    for number in range(1, 22):
        assert "oldest" not in player.say(f"/new {number}")
        player.say("blips")
    assert "The oldest unfinished round (Puzzle 1) has gone, uncounted." in player.say("/new 22")
    assert [line.split()[2] for line in listed(player)] == [f"{n}," for n in range(21, 1, -1)]
    assert "Played: 0" in player.say("/stats")
    assert "from 1 to 20" in player.say("/rounds 21")


def test_an_unfinished_daily_outlasts_later_rounds(player):
    player.say("/daily 2030-01-10", "fuzzy")
    for number in range(1, 30):
        player.say(f"/new {number}", "blips")
    assert len(listed(player)) == 21
    assert "Daily 2030-01-10" in listed(player)[-1]


def test_new_goes_back_from_a_daily_but_on_from_a_free_round(player):
    free = rows_in(player.say("/new 1", "about"))
    assert not rows_in(player.say("/new"))
    player.say("/daily 2030-01-10", "fuzzy")
    assert rows_in(player.say("/new")) == free


def test_a_guess_is_not_played_blind_into_a_waiting_round(player):
    player.say("/new 1", "about", "/daily 2030-01-10")
    assert "round that you left" in player.win()
    assert "not played" in player.say("there")
    assert (player.game.round.number, player.game.round.used) == (1, 1)


def test_a_round_of_a_removed_pack_waits_for_it(player):
    player.say("/set pack fr", "/new coeur", "corps", "/set pack en", "/new")
    french = player.packs.pop("fr")
    player.restart()
    assert "fr.wpk is missing" in player.say("/rounds 1")
    player.packs["fr"] = french
    player.restart()
    assert rows_in(player.say("/rounds 1")) == ["CORPS ++=--"]


def test_hard_mode_can_be_eased_at_once_and_the_star_goes(player):
    player.say("/set mode hard", "/new shark", "about")
    assert "must contain A" in player.say("blips")
    assert player.say("/set mode normal").endswith("mode: normal")
    player.restart()
    assert rows_in(player.say("blips"))
    assert "from the next round" in player.say("/set mode hard")
    assert "friend 3/6\n" in player.win()


def test_the_solver_says_when_the_word_has_left_the_pack(tmp_path):
    with Player(tmp_path, {"en": make_pack(tmp_path / "a.wpk", ["shark", "about"])}) as player:
        player.say("/hint")
        player.packs["en"] = make_pack(tmp_path / "b.wpk", ["spark", "abort"])
        player.restart()
        assert "not in this pack" in player.say("/suggest")
        assert "not in this pack" in player.say("/giveup", "/review")


def test_going_back_to_a_round_drops_none_from_a_list_that_is_overfull(player, monkeypatch):
    """A save of release 1.1 can bring more than wait today."""
    with monkeypatch.context() as patch:
        patch.setattr("wordchip.record.kept.MOST_KEPT", 24)
        for number in range(1, 26):
            player.say(f"/new {number}", "blips")
    player.say("/rounds 5", "/rounds 9")
    assert len(listed(player)) == 24
