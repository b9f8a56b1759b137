"""What programs and files written for release 1.0 rely on. Never change the files in `1.0/`.

That release printed `console.txt` and `flags.txt`, made each `.json` from the board file of the
same name, and made `sample.wpk` from `recipe.toml`.
"""

import json
import re
from pathlib import Path

import pytest

from player import Player
from wordchip_tools.packing.build import build_pack
from wordchip_tools.packing.recipe import read_recipe

FILES = Path(__file__).parent / "1.0"
PACKS = {name: FILES.parent / "1" / f"{name}.wpk" for name in ("words", "theme")}
# The lines that docs/compatibility.md promises.
PROMISED = re.compile(
    r"[A-Z' ]+$|[-+= ]+$|(\d+/\d+|new)>|[a-z]+: \S+|\* \w+|.*: \d+ letters, .*"
    r"|(Well placed|Elsewhere|Not in the word|Shape|Hint):.*"
)


def exchanges():
    """Each line that was sent, and the lines that came back."""
    for exchange in (FILES / "console.txt").read_text("utf-8").split("<<< ")[1:]:
        sent, *reply = exchange.splitlines()
        yield sent, reply


def promised(lines):
    return [found[0] for line in lines if (found := PROMISED.match(line))]


@pytest.fixture
def player(tmp_path):
    with Player(tmp_path, PACKS) as player:
        player.say("/set pack words", "/set careful off")  # the upgrade step of CHANGELOG.md
        yield player


def test_the_console_replies_as_it_did(player):
    for sent, then in exchanges():
        now = promised(player.send(sent.encode() + b"\n").splitlines())
        if sent == "/set":  # which lists the newer settings too
            now = [line for line in now if line in promised(then)]
        assert now == promised(then), sent


@pytest.mark.parametrize("line", (FILES / "flags.txt").read_text().splitlines())
def test_commands_keep_their_flags(wordchip, line):
    command, flags = line.split(":")
    offered = re.findall(r"--?\w[\w-]*", wordchip(*command.split()[1:], "--help"))
    assert set(flags.split()) <= set(offered)


@pytest.mark.parametrize("name", ["ttgo-t-display", "square"])
def test_board_files_mean_what_they_meant(wordchip, tmp_path, name):
    wordchip("bundle", tmp_path, "--board", FILES / f"{name}.toml", "--pack", PACKS["words"])
    now = json.loads((tmp_path / "wordchip.json").read_text())
    then = json.loads((FILES / f"{name}.json").read_text())
    for table in then.keys() - {"board", "pack"}:
        assert now[table].items() >= then[table].items()


@pytest.mark.parametrize("view", ["--words", "--answers"])
def test_recipes_and_rules_files_give_the_same_words(wordchip, tmp_path, view):
    build_pack(read_recipe(FILES), tmp_path / "sample.wpk")
    then = wordchip("inspect", FILES / "sample.wpk", view)
    assert "BİRNE" in then
    assert wordchip("inspect", tmp_path / "sample.wpk", view) == then
