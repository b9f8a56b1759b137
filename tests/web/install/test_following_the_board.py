"""What the page shows of a connected board is the board's own."""

from playwright.sync_api import expect

from device.boards_table import packs, rewired
from device.helpers import files_on, write_flash
from wordchip_tools.simulator.virtual_board import VirtualBoard

CONNECT = "Connect without installing"


def ticked(installer):
    return installer.page.locator("#pack-choices :checked").evaluate_all(
        "(boxes) => boxes.map((box) => box.value)"
    )


def marked(installer, mark):
    return installer.page.locator("#board-packs li").filter(has_text=mark).locator("bdi")


def test_boards_have_their_real_names_and_the_connected_one_is_chosen(installer, flash, in_use):
    boards = installer.page.get_by_label("Board", exact=True)
    names = set(boards.locator("option").all_inner_texts())
    assert names > {"Cheap Yellow Display", "LilyGO TTGO T-Display", "Any ESP32-S3 board"}
    write_flash(flash, rewired(in_use))
    with VirtualBoard(flash, board="ttgo-t-display") as board:
        installer.plug_in(board)
        assert boards.input_value() != "ttgo-t-display"
        installer.press(CONNECT)
        assert boards.input_value() == "ttgo-t-display"


def test_a_pack_is_removed_only_after_asking_and_does_not_come_back(installer, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        installer.plug_in(board)
        installer.choose("en", "nl")
        installer.press("Install")
        assert "may have the only copy" in installer.press("Remove nl")
        assert "Nothing was changed" in installer.press("Cancel")
        assert installer.packs() == ticked(installer) == ["en", "nl"]
        installer.press("Remove nl")
        installer.press("Remove it")
        assert ticked(installer) == ["en"]
        assert "No file needed sending" in installer.press("Install")
        installer.disconnect()
        assert ticked(installer) == ["en"]
    assert files_on(flash) == in_use


def test_ticking_one_more_pack_leaves_the_owners_own_in_play(installer, flash, bundle):
    write_flash(flash, bundle | {"packs/own.wpk": packs("nl")["packs/nl.wpk"]})
    with VirtualBoard(flash) as board:
        installer.plug_in(board)
        installer.press(CONNECT)
        installer.press("Play own")
        installer.choose("en", "de", board=None)
        installer.press("Install")
        assert installer.packs() == ["de", "en", "own"]
        expect(marked(installer, "in play")).to_have_text("own")


def test_the_next_board_gets_what_was_chosen_for_the_first(installer, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        installer.plug_in(board)
        installer.choose("nl")
        installer.press("Install")
        assert ticked(installer) == ["en", "nl"]
        installer.disconnect()
        assert ticked(installer) == ["nl"]


def test_in_play_marks_the_pack_of_the_boards_round(installer, flash, in_use):
    write_flash(flash, in_use | packs("de", "nl"))
    with VirtualBoard(flash) as board:
        installer.plug_in(board)
        installer.press(CONNECT)
        installer.press("Play de")  # in mid-round
        installer.type("/packs", "/set pack NAME")
        starred = installer.page.locator("#console div").filter(has_text="* ").last.inner_text()
        expect(marked(installer, "in play")).to_have_text(starred.split()[1])
        installer.type("/giveup", "SHARK")
        installer.type("/set pack nl", "pack: nl")
        installer.type("/new", "Nederlands")
        expect(marked(installer, "in play")).to_have_text("nl")
        assert "state:" not in installer.page.locator("#console").inner_text()


def test_the_field_shows_the_boards_clock_as_it_runs(installer, flash, in_use):
    write_flash(flash, in_use)
    field = installer.page.get_by_label("Date and time")
    with VirtualBoard(flash) as board:
        installer.plug_in(board)
        installer.press(CONNECT)
        installer.type("/set date 2031-05-06 07:08", "date: 2031-05-06 07:08")
        expect(field).to_have_value("2031-05-06T07:08")
        installer.page.evaluate("const now = Date.now; Date.now = () => now() + 10 * 60_000; 0")
        expect(field).to_have_value("2031-05-06T07:18")
        assert "07:08, and is left as it is" in installer.press("Set")
        assert "clock says 2030-01-02 03:04" in installer.press("Set to now")
        expect(field).to_have_value("2030-01-02T03:04")
