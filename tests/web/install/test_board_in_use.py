"""The page and a board that has MicroPython: updates, packs, the date and the console."""

import json

import pytest

from device.cable import Cable
from device.helpers import assert_round_goes_on, files_on, write_flash
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.installer.config import CONFIG
from wordchip_tools.onboard.update_agent import STAGING
from wordchip_tools.resources import ROOT, find_pack
from wordchip_tools.simulator.virtual_board import VirtualBoard

CODE = "wordchip/archive.mpy"
CONNECT = "Connect without installing"


def test_after_the_page_the_command_line_sends_nothing(installer, wordchip, flash):
    write_flash(flash, {"main.py": b"print('mine')"})
    with VirtualBoard(flash, board="ttgo-t-display") as board:
        installer.plug_in(board)
        installer.choose("de", board="ttgo-t-display", language="fr")
        assert "main.py is kept as main_before_wordchip.py" in installer.press("Install")
        installer.type("/set language", "language: fr")
        installer.disconnect()
        for options in ((), ("--board", "ttgo-t-display", "--pack", "de", "--language", "fr")):
            with Cable(board.port) as cable:
                assert "No file needed sending" in wordchip("flash", "--port", cable.port, *options)
            assert b"upload.add(" not in cable.sent
    assert files_on(flash)["main_before_wordchip.py"] == b"print('mine')"


def test_an_update_in_mid_round_keeps_the_round_and_the_owners_files(installer, flash, in_use):
    owners = {"boot.py": b"# mine", "packs/own.wpk": b"?", "wordchip/languages/xx.wmc": b"?"}
    stale = {"wordchip/gone/old.mpy": b"M", CODE: in_use[CODE] + b"\0"}
    write_flash(flash, in_use | owners | stale)
    with VirtualBoard(flash) as board:
        installer.plug_in(board, paces=False)  # so that the page itself heeds the board's window
        installer.choose("en")
        assert "Sending 1 file " in installer.press("Install")
        installer.expect_on_console("=----")
        installer.disconnect()
        assert files_on(flash) == in_use | owners
        assert_round_goes_on(board.port)


def test_a_cut_transfer_leaves_the_old_game_and_is_taken_up_where_it_ended(
    installer, flash, in_use
):
    write_flash(flash, in_use)
    installer.choose("en", "de", "nl")
    with VirtualBoard(flash) as board:
        with Cable(board.port, lambda sent: sent.count(b"upload.add(") == 16) as cable:
            installer.plug_in(cable)
            assert "stopped answering" in installer.press("Install")
        assert {
            path: data for path, data in files_on(flash).items() if STAGING not in path
        } == in_use
        installer.plug_in(board)
        assert "Sending 1 file " in installer.press("Install")
        installer.type("there", "-+-+-")
    packs = {f"packs/{name}.wpk": find_pack(name).read_bytes() for name in ("de", "nl")}
    assert files_on(flash).items() >= packs.items()
    assert files_on(flash).keys() == in_use.keys() | packs.keys()


def test_packs_are_added_chosen_and_removed(installer, flash, in_use, tmp_path, axe_findings):
    write_flash(flash, in_use)
    own = tmp_path / '<b>it\'s "mine".wpk'
    own.write_bytes((ROOT / "tests/released/1/theme.wpk").read_bytes())
    with VirtualBoard(flash) as board:
        installer.plug_in(board)
        assert "Connected" in installer.press(CONNECT)
        assert "leave the game without words" in installer.press("Remove en")
        installer.page.get_by_label("A pack to add").select_option(label="Deutsch")
        assert "de is on the board" in installer.press("Add")
        assert "b-it-s-mine is on the board" in installer.add_own(own)
        assert installer.packs() == ["b-it-s-mine", "de", "en"]
        assert axe_findings(installer.page) == []

        own.write_bytes((ROOT / "tests/released/1/words.wpk").read_bytes())
        assert "another pack called b-it-s-mine" in installer.add_own(own)
        assert axe_findings(installer.page) == []
        installer.press("Replace it")
        assert "The pack is b-it-s-mine" in installer.press("Play b-it-s-mine")
        installer.press("Remove de")
        installer.press("Remove it")
        assert installer.packs() == ["b-it-s-mine", "en"]
        installer.type("there", "-+-+-")
    assert files_on(flash)["packs/b-it-s-mine.wpk"] == own.read_bytes()
    assert "packs/de.wpk" not in files_on(flash)


