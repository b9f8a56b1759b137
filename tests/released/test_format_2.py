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
    assert player.say("/set pack hebrew", "/daily 2030-01-12").endswith("ארנון\n-=---")
    assert player.game.pack.right_to_left
    assert "Won in 2" in player.say("מחברת")


@pytest.mark.parametrize("name", PACKS)
def test_the_packs_pass_inspection_and_draw(wordchip, tmp_path, name):
    assert '"format": 2' in wordchip("inspect", PACKS[name], "--json")
    wordchip("screenshot", "--pack", PACKS[name], "--press", "rr", "-o", tmp_path / "a.png")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
