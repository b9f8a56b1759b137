import json

import pytest

from device.helpers import play, write_flash
from player import make_pack
from wordchip_tools.bench import waits
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.resources import find_pack, find_packs
from wordchip_tools.simulator.flash_run import image_with_tools, run_on_flash
from wordchip_tools.simulator.virtual_board import VirtualBoard


@pytest.fixture
def port(micropython, tmp_path):
    files = build_bundle(load_board("esp32"), [find_pack("fr"), find_pack("maker")])
    write_flash(tmp_path / "flash.bin", files)
    with VirtualBoard(tmp_path / "flash.bin") as board:
        yield board.port


def test_one_answer(wordchip):
    assert wordchip("solve", "--answer", "shark").endswith("SHARK\n+++++\nWon in 4.\n")
    assert "not an answer" in wordchip("solve", "--answer", "hills", succeeds=False)


def test_every_answer(wordchip):
    record = json.loads(wordchip("solve", "--pack", "maker", "--all", "--json"))
    histogram = {int(guesses): games for guesses, games in record["histogram"].items()}
    assert (record["games"], record["lost"], record["worst"]) == (142, 0, max(histogram))
    assert record["total"] == sum(guesses * games for guesses, games in histogram.items())
    assert record["mean"] == round(record["total"] / 142, 4)
    assert record["worst_words"][0] in wordchip("solve", "--pack", "maker", "--all")


def test_advice_on_a_game_elsewhere(wordchip):
    game = json.loads(wordchip("solve", "--answer", "shark", "--json"))
    output = wordchip("solve", stdin="\n".join(game["marks"]))
    advised = [line[5:] for line in output.splitlines() if line.startswith("Try: ")]
    assert advised[:-1] == game["guesses"]
    assert "Solved in 4" in output


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("about +----\nalert -----", "contradict"),
        ("geese --=--", "contradict"),
        ("about +--", "5 marks"),
        ("abo +----", "5 letters"),
        ("about 🟨⬛⬛⬛⬛", "333 answers"),
        ("about ybbbb\nblips bbbby\nundo", "333 answers"),
    ],
)
def test_what_is_typed_to_the_advisor(wordchip, typed, reply):
    assert reply in wordchip("solve", stdin=typed).splitlines()[-1]


def test_several_words(wordchip):
    game = json.loads(wordchip("solve", "--game", "two", "--answer", "label shark", "--json"))
    assert game["won"]
    assert {"LABEL", "SHARK"} < set(game["guesses"])
    assert sorted(game["marks"][-1].split()) == ["+++++", "....."]
    for marks in (game["marks"], [line.replace(".....", "") for line in game["marks"]]):
        output = wordchip("solve", "--game", "two", stdin="\n".join(marks))
        advised = [line[5:] for line in output.splitlines() if line.startswith("Try: ")]
        assert advised[:-1] == game["guesses"]
        assert f"Solved in {len(marks)}" in output


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("about =----", "2 sets of 5 marks"),
        ("about =---- =---- =----", "too many marks"),
        ("about =---- .....\nundo", "4,062 answers"),
        ("about =---- +++++", "333 answers"),
        ("about =---- +++++\nblips ----=\nundo", "333 answers"),
        ("about =---- +----\nalert =---- -----", "contradict"),
    ],
)
def test_what_is_typed_to_the_advisor_of_two_words(wordchip, typed, reply):
    assert reply in wordchip("solve", "--game", "two", stdin=typed).splitlines()[-1]


def test_every_answer_of_the_other_games(wordchip, tmp_path):
    words = ["about", "crane", "moist", "plumb", "shark", "vivid", "woken"]
    options = ["solve", "--pack", make_pack(tmp_path / "a.wpk", words), "--all"]
    record = json.loads(wordchip(*options, "--game", "four", "--json"))
    assert (record["games"], record["lost"]) == (2, 0)
    assert sorted(set(" ".join(record["worst_words"]).lower().split())) == words
    assert "+++++\n 2 |" in wordchip(*options, "--game", "dodge")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--game two --answer shark", "2 different words"),
        ("--game two --answer shark,shark", "2 different words"),
        ("--game two --answer shark,bear", "of one length"),
        ("--game dodge --answer shark", "nobody sets the word"),
        ("--game four --mode hard", "normal mode"),
        ("--game four --pack maker", "does not suit"),
    ],
)
def test_what_a_game_cannot_take(wordchip, options, cause):
    assert cause in wordchip("solve", *options.split(), succeeds=False)


