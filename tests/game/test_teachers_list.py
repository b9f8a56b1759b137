"""Packs made with --in-order, --open-clues and --no-check."""

import pytest
from openpyxl import Workbook

from player import Player
from wordchip_tools.resources import find_pack

WORDS = [
    *("said", "because", "friend", "people", "would", "their", "again", "write", "answer"),
    *("island", "early", "enough", "heart", "build", "caught", "eight", "guard", "often"),
    *("minute", "busy"),
]


@pytest.fixture
def pupil(tmp_path, wordchip):
    book = Workbook()
    for row in [("answer", "clue"), *((word, f"clue {n}") for n, word in enumerate(WORDS, 1))]:
        book.active.append(row)
    book.save(tmp_path / "week.xlsx")
    options = ("--in-order", "--open-clues", "--no-check", "-o", tmp_path / "week.wpk")
    assert "can be guessed" not in wordchip("pack", tmp_path / "week.xlsx", *options)
    with Player(tmp_path, {"en": find_pack("en"), "week": tmp_path / "week.wpk"}) as pupil:
        pupil.heading = pupil.say("/set pack week")
        yield pupil


def test_the_words_come_in_order_each_with_its_clue(pupil):
    heading = pupil.heading
    for number, word in enumerate([*WORDS, WORDS[0]]):
        assert f"Clue: clue {number % len(WORDS) + 1}" in heading.split("\n")
        assert "Won in 1" in pupil.say(word)
        heading = pupil.say("/new")


def test_the_place_in_the_list_is_kept(pupil):
    pupil.say("/new 7", "again", "/set pack en", "/new", "/set pack week")
    assert pupil.answer == "WRITE"
    assert "Clue: clue 8" in pupil.restart(power_cut=True)
    pupil.say("/new")
    assert pupil.answer == "ANSWER"


def test_a_hint_gives_a_letter_since_the_clue_is_known(pupil):
    assert pupil.say("/hint") == "Hint: S___"


def test_a_misspelling_gets_marks_until_the_player_chooses_otherwise(pupil):
    assert pupil.say("/set check").startswith("check: off")
    assert pupil.say("sead") == "SEAD\n+-=+"
    pupil.say("/set check on", "/giveup", "/new 1")
    assert "not in the word list" in pupil.say("sead")
    pupil.say("/set check auto")
    assert pupil.say("sead") == "SEAD\n+-=+"
    assert pupil.say("/set pack en", "/set check").startswith("check: on")