def test_a_file_that_is_no_whole_pack_never_reaches_the_board(installer, flash, in_use, tmp_path):
    write_flash(flash, in_use)
    whole = find_pack("de").read_bytes()
    faults = {
        b"apple\nlemon\npeach\ngrape\n": "is not a wordchip pack",
        b"": "is damaged",
        whole[:-100]: "is damaged",
        whole[:20_000] + bytes([whole[20_000] ^ 1]) + whole[20_001:]: "is damaged",
    }
    with VirtualBoard(flash) as board, Cable(board.port) as cable:
        installer.plug_in(cable)
        installer.press(CONNECT)
        sent = bytes(cable.sent)
        for data, fault in faults.items():
            (tmp_path / "mine.wpk").write_bytes(data)
            assert f"mine.wpk {fault}" in installer.add_own(tmp_path / "mine.wpk")
        assert cable.sent == sent


def test_the_date_is_set_and_unplugging_is_noticed(installer, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board, Cable(board.port) as cable:
        installer.plug_in(cable)
        installer.press(CONNECT)
        installer.page.get_by_label("Date and time").fill("2031-05-06T07:08")
        assert "clock says 2031-05-06 07:08" in installer.press("Set")
        installer.page.get_by_label("Date and time").fill("1999-05-06T07:08")
        assert "refused to set its date" in installer.press("Set")
        installer.type("/set color on", "color: on")
        installer.type("there", "- + - + -")
        assert "\x1b" not in installer.page.locator("#console").inner_text()
        cable.unplug()
        installer.page.get_by_text("The board was unplugged").wait_for()
    assert installer.page.locator("#panel").is_hidden()


def test_the_owners_pack_and_wiring_are_replaced_only_after_asking(installer, flash, in_use):
    files = in_use | build_bundle(load_board("ttgo-t-display"), [find_pack("en")])
    config = json.loads(files[CONFIG])
    config["panel"]["rotation"] = 2
    files |= {CONFIG: json.dumps(config).encode(), "packs/en.wpk": find_pack("nl").read_bytes()}
    write_flash(flash, files)
    with VirtualBoard(flash, board="ttgo-t-display") as board:
        installer.plug_in(board)
        installer.choose("en", board="ttgo-t-display")
        assert "wordchip flash updates it as it is" in installer.press("Install")
        assert "Nothing was changed" in installer.press("Cancel")
        installer.press("Install")
        assert "pack en differs" in installer.press("Change its set-up")
        assert "Sending 1 file " in installer.press("Keep the board's")
    assert files_on(flash)["packs/en.wpk"] == files["packs/en.wpk"]
    assert json.loads(files_on(flash)[CONFIG])["panel"]["rotation"] == 0


def pretending(implementation):
    """A boot.py that makes the probe, and only the probe, see another MicroPython."""
    return (
        "import sys\n"
        f"class implementation:\n    name = 'micropython'\n    {implementation}\n"
        "class other:\n    implementation = implementation\n"
        "sys.modules['sys'] = other\n"
    ).encode()


@pytest.mark.parametrize(
    ("chip", "boot", "message"),
    [
        ("esp32-s3", b"", "is an esp32, but the one that is connected is an esp32s3"),
        ("esp32-s3", pretending("version = (1, 9, 4)"), "that is connected is an esp32s3"),
        ("esp32", pretending("version = (1, 29, 0)"), "the source. Run wordchip flash --board"),
    ],
    ids=["wrong chip", "wrong chip and too old", "no compiled files"],
)
def test_a_board_that_the_page_cannot_serve_is_left_alone(installer, flash, chip, boot, message):
    write_flash(flash, {"boot.py": boot})
    with VirtualBoard(flash, board=chip) as board:
        installer.plug_in(board)
        installer.choose("en")
        assert message in installer.press("Install")
        assert "The game is not on this board" in installer.press(CONNECT)
    assert files_on(flash) == {"boot.py": boot}
