"""A board's save of format 3, for the packs of format 1. Every later release has to open it.

Never change the files or the expected values.
"""

import shutil
from pathlib import Path

import pytest

from player import Player

FILES = Path(__file__).parent / "3"
PACKS = {path.stem: path for path in (FILES.parent / "1").glob("*.wpk")}


@pytest.fixture(params=["on a board", "on a computer"])
def player(request, tmp_path):
    shutil.copytree(FILES, tmp_path, dirs_exist_ok=True)
    with Player(tmp_path, PACKS, on_flash=request.param == "on a board") as player:
        yield player


def test_the_round_in_the_journal_goes_on(player):
    assert "Puzzle 7, Sample: 5 letters, 6 tries, not counted.\nABOUT\n" in player.greeting
    assert "#7 3/6\n⬛⬛⬛⬛🟧\n💡\n" in player.say("exert")


def test_the_record_is_whole(player):
    stats = "Played: 47\nWon: 22 (47%)\nStreak: 0 (best 20)\nDaily streak: 19 (best 19)"
    assert stats in player.say("/stats")
    calendar = player.say("/calendar")
    assert " 1+   2+   3x   4+   5.   6+\n" in calendar
    assert "23+  24?  25+  26 " in calendar


def test_the_rounds_that_wait_go_on(player):
    assert "two words, 5 letters, 7 tries.\nABOUT\n--=--  -----" in player.say("/rounds 1")
    assert player.say("/daily 2030-01-24").split("\n")[-2].startswith("Daily 2030-01-24")
    assert "Daily streak: 20." in player.win()