def test_the_bot_plays_a_board_through_its_console(wordchip, port):
    play(port, "/set mode hard", "/new 5", "corps", "/hint")
    game = json.loads(wordchip("solve", "--port", port, "--json"))
    assert (game["guesses"][0], game["won"]) == ("CORPS", True)
    assert "not an answer" in wordchip("solve", "--port", port, "--answer", "aimes", succeeds=False)
    assert "Won: 1 (100%)" in play(port, "/stats", "/set pack maker")[1]
    assert "Won in" in wordchip("solve", "--port", port, "--answer", "soldering iron")


def test_the_bot_plays_other_games_on_a_board_and_leaves_its_round_and_setting(wordchip, port):
    def solve(*options):
        return json.loads(wordchip("solve", "--port", port, "--json", *options))

    play(port, "/new 5", "corps")
    here = wordchip("solve", "--pack", "fr", "--game", "two", "--answer", "coeur,corps", "--json")
    assert solve("--game", "two", "--answer", "coeur,corps") == json.loads(here)
    assert solve("--game", "dodge")["won"]
    _, setting, rounds = play(port, "/set game", "/rounds")
    assert "game: classic" in setting[0]
    assert "Puzzle 5" in " ".join(rounds)
    play(port, "/set game four", "/new 1", "/hint", "corps")
    game = solve()
    assert (game["guesses"][0], game["won"], game["marks"][-1].count(".")) == ("CORPS", True, 15)


def test_a_board_is_timed_beside_the_baselines_and_left_as_it_was(wordchip, port):
    before = play(port, "corps", "/stats")[-1]
    times, report = json.loads(wordchip("bench", "--port", port, "--json")).values()
    assert {"start_ms", "guess_ms_median", "suggest_ms_worst", "review_ms_worst"} < times.keys()
    assert "pack fr, MicroPython 1.29" in report["heading"]
    assert report["words"] == json.loads(wordchip("inspect", "fr", "--json"))["words"]["5"]
    assert {"binary_search_ratio", "buffered_scan_ratio", "word_scan_ratio"} < report.keys()
    greeting, stats = play(port, "/stats")
    assert ("2/6> " in greeting, stats) == (True, before)


def test_the_benchmark_counts_reads_beside_the_baselines(micropython, wordchip):
    report = json.loads(wordchip("bench", "--pack", "nl", "--only", "lookup", "--json"))["lookup"]
    assert report["mean_reads"] < 4 < report["binary_search_reads"] < report["buffered_scan_reads"]
    assert report["bytes_per_word"] < 3


def test_the_benchmark_plays_on_past_an_open_page(micropython):
    image = image_with_tools(build_bundle(load_board("ttgo-t-display"), find_packs(["pl"])))
    play = "player.guess('')\nplayer.press('', 'menu')\nassert player.app.handheld.open_pages"
    script = waits._SET_UP.format(has_screen=True) + waits._PLAY.format(
        play=play + "\nplayer.use_screen(2)"
    )
    assert len(waits.parse_costs(run_on_flash(image, script).output)["first_frame"]) == 2


def test_the_counts_behind_the_waits_keep_to_their_targets(micropython, wordchip, monkeypatch):
    monkeypatch.setattr("wordchip_tools.bench.waits._REPEATS", 1)
    monkeypatch.setattr("wordchip_tools.bench.waits._STARTS", 1)
    report = json.loads(wordchip("bench", "--only", "waits", "--json"))["waits"]
    assert report["missed"] == []
    assert report["guess_erases_worst"] == 0 < report["chores_erases_mean"]
    assert report["guess_flash_calls_mean"] > 1
    assert 0 < report["tap_allocated_worst"] < report["screen_allocated_worst"]
    assert report["tap_collections_worst"] == 0
