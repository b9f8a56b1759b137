import json
import re
import subprocess

import pytest

from on_micropython.serial_play import play
from player import rows_in
from wordchip_tools.bench import lookup
from wordchip_tools.device.install.bundle import pack_files
from wordchip_tools.resources import find_pack, shipped_packs
from wordchip_tools.simulator.flash_run import image_with_tools

TWO_GAMES = (
    "/new shark\nabout\nblips\nthere\n?\nchars\nshare\nshark\n"
    "/new quips\r\nabout\r\nthere\r\nlives\r\n?quits\razert\rquips"
)


def assert_both_games(output):
    assert rows_in(output) == [
        *("ABOUT =----", "BLIPS ----=", "THERE -+-+-", "CHARS -+++=", "SHARE ++++-", "SHARK +++++"),
        *("ABOUT ---=-", "THERE -----", "LIVES -=--+", "QUITS +++-+", "QUIPS +++++"),
    ]
    assert "Well placed: -H-R-\nElsewhere: AS\nNot in the word: BEILOPTU\n" in output
    assert "Well placed: ----S\nElsewhere: IU\nNot in the word: ABEHLORTV\n" in output
    assert "AZERT is not in the word list" in output
    assert re.findall(r"Won in (\d)", output) == ["6", "5"]


def test_two_whole_games(image):
    assert_both_games(play(image, TWO_GAMES).output)


def test_two_whole_games_on_the_version_before(image, previous_micropython):
    run = play(image, TWO_GAMES + "\n/review\n/stats\n", version="1.28.0", heap_kb=256)
    assert_both_games(run.output)
    assert "Solver" in run.output


@pytest.mark.parametrize("form", [[], ["--source"]])
def test_a_bundle_runs_from_its_folder(micropython, wordchip, tmp_path, form):
    wordchip("bundle", tmp_path, *form)
    command = [micropython, "main.py"]
    run = subprocess.run(
        command, cwd=tmp_path, input=TWO_GAMES.encode(), capture_output=True, check=True
    )
    assert_both_games(run.stdout.decode())


@pytest.mark.parametrize("name", shipped_packs())
def test_the_bot_wins_the_same_puzzle_as_on_cpython(bundle, wordchip, play_here, name):
    given_up = play_here("/giveup", "--pack", name, "--puzzle", 123)
    answer = re.search(r"The word was (.*)\.", given_up)[1]
    game = json.loads(wordchip("solve", "--pack", name, "--answer", answer, "--json"))
    typed = f"/set pack {name}\n/new 123\n" + "".join(f"{g.lower()}\n" for g in game["guesses"])
    output = play(image_with_tools(bundle | pack_files([find_pack(name)])), typed).output
    assert rows_in(output) == list(map(" ".join, zip(game["guesses"], game["marks"], strict=True)))
    assert f"Won in {len(game['guesses'])}! The word was {answer}." in output


def test_the_solver_says_the_same_as_on_cpython(image, play_here):
    typed = "/new shark\n/suggest\nfuzzy\n/suggest\n/hint\nstone\n/suggest\nshark\n/review\n"
    wanted = re.compile(r"^(?:Try: .*|\d+ answers? left\.|  \d  .*)$", re.MULTILINE)
    on_cpython = wanted.findall(play_here(typed))
    assert len(on_cpython) == 10
    assert wanted.findall(play(image, typed).output) == on_cpython


def test_a_second_start_without_a_reset_resumes(image):
    again = "import main, sys\ndel sys.modules['main']"
    output = play(image, "/new shark\nabout\n", before=again).output
    assert rows_in(output) == ["ABOUT =----"] * 2


def test_a_lookup_reads_a_few_blocks_and_allocates_nothing(micropython):
    path = find_pack("en")
    counted = lookup.counts(lookup.image_for(path), path, 5)
    ours = counted["methods"]["wordchip"]
    assert 1 <= ours["mean_reads"] <= 6
    assert ours["worst_reads"] <= 12
    assert ours["allocated"] == 0 < counted["methods"]["binary_search"]["allocated"]
    assert counted["ranking"] <= 30
