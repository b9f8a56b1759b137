"""Packs of format 2, and a save with rounds of them. Every later release has to open them.

Never change the files or the expected values.
"""

import shutil
from pathlib import Path

import pytest

from player import Player

FILES = Path(__file__).parent / "2"
PACKS = {path.stem: path for path in FILES.glob("*.wpk")}


@pytest.fixture
def player(tmp_path):
    shutil.copy(FILES / "wordchip.sav", tmp_path)
    with Player(tmp_path, PACKS) as player:
        yield player


def test_the_welsh_round_goes_on_and_the_next_follows_in_order(player):
    assert "any letters go" in player.greeting
    assert "Clue: eye\nLLAFO\n--=--\n" in player.greeting
    assert "Won in 2" in player.say("llygad")
    assert "Clue: knife" in player.say("/new")
    assert player.answer == "CYLLELL"


def test_the_hebrew_daily_goes_on(player):
    assert "ארנון\n-=---\n" in player.say("/set pack hebrew", "/daily 2030-01-12")
    assert player.game.pack.right_to_left
    assert "Won in 2" in player.say("מחברת")


@pytest.mark.parametrize("name", PACKS)
def test_the_packs_pass_inspection_and_draw(wordchip, tmp_path, name):
    assert '"format": 2' in wordchip("inspect", PACKS[name], "--json")
    wordchip("screenshot", "--pack", PACKS[name], "--press", "rr", "-o", tmp_path / "a.png")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.fixture
def from_board(tmp_path):
    """A save and its journal, as a board keeps them, for the packs of format 1."""
    shutil.copytree(FILES / "with-journal", tmp_path, dirs_exist_ok=True)
    packs = {path.stem: path for path in (FILES.parent / "1").glob("*.wpk")}
    with Player(tmp_path, packs, on_flash=True) as player:
        yield player


def test_the_journal_is_laid_over_its_save(from_board):
    assert "ABOUT\n----+\nHint: E____\n" in from_board.greeting
    assert "#7 3/6\n⬛⬛⬛⬛🟧\n💡\n" in from_board.say("exert")


def test_the_rest_of_that_save_is_whole(from_board):
    assert "Played: 1\nWon: 1 (100%)" in from_board.say("/stats")
    assert "SHARK\n=-=--\n" in from_board.say("/daily 2030-01-13")
    assert from_board.say("/set pack theme", "/new").endswith("Hint: V equals I times R")


@pytest.fixture
def keen(tmp_path):
    """Years of play in every shipped pack, with 24 rounds under way."""
    shutil.copy(FILES / "big_save.sav", tmp_path / "wordchip.sav")
    with Player(tmp_path) as player:
        yield player


def test_every_round_of_a_large_save_waits(keen):
    assert "Puzzle 1011, English: 5 letters, 6 tries.\nHint: A____" in keen.greeting
    assert len(keen.game.dealer.waiting()) == 23
    assert "Played: 1096\nWon: 961 (88%)\nStreak: 0 (best 41)" in keen.say("/stats")


def test_a_live_streak_goes_on(keen):
    keen.say("/set pack nl", "/set date 2029-12-28", "/daily")
    assert "Daily streak: 3." in keen.win()
    assert "Daily streak: 3 (best 3)" in keen.say("/stats")


def test_a_damaged_save_of_that_format_keeps_what_still_makes_sense(tmp_path):
    damaged = (FILES / "big_save.sav").read_bytes().replace(b"143 122", b"143 1\xff2")
    (tmp_path / "wordchip.sav").write_bytes(damaged)
    with Player(tmp_path) as player:
        assert "is damaged. It is kept as" in player.greeting
        assert "Played: 1096" in player.say("/stats")
    assert (tmp_path / "wordchip.sav.1").read_bytes() == damaged
