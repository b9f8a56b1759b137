"""`wordchip flash` on a board that has MicroPython: real mpremote against the virtual board."""

import json
import re
from collections import Counter

import pytest

from device.cable import Cable
from device.helpers import (
    assert_round_goes_on,
    expect,
    files_on,
    less_the_save,
    play,
    with_room_for,
    write_flash,
)
from wordchip_tools.device.code.files import firmware_files
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install import bundle as bundles
from wordchip_tools.device.link import board_link as link
from wordchip_tools.device.link import repl
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.installer.config import CONFIG
from wordchip_tools.onboard.update_agent import STAGING
from wordchip_tools.resources import BOARDS, find_pack
from wordchip_tools.simulator.virtual_board import VirtualBoard

pytestmark = pytest.mark.usefixtures("micropython")

SCORING = "wordchip/archive.mpy"


def test_install_then_play(wordchip, flash, bundle):
    with VirtualBoard(flash) as board:
        output = wordchip("flash", "--port", board.port)
        _, date, _, guess = play(board.port, "/set date", "/new shark", "about")
    assert "keeps it" in output
    assert date[0].startswith("date: 2030-01-02 03:")
    assert guess == ["ABOUT", "=----"]
    files = files_on(flash)
    assert files.items() >= bundle.items()
    assert less_the_save(files).keys() - bundle.keys() == {"packs/fr.wpk", "packs/maker.wpk"}


