import re

import pytest

from player import Player, make_pack


def test_a_whole_game(player):
    player.say("/new quips", "about", "there", "lives")
    assert player.say("?") == "Well placed: ----S\nElsewhere: IU\nNot in the word: ABEHLORTV"
    assert player.say("quits") == "QUITS\n+++-+"
    assert player.say("azert") == "AZERT is not in the word list."
    result = player.say("quips")
    assert "Won in 5! The word was QUIPS." in result
    assert "5/6\n⬛⬛⬛🟨⬛\n⬛⬛⬛⬛⬛\n⬛🟨⬛⬛🟩\n🟩🟩🟩⬛🟩\n🟩🟩🟩🟩🟩\n" in result


def test_a_grey_copy_of_a_yellow_letter_is_not_absent(player):
    assert player.say("/new abide", "speed", "?").endswith("Elsewhere: DE\nNot in the word: PS")


def test_the_last_try_ends_the_round_and_the_next_guess_starts_another(player):
    assert "No more tries. The word was SHARK." in player.say(
        "/set tries 2", "/new shark", "about", "there"
    )
    assert "not in the word list" in player.say("azert")
    assert player.game.round.over
    assert re.match(r"Puzzle \d+.*\nABOUT\n", player.say("about"))


def test_help_names_every_command_and_its_example_is_right(player):
    text = player.say("/help")
    names = "new daily giveup share stats packs hint suggest review set"
    for name in names.split():
        assert f"/{name} " in text
    assert player.say("/new those", "geese").split()[1] in text


@pytest.mark.parametrize("word", ["admin", "email", "login", "inbox", "donut"])
def test_modern_words_are_guessable(player, word):
    assert player.say(word).startswith(word.upper() + "\n")


@pytest.mark.parametrize(
    ("mode", "answer", "played", "guess", "reply"),
    [
        ("hard", "cynic", "cecum", "candy", "The guess must contain C 2 times."),
        ("hard", "shark", "there", "scarf", "2nd letter must be H."),
        ("hard", "shark", "about", "there", "The guess must contain A."),
        ("hard", "camel", "paste", "table", "TABLE\n-+-=="),
        ("ultra", "camel", "paste", "table", "The word has no T."),
        ("ultra", "camel", "paste", "cable", "5th letter cannot be E."),
        ("ultra", "abide", "speed", "dense", "The word has only 1 E."),
    ],
)
def test_modes_name_the_broken_clue_also_after_a_restart(
    player, mode, answer, played, guess, reply
):
    player.say(f"/set mode {mode}", f"/new {answer}", played)
    player.restart()
    assert player.say(guess) == reply
    assert len(player.game.round.grid.rows) == 1 + ("\n" in reply)


def test_rules_change_at_once_only_before_the_first_guess(player):
    assert "4 letters" in player.say("/set length 4")
    player.say("word")
    assert player.say("/set length 6") == "length: 6  (from the next round)"
    assert player.say("test").startswith("TEST\n")
    assert "6 letters" in player.say("/new")


