"""Slips that cost a try or a round, unless `careful` is on."""

import pytest

from player import rows_in


@pytest.fixture
def careful(player):
    player.say("/set careful on", "/new shark")
    return player


@pytest.mark.parametrize("line", ["planet", "abo"])
def test_a_line_of_the_wrong_length_is_refused_and_does_not_spoil_the_next(careful, line):
    assert careful.say(line) == "A guess has 5 letters."
    assert careful.say("about") == "ABOUT\n=----"


def test_a_repeated_guess_is_refused(careful):
    assert careful.say("about", "About") == "You have tried ABOUT already."
    assert len(careful.game.round.grid.rows) == 1


def test_a_letter_from_another_keyboard_is_named(careful):
    careful.say("/set pack ru", "/new книга")
    assert "Русский has no letter c." in careful.say("cлово")
    assert rows_in(careful.say("слово")) == ["СЛОВО -----"]


@pytest.mark.parametrize("typed", ["e\u0301cole", "«école»", "é-c-o-l-e !", "ÉCOLE"])
def test_accents_and_signs_are_no_stray_letters(careful, typed):
    careful.say("/set pack fr", "/new coeur")
    assert rows_in(careful.say(typed)) == ["ECOLE ===--"]


def test_letters_past_the_end_are_echoed_and_can_be_taken_back(careful):
    assert careful.type("planet").endswith("PLANET")
    assert rows_in(careful.type("\b\n")) == ["PLANE --+--"]


def test_a_begun_round_is_dropped_only_when_the_command_is_repeated(player):
    player.say("/set careful on", "/new 1", "fuzzy")
    assert "/new would drop it, as a loss" in player.say("/set pack pl")
    assert "type the command again" in player.say("/new")
    assert "type the command again" in player.say("vivid", "/new")
    assert player.game.round.pack == "en"
    assert "counts as a loss" in player.say("/new")


def test_an_older_daily_is_not_dropped_unasked(careful):
    careful.say("/daily 2030-01-10", "fuzzy", "/set date 2030-01-11")
    assert "type the command again" in careful.say("/daily")
    assert "Daily 2030-01-11" in careful.say("/daily")


def test_with_careful_off_the_released_rules_hold(player):
    assert player.game.setting("careful") == "off"
    player.say("/new shark")
    assert rows_in(player.say("planet")) == rows_in(player.say("pla", "ne")) == ["PLANE --+--"]


def test_it_is_off_for_piped_input(play_here):
    assert "careful: off" in play_here("/set careful")


@pytest.mark.parametrize("setting", ["off", "on"])
def test_a_command_without_its_slash_gets_a_pointer(player, setting):
    player.say(f"/set careful {setting}")
    assert player.say("help") == player.say("hint")
    assert "Type /help" in player.say("help")
    assert not player.game.round.grid.rows


@pytest.mark.parametrize(
    ("first", "second", "reply"),
    [
        ("harsh", "quick", "The guess must contain H, A, R and S."),
        ("about", "quick", "The guess must contain A."),
        ("there", "about", "The guess must fit _H_R_."),
        ("stoma", "quick", "It must fit S____ and contain A."),
        ("stone", "quick", "1st letter must be S."),
    ],
)
def test_hard_mode_names_every_known_letter_that_is_missing(player, first, second, reply):
    assert player.say("/set mode hard", "/new shark", first, second) == reply
