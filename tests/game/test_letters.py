"""Long tiles, final forms and spelt-out letters, as a player at the console meets them."""

import pytest

from player import Player, make_pack

HEBREW = ["שולחן", "מנורה", "ארנון"]
WELSH = ["ysgol", "llygad", "ddraig", "cyllell"]


@pytest.fixture
def playing(tmp_path):
    def playing(language, words):
        return Player(tmp_path, {"p": make_pack(tmp_path / "p.wpk", words, language=language)})

    return playing


def test_a_final_nun_is_a_nun(playing):
    with playing("he", HEBREW) as player:
        assert player.say("/new שולחן", "מנורה") == "מנורה\n-==--"
        assert player.say("ארנונ") == "ארנון\n---=+"
        assert "Well placed: ----ן\nElsewhere: ו\nNot in the word: א ה מ ר" in player.say("?")
        assert "The word was שולחן." in player.say("שׁוּלְחָן")


def test_only_the_last_tile_takes_a_final_form(playing):
    with playing("he", HEBREW) as player:
        player.say("/new שולחן")
        assert player.type("ארנ").endswith("ארנ")


def test_shared_squares_follow_a_right_to_left_word(playing):
    with playing("he", HEBREW) as player:
        assert "\n\u200f⬛🟨🟨⬛⬛\u200f\n" in player.say("/new שולחן", "מנורה", "שולחן")


def test_marks_stand_under_long_tiles(playing):
    with playing("cy", WELSH) as player:
        assert player.say("/new llygad", "Cyllell").rstrip() == "CYLLELL\n-+= --"
        assert "Elsewhere: LL\nNot in the word: C E" in player.say("?")
        assert player.say("/hint") == "Hint: LL____"
        assert "Won in 3" in player.say("LLYGAD")


def test_backspace_takes_a_whole_tile_and_leaves_the_rest_open(playing):
    with playing("cy", WELSH) as player:
        player.say("/new llygad")
        assert "Won in 1" in player.type("lch\blygad\n")


def test_two_tiles_that_spell_a_long_one_survive_a_restart(playing):
    with playing("cy", WELSH) as player:
        player.say("/set check off", "/new llygad", "l-lafo", "llafoe")
        before = [row.guess for row in player.game.round.grid.rows]
        player.restart(power_cut=True)
        assert [row.guess for row in player.game.round.grid.rows] == before
        assert before[0][0] == before[0][1] != before[1][0]


@pytest.mark.parametrize(
    ("typed", "played"),
    [
        ("grosse", "GROßE"),
        ("GROESSE", "GRÖßE"),
        ("muesse", "MÜSSE"),
        ("masse", "MASSE"),
        ("massex", "MASSE"),
    ],
)
def test_german_letters_may_be_spelt_out(tmp_path, typed, played):
    with Player(tmp_path) as player:
        reply = player.say("/set pack de", "/set careful off", "/new große", typed)
        assert reply.startswith(played + "\n")
        assert ("Won in 1" in reply) == (typed == "grosse")


def test_a_careful_player_may_spell_letters_out_and_type_long_tiles(tmp_path, playing):
    with Player(tmp_path) as player:
        assert "Won in 1" in player.say("/set careful on", "/set pack de", "/new große", "grosse")
    with playing("cy", WELSH) as player:
        assert "Won in 1" in player.say("/new llygad", "llygad")
