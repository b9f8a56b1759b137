"""A game is the same on CPython and in the built firmware on MicroPython."""

from on_micropython.serial_play import play
from player import rows_in
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.resources import find_pack
from wordchip_tools.simulator.flash_run import image_with_tools

# Players share puzzles by number, so these words of `en` must stay as they are.
PUZZLES = {
    ("two", 1): "BLOND TRAIT",
    ("two", 1831): "TOWEL SEPIA",
    ("two", 2561): "GLORY TRUTH",
    ("two", 999999): "BOUGH NIPPY",
    ("four", 1): "AVOID SLYLY ANTIC NIECE",
    ("four", 1831): "ASKEW SQUIB VERSE COBRA",
    ("four", 2561): "SPOKE GOURD THUMP ROUGH",
    ("four", 999999): "BULKY STATE CAMEL BELOW",
}


def test_the_puzzles_of_the_shipped_pack(player):
    for (game, number), words in PUZZLES.items():
        player.say(f"/set game {game}", f"/new {number}", "/giveup")
        assert [answer.spelling for answer in player.game.round.solutions] == words.split()


def test_a_board_deals_dodges_suggests_and_reviews_alike(micropython, player):
    lines = []
    for (game, number), words in PUZZLES.items():
        lines += [f"/set game {game}", f"/new {number}", "fuzzy", "/suggest", *words.split()]
    lines += ["/review", "/set game dodge", "/new 1", "crane", "/suggest", "moist", "vivid"]
    lines += ["/giveup", "/review"]
    image = image_with_tools(build_bundle(load_board("esp32"), [find_pack("en")]))
    there = play(image, "\n".join(lines) + "\n", heap_kb=256).output.replace("\r", "")
    here = [player.say(line) for line in lines]
    assert rows_in(there) == rows_in("\n".join(here))
    assert there.count("Won in") == len(PUZZLES)
    for line, reply in zip(lines, here, strict=True):
        if line in ("/suggest", "/review"):
            assert set(reply.split("\n")) < set(there.split("\n"))