def test_without_the_check_any_letters_go(player):
    assert player.say("/set check off", "/new xxxxy", "yxxxx") == "YXXXX\n=+++="


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/set tries 0", "1 to 20"),
        ("/set tries 21", "1 to 20"),
        ("/set tries five", "1 to 20"),
        ("/set length 7", "4, 5, 6"),
        ("/set pack xx", "no pack xx"),
        ("/set speed 1", "no setting speed"),
        ("/set check maybe", "on or off"),
        ("/set date 2030-02-30", "no such day"),
        ("/new 0", "1 to 999999"),
        ("/new 1000000", "1 to 999999"),
        ("/new ab", "3 to 12"),
        ("/new abcdefghijklm", "3 to 12"),
        ("/new azert", "not in the word list"),
        ("/giveup now", "takes nothing"),
        ("/share", "over"),
        ("/review", "over"),
        ("/quit", "no command /quit"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(player, line, reason):
    player.say("/new 1", "about")
    before = player.save.read_bytes()
    assert reason in player.say(line)
    assert player.save.read_bytes() == before


@pytest.mark.parametrize("word", ["abc", "abcdefghijkl"])
@pytest.mark.parametrize("tries", [1, 20])
def test_the_limits_themselves_are_playable(player, word, tries):
    player.say("/set careful off")
    player.say("/set check off", f"/set tries {tries}", f"/new {word}", *[word[::-1]] * (tries - 1))
    assert f"Won in {tries}!" in player.say(word)


def test_a_hint_costs_a_try_and_is_refused_on_the_last(player):
    assert player.say("/set tries 3", "/new shark", "stone", "/hint") == "Hint: _H___"
    assert "last try" in player.say("/hint")
    assert "3/3\n🟩⬛⬛⬛⬛\n💡\n🟩🟩🟩🟩🟩" in player.win()


def test_the_share_grid_tells_how_the_round_was_played(player):
    player.say("/set mode hard", "/set contrast on", "/new 10", "spare", "/suggest")
    player.win()
    assert player.say("/share") == "wordchip en #10 2/6* 🤖\n🟦🟦🟦🟦🟧\n🟧🟧🟧🟧🟧"


def test_colour_comes_only_when_asked_for(player):
    assert "\x1b" not in player.greeting + player.send(b"/new shark\nabout\n")
    player.say("/set color on")
    output = player.send(b"there\n")
    assert len(set(re.findall(r"\x1b\[(1;[\d;]+)m", output))) == 3
    assert " -  +  -  +  - " in output


def test_a_theme_gives_its_shape_and_emoji_and_sells_its_clue(player):
    heading = player.say("/set pack maker", "/new soldering iron")
    answer = player.game.round.grid.answer
    assert f"(9, 4)\nClue: {answer.emoji}" in heading
    assert answer.clue not in heading
    assert player.say("/hint") == f"Hint: {answer.clue}"
    assert player.say("alligator clxp") == "CLXP is not in the word list."
    assert player.say("alligatorclip") == "ALLIGATOR CLIP\n--+==--== --=-"


def test_a_themed_round_is_shown_before_a_guess_is_played(player):
    assert "not played" in player.say("/set pack MAKER", "/giveup", "x" * 20)
    assert not player.game.round.begun


def test_a_slash_in_a_themed_answer_can_be_typed(tmp_path):
    pack = make_pack(tmp_path / "bands.wpk", "answer,clue\nAC/DC,Both kinds of current\n")
    with Player(tmp_path, {"en": pack}) as player:
        assert player.say("/hint", "ac/dc").startswith("AC/DC\n++ ++")


def test_accents_fold_in_hard_mode_and_come_back_in_the_reveal(tmp_path):
    pack = make_pack(tmp_path / "pt.wpk", ["barão", "limão"], language="pt")
    with Player(tmp_path, {"en": pack}) as player:
        assert player.say("/set mode hard", "/new barao", "LIMAO") == "LIMAO\n---++"
        assert "Won in 2! The word was BARÃO." in player.say("BARAO")


@pytest.mark.parametrize(
    ("language", "answer", "typed", "reply"),
    [
        ("fr", "cœur", "CŒUR", "COEUR\n+++++"),
        ("fi", "pöytä", "koira", "KOIRA\n-----"),
        ("tr", "kırık", "KİRİK", "KİRİK\n+-+-+"),
        ("es", "señor", "sen\u0303or", "SEÑOR\n+++++"),
        ("el", "λόγος", "ΛΟΓΟΣ", "ΛΟΓΟΣ\n+++++"),
    ],
)
def test_letters_count_as_the_language_says(tmp_path, language, answer, typed, reply):
    pack = make_pack(tmp_path / "one.wpk", [answer], language=language)
    with Player(tmp_path, {"en": pack}) as player:
        assert player.say("/set check off", typed).startswith(reply)


def test_a_question_mark_after_the_slash_asks_for_help(player):
    assert player.say("/?") == player.say("/help")
