"""No slip at the console costs a try, unless the player has turned `careful` off."""

import pytest

from player import rows_in


@pytest.fixture
def player(player):
    player.say("/new shark")
    return player


def test_it_is_on_for_a_board_and_for_piped_input(player, play_here):
    assert player.say("/set careful").startswith("careful: on")
    assert "careful: on" in play_here("/set careful")


@pytest.mark.parametrize("lines", [["planet"], ["abo", "utx"], ["ab", "planet"]])
def test_too_many_letters_are_refused_and_nothing_waits(player, lines):
    assert player.say(*lines) == "A guess has 5 letters."
    assert player.send(b"ut\n").endswith("1/6> UT")


def test_too_few_letters_wait_in_the_prompt_for_the_rest(player):
    assert player.send(b"ab\n").endswith("1/6> AB")
    assert player.say("o", "ut") == "ABOUT\n=----"


@pytest.mark.parametrize("first", ["beer", "help", "s"])
def test_a_whole_word_takes_the_place_of_what_waits(player, first):
    assert player.say(first, "sound") == "SOUND\n+----"
    assert player.game.round.used == 1


def test_a_repeated_guess_is_refused(player):
    assert player.say("about", "About") == "You have tried ABOUT already."
    assert player.game.round.used == 1


@pytest.mark.parametrize("line", ["cлово", "cсловоc", "слcово"])
def test_a_letter_from_another_keyboard_is_named(player, line):
    player.say("/set pack ru", "/new книга")
    assert "Русский has no letter c." in player.say(line)
    assert rows_in(player.say("слово")) == ["СЛОВО -----"]


@pytest.mark.parametrize(("line", "digit"), [("0range", 0), ("7daily", 7), ("March 3", 3)])
def test_a_digit_among_the_letters_is_named(player, line, digit):
    assert f"English has no letter {digit}." in player.say(line)
    assert player.game.round.used == 0


def test_the_digits_of_a_themed_answer_may_be_typed(player):
    player.say("/set pack maker", "/new i2c bus")
    assert "Won in 1!" in player.say("i2c bus")


@pytest.mark.parametrize("typed", ["e\u0301cole", "«école»", "é-c-o-l-e !", "ÉCOLE", "école 😀"])
def test_accents_and_signs_are_no_stray_letters(player, typed):
    player.say("/set pack fr", "/new coeur")
    assert rows_in(player.say(typed)) == ["ECOLE ===--"]


def test_letters_past_the_end_are_echoed_and_can_be_taken_back(player):
    assert player.type("planet").endswith("PLANET")
    assert rows_in(player.type("\b\n")) == ["PLANE --+--"]


def test_with_careful_off_the_sketchs_rules_hold(player):
    player.say("/set careful off")
    assert rows_in(player.say("planet")) == rows_in(player.say("pla", "ne")) == ["PLANE --+--"]
    assert rows_in(player.say("beer", "sound")) == ["BEERS ---+="]
    assert rows_in(player.say("abжout")) == ["ABOUT =----"]


@pytest.mark.parametrize("setting", ["off", "on"])
@pytest.mark.parametrize("word", ["help", "Hint", "quit", "suggest", "set mode hard", "new game"])
def test_a_command_without_its_slash_gets_a_pointer_and_leaves_nothing(player, setting, word):
    assert "Type /help" in player.say(f"/set careful {setting}", "s", word)
    assert player.say("sound") == "SOUND\n+----"


@pytest.mark.parametrize("line", ["\\share", "\\state", ".daily", "!Stats", "--help", "help!"])
def test_a_command_with_another_sign_for_its_slash_is_not_played(player, line):
    assert player.say(line) == "Commands start with a slash. Type /help for the list."
    assert player.send(b"s\n").endswith("1/6> S")


@pytest.mark.parametrize("line", ["share!", '"share"', "-shake"])
def test_other_signs_leave_a_guess_a_guess(player, line):
    assert len(rows_in(player.say(line))) == 1


@pytest.mark.parametrize("setting", ["careful off", "careful on", "length 6"])
@pytest.mark.parametrize("word", ["share", "stats"])
def test_one_that_is_a_word_is_played_but_starts_no_round(player, setting, word):
    assert rows_in(player.say(word))
    player.say(f"/set {setting}", "shark")
    assert "Type /help" in player.say(word)
    assert player.game.round.over


def test_a_guess_after_the_result_starts_a_round_of_another_alphabet(player):
    player.say("shark", "/set pack ru")
    assert player.type("слоб\bво").endswith("слоб\b \bво")
    assert rows_in(player.type("\n"))[0].startswith("СЛОВО")


def test_a_direction_control_is_not_echoed(player):
    assert "no command /abcd." in player.say("/ab\u202ecd")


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
