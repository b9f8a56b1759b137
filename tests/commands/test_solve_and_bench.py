import json

import pytest

from device.helpers import play, write_flash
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


def test_the_bot_plays_a_board_through_its_console(wordchip, port):
    play(port, "/set mode hard", "/new 5", "corps", "/hint")
    assert "under way" in wordchip("solve", "--port", port, "--answer", "coeur", succeeds=False)
    game = json.loads(wordchip("solve", "--port", port, "--json"))
    assert (game["guesses"][0], game["won"]) == ("CORPS", True)
    assert "not an answer" in wordchip("solve", "--port", port, "--answer", "aimes", succeeds=False)
    assert "Won: 1 (100%)" in play(port, "/stats", "/set pack maker")[1]
    assert "Won in" in wordchip("solve", "--port", port, "--answer", "soldering iron")


def test_a_round_with_only_a_hint_is_not_dropped(wordchip, port):
    play(port, "/hint")
    assert "under way" in wordchip("solve", "--port", port, "--answer", "coeur", succeeds=False)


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


def test_the_benchmark_plays_on_past_a_notice_that_takes_the_whole_screen(micropython):
    image = image_with_tools(build_bundle(load_board("ttgo-t-display"), find_packs(["pl"])))
    play = "player.guess('')\nplayer.type('', '/new')\nassert player.app.handheld.open_pages"
    script = waits._SET_UP.format(has_screen=True) + waits._PLAY.format(
        play=play + "\nplayer.use_screen(2)"
    )
    assert len(waits.parse_costs(run_on_flash(image, script).output)["first_frame"]) == 2


def test_the_counts_behind_the_waits_keep_to_their_targets(micropython, wordchip, monkeypatch):
    monkeypatch.setattr("wordchip_tools.bench.waits._REPEATS", 1)
    report = json.loads(wordchip("bench", "--only", "waits", "--json"))["waits"]
    assert report["missed"] == []
    assert 0 < report["guess_erases_mean"] < 1 < report["guess_flash_calls_mean"]
    assert 0 < report["tap_allocated_worst"] < report["screen_allocated_worst"]
    assert report["tap_collections_worst"] == 0
