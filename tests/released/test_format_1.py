"""Files of format 1, as the first release wrote them. Every later release has to open them.

Never change the files or the expected values. The words in `words.wpk` are from SCOWL: see
data/packs/en/LICENSE.
"""

import shutil
from pathlib import Path
from zlib import crc32

import pytest

from player import Player
from wordchip.rules.puzzles import answer_index
from wordchip_tools.packing.checking import opened
from wordchip_tools.packing.rebuild import recipe_folders
from wordchip_tools.packing.recipe import read_recipe
from wordchip_tools.resources import shipped_packs

FILES = Path(__file__).parent / "1"
ANSWER_SUMS = {
    "de": 3456775237,
    "en": 3905726930,
    "en-tough": 3251712186,
    "es": 1470274843,
    "fr": 664160250,
    "maker": 1263269497,
    "nl": 4005578864,
    "pl": 2419563017,
    "pt": 3990446788,
    "ru": 1143217775,
}


@pytest.fixture
def player(tmp_path):
    shutil.copy(FILES / "wordchip.sav", tmp_path)
    with Player(tmp_path, {path.stem: path for path in FILES.glob("*.wpk")}) as player:
        yield player


@pytest.mark.parametrize(("length", "checksum"), [(5, 2527143296), (12, 3661729327)])
def test_every_word_is_there(player, length, checksum):
    pack = player.game.pack
    words = [pack.alphabet.decode(word) for word in pack.words(length)]
    assert crc32(" ".join(words).encode()) == checksum
    assert all(map(pack.has_word, words))


def test_the_packs_pass_inspection_and_draw(wordchip, tmp_path):
    assert "NAIVE" in wordchip("inspect", FILES / "words.wpk", "--answers").split()
    assert "Theme" in wordchip("inspect", FILES / "theme.wpk")
    picture = tmp_path / "a.png"
    wordchip(
        "screenshot",
        "--pack",
        FILES / "theme.wpk",
        "--guess",
        "flipflop",
        "--answer",
        "flipflop",
        "-o",
        picture,
    )
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_puzzles_keep_their_numbers(player):
    for number, word in {1: "BROOK", 2: "BANAL", 3: "SURLY", 999_999: "SERVO"}.items():
        player.say(f"/new {number}")
        assert player.answer == word
    counts = (1, 3, 142, 2031, 70_000, 500_000)
    orders = [[answer_index(number, count) for number in range(1, 200)] for count in counts]
    assert crc32(str(orders).encode()) == 2406871884


def test_shipped_packs_keep_their_puzzles():
    """An answer may only come or go by an edit in the recipe, which keeps the other puzzles."""
    sums = {}
    for name, path in shipped_packs().items():
        with opened(path) as pack:
            words = {word for length in pack.lengths for word in pack.answers(length)}
            for edit in reversed(read_recipe(recipe_folders()[name]).edits):
                words -= set(map(pack.alphabet.encode, edit.added))
                words |= set(map(pack.alphabet.encode, edit.removed))
            in_order = (w for n in pack.lengths for w in sorted(words) if n in (0, len(w)))
            sums[name] = crc32(b"".join(in_order))
    assert sums.items() >= ANSWER_SUMS.items()


def test_the_round_in_play_goes_on(player):
    assert "8 tries, hard mode.\nABOUT\n----+\nHint: E____\n" in player.greeting
    assert "#7 3/8* 🤖\n⬛⬛⬛⬛🟧\n💡\n" in player.say("exert")
    player.say("/new")
    assert player.answer == "CORNY"


def test_the_waiting_rounds_go_on(player):
    assert "6 tries.\nSHARK\n-----\n" in player.say("/daily 2030-01-12")
    assert player.say("/daily 2030-01-02").endswith("not counted.\nTHERE\n=----")
    themed = player.say("/set pack theme", "/new")
    assert themed.endswith("Clue: ⚡⚖️\nHint: V equals I times R\nHint: O__'_ ___")


def test_the_statistics_are_whole(player):
    stats = player.say("/stats")
    assert "Played: 3\nWon: 2 (67%)\nStreak: 0 (best 2)\nDaily streak: 2 (best 2)\n" in stats
    player.say("/daily 2030-01-12", "jumbo")
    assert "Daily streak: 3 (best 3)\n 1 | 0\n 2 |#################### 3\n" in player.say("/stats")