def test_an_update_with_nothing_changed_sends_no_file(wordchip, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board, Cable(board.port) as cable:
        assert "No file needed sending" in wordchip("flash", "--port", cable.port)
    assert b"upload.add(" not in cable.sent
    assert files_on(flash) == in_use


def test_update_while_a_guess_is_half_typed(wordchip, flash, in_use):
    owners = {"boot.py": b"# mine", "lib/mine.py": b"x = 1", "packs/own.wpk": b"?", "notes": b"n"}
    stale = {"wordchip/console/reports.py": b"", "wordchip/gone/old.mpy": b"M"}
    same_size = {CONFIG: in_use[CONFIG].replace(b"esp32", b"ESP32")}
    write_flash(flash, in_use | owners | stale | same_size | {SCORING: in_use[SCORING] + b"\0"})
    with VirtualBoard(flash) as board:
        with SerialLine(board.port) as line:
            line.write(b"BLIP\n")
            expect(line, b"> BLIP")
        with Cable(board.port) as cable:
            assert "Sending 2 files" in wordchip("flash", "--port", cable.port)
        assert cable.sent.startswith(b"\x03")  # an Enter before it could have played a guess
        with BoardLink.open(board.port) as files:
            assert "wordchip/gone" not in files.entries("wordchip")
    assert files_on(flash) == in_use | owners


def test_somebody_elses_main_is_kept_under_a_free_name(wordchip, flash, in_use):
    theirs = {"main.py": b"while True: pass", "main_before_wordchip.py": b"older"}
    write_flash(flash, in_use | theirs)
    with VirtualBoard(flash) as board:
        output = wordchip("flash", "--port", board.port, "--pack", "en")
    assert "kept as main_before_wordchip_2.py" in output
    kept = {"main_before_wordchip.py": b"older", "main_before_wordchip_2.py": b"while True: pass"}
    assert files_on(flash) == in_use | kept


def test_the_first_pack_given_becomes_active_and_stays_so(wordchip, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        output = wordchip("flash", "--port", board.port, "--pack", "nl", "--pack", "en")
        assert "The pack is nl." in output or "Nederlands" in play(board.port)[0]
        assert "No file needed sending" in wordchip("flash", "--port", board.port)
        assert play(board.port, "/set pack")[1][0].startswith("pack: nl ")


def test_the_owners_own_en_is_kept_and_a_damaged_fr_is_replaced(wordchip, flash, in_use):
    own = find_pack("nl").read_bytes()
    write_flash(flash, in_use | {"packs/en.wpk": own, "packs/fr.wpk": b"cut off"})
    with VirtualBoard(flash) as board:
        assert "`wordchip packs add en` replaces it" in wordchip("flash", "--port", board.port)
    files = files_on(flash)
    assert files["packs/en.wpk"] == own
    assert files["packs/fr.wpk"] == find_pack("fr").read_bytes()


@pytest.mark.parametrize(
    "cut_when",
    [
        pytest.param(lambda sent: len(sent) > 1000, id="before any file"),
        pytest.param(lambda sent: sent.count(b"upload.add(") == 1, id="in the first piece"),
        pytest.param(lambda sent: sent.count(b"upload.add(") == 8, id="in the pack"),
        pytest.param(lambda sent: b"rearrange(*" in sent, id="at the last step"),
    ],
)
def test_a_cut_leaves_the_old_files_and_a_second_run_finishes(wordchip, flash, in_use, cut_when):
    old = in_use | {"wordchip/code.bin": in_use["wordchip/code.bin"] + b"\0"}
    write_flash(flash, old)
    arguments = ("--pack", "en", "--pack", "nl")
    with VirtualBoard(flash) as board, Cable(board.port, cut_when) as cable:
        error = wordchip("flash", "--port", cable.port, *arguments, succeeds=False)
    assert "run the command again" in error
    assert {path: data for path, data in files_on(flash).items() if STAGING not in path} == old

    with VirtualBoard(flash) as board:
        wordchip("flash", "--port", board.port, *arguments)
    assert files_on(flash) == in_use | {"packs/nl.wpk": find_pack("nl").read_bytes()}


def test_after_a_cut_with_the_power_on_staged_files_are_not_sent_again(wordchip, flash, in_use):
    write_flash(flash, in_use)
    arguments = ("--pack", "en", "--pack", "nl", "--pack", "pt")
    with VirtualBoard(flash) as board:
        with Cable(board.port, lambda sent: sent.count(b"upload.add(") == 15) as cable:
            wordchip("flash", "--port", cable.port, *arguments, succeeds=False)
        assert "Sending 1 file " in wordchip("flash", "--port", board.port, *arguments)
        assert_round_goes_on(board.port)


def test_a_first_install_is_staged_in_small_folders_and_resumes_across_them(
    wordchip, flash, bundle
):
    """One large folder would make littlefs so slow that the board seems to have gone."""
    write_flash(flash, {f"{STAGING}/0/of-another-version": b"old", f"{STAGING}/1": b"in the way"})
    with VirtualBoard(flash) as board:
        with Cable(board.port, lambda sent: sent.count(b"upload.finish(") == 4) as first:
            wordchip("flash", "--port", first.port, "--pack", "nl", succeeds=False)
        with Cable(board.port) as second:
            wordchip("flash", "--port", second.port, "--pack", "nl")
    begun = re.findall(rb"upload\.add\(\*\('([^']+)/\w+', 0,", first.sent + second.sent)
    assert len(begun) in (len(bundle), len(bundle) + 1)  # the file that was cut may go twice
    assert max(Counter(begun).values()) <= 9
    assert less_the_save(files_on(flash)).keys() ^ bundle.keys() == {"packs/en.wpk", "packs/nl.wpk"}


def test_a_file_damaged_on_the_way_is_not_installed(wordchip, flash, in_use, monkeypatch):
    deflate = link._deflate
    monkeypatch.setattr(link, "_deflate", lambda piece: deflate(piece[::-1]))
    write_flash(flash, in_use | {SCORING: b"old"})
    with VirtualBoard(flash) as board:
        assert "damaged on its way" in wordchip("flash", "--port", board.port, succeeds=False)
    assert files_on(flash)[SCORING] == b"old"


def test_a_full_filesystem_is_refused_before_anything_is_sent(wordchip, flash, in_use):
    full = with_room_for(128, in_use)
    write_flash(flash, full)
    with VirtualBoard(flash) as board, Cable(board.port) as cable:
        error = wordchip("flash", "--port", cable.port, "--pack", "maker", succeeds=False)
    assert "KB free, so nothing was changed" in error
    assert b"upload.add(" not in cable.sent
    assert files_on(flash) == full


def test_a_board_that_is_deaf_for_2_s_at_each_boot(wordchip, flash, in_use):
    deaf = b"""\
import time
began = time.ticks_ms()
while time.ticks_diff(time.ticks_ms(), began) < 2000:
    try:
        time.sleep(0.1)
    except KeyboardInterrupt:
        pass
"""
    write_flash(flash, in_use | {"boot.py": deaf, SCORING: b"old"})
    with VirtualBoard(flash) as board:
        wordchip("flash", "--port", board.port, "--app-only")
    assert files_on(flash) == in_use | {"boot.py": deaf}


def test_a_build_without_mpy_or_deflate_gets_plain_source(wordchip, flash, in_use):
    limited = b"""\
import sys
class implementation:
    name, version = 'micropython', (1, 29, 0)
class limited_sys:
    implementation, stdin, stdout = implementation, sys.stdin, sys.stdout
    modules = sys.modules
sys.modules['sys'] = limited_sys
"""
    no_deflate = b"import builtins\nreal = __import__\ndef refuse(name, *rest):\n"
    no_deflate += b" if name == 'deflate': raise ImportError\n return real(name, *rest)\n"
    no_deflate += b"builtins.__import__ = refuse\n"
    write_flash(flash, in_use | {"boot.py": limited + no_deflate})
    with VirtualBoard(flash) as board:
        assert "gets the source" in wordchip("flash", "--port", board.port)
        assert_round_goes_on(board.port)
    suffixes = {path.rpartition(".")[2] for path in files_on(flash) if path.startswith("wordchip/")}
    assert suffixes == {"py", "wmc"}


def test_a_profile_for_another_chip_is_refused(wordchip, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash, board="esp32-s3") as board:
        error = wordchip("flash", "--port", board.port, "--board", "esp32-c3", succeeds=False)
    assert "is an esp32c3, but the one that is connected is an esp32s3" in error
    assert files_on(flash) == in_use


def test_with_no_board_named_the_chip_decides(wordchip, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash, board="esp32-c6") as board:
        wordchip("flash", "--port", board.port)
    assert json.loads(files_on(flash)[CONFIG])["board"] == "esp32-c6"


def test_an_update_keeps_the_screen_and_its_wiring(wordchip, flash, in_use, tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_text((BOARDS / "ttgo-t-display.toml").read_text().replace("dc = 16", "dc = 17"))
    write_flash(flash, in_use)
    with VirtualBoard(flash, board=str(mine)) as board:
        assert "The game says" not in wordchip("flash", "--port", board.port, "--board", mine)
        assert_round_goes_on(board.port)
        output = wordchip("flash", "--port", board.port)
    assert "No file needed sending" in output
    assert json.loads(files_on(flash)[CONFIG])["panel"]["dc"] == 17


def test_an_edited_board_file_is_offered_and_never_passed_over(
    wordchip, flash, in_use, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    mine, wiring = tmp_path / "mine.toml", (BOARDS / "oled-knob.toml").read_text()
    mine.write_text(wiring)
    write_flash(flash, in_use)
    with VirtualBoard(flash, board="oled-knob") as board:
        wordchip("flash", "--port", board.port, "--board", "mine")
        assert "mine.toml" not in wordchip("flash", "--port", board.port)
        mine.write_text(wiring + "[buzzer]\npin = 23\n")
        assert "add --board mine.toml" in wordchip("flash", "--port", board.port)
        monkeypatch.setattr(Dialogue, "choose", lambda *_: 0)
        wordchip("flash", "--port", board.port)
        assert_round_goes_on(board.port)
    assert json.loads(files_on(flash)[CONFIG])["buzzer"] == {"pin": 23}


def test_a_knob_with_its_lines_crossed_starts(wordchip, flash, in_use, tmp_path):
    crossed = (BOARDS / "oled-knob.toml").read_text().replace("a = 25", "a = 26")
    (tmp_path / "mine.toml").write_text(crossed.replace("b = 26", "b = 25"))
    write_flash(flash, in_use)
    with VirtualBoard(flash, board="oled-knob") as board:
        output = wordchip("flash", "--port", board.port, "--board", tmp_path / "mine.toml")
    assert "If the screen or a control is not right, run: wordchip doctor" in output


def test_a_screen_that_does_not_start_is_reported(wordchip, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:  # which has no pins
        output = wordchip("flash", "--port", board.port, "--board", "ttgo-t-display")
    assert "The game says: The screen did not start" in output


def test_the_owners_copy_of_the_driver_does_not_shadow_ours(
    wordchip, flash, in_use, tmp_path, monkeypatch
):
    # The game's code plays no part, and a build for this driver would take seconds.
    monkeypatch.setattr(bundles, "firmware_files", lambda *_, **options: firmware_files({}))
    driver = tmp_path / "st7789py.py"
    driver.write_text("class ST7789:\n    pass\n")
    write_flash(flash, in_use | {"st7789py.py": b"# theirs"})
    with VirtualBoard(flash) as board:
        wordchip("flash", "--port", board.port, "--board", "ttgo-t-display", "--driver", driver)
        assert "No file needed sending" in wordchip("flash", "--port", board.port)
    files = files_on(flash)
    assert json.loads(files[CONFIG])["panel"]["driver"] == "st7789py"
    assert {path for path in files if "st7789py" in path} == {
        "st7789py.mpy",
        "st7789py_before_wordchip.py",
    }


def test_app_only_on_a_silent_port_says_what_to_do(wordchip, monkeypatch):
    monkeypatch.setattr(repl, "PROMPT_TIMEOUT", 0.1)
    monkeypatch.setattr(repl, "TIMEOUT_AFTER_RESET", 0.1)
    with VirtualBoard() as board, Cable(board.port, tamper=lambda data: b"") as cable:
        error = wordchip("flash", "--port", cable.port, "--app-only", succeeds=False)
    assert "without --app-only" in error
    assert b"\xc0" not in cable.sent  # no word to the ROM loader
