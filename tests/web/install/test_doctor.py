"""The doctor's report on the page is the command's."""

import re

from device.boards_table import rewired
from device.helpers import files_on, write_flash
from wordchip_tools.simulator.virtual_board import VirtualBoard

EXAMINE = "Test the board"


def report_on(installer):
    return installer.page.get_by_role("textbox", name="The board's report").input_value()


def without_measurements(report):
    return re.sub(r"\d+ ms|heap.*|Date.*|^What to do(\n.*)*", "", report, flags=re.MULTILINE)


def test_both_give_the_same_report_and_change_nothing(
    installer, wordchip, flash, in_use, axe_findings
):
    write_flash(flash, files := rewired(in_use))
    with VirtualBoard(flash, board="ttgo-t-display") as board:
        by_command = wordchip("doctor", "--port", board.port)
        installer.plug_in(board)
        assert "Try the screen and the controls?" in installer.press(EXAMINE)
        assert "The report is below" in installer.press("No")
        assert files_on(flash) == files
        assert axe_findings(installer.page) == []
        installer.type("there", "-+-+-")
    assert "opening the menu" in by_command
    assert without_measurements(report_on(installer)) == without_measurements(by_command)


def test_a_game_that_does_not_start_is_reported(installer, flash, in_use):
    cut_off = {"wordchip/code.bin": in_use["wordchip/code.bin"][:-300]}
    write_flash(flash, in_use | cut_off | {"boot.py": b"import startup"})
    with VirtualBoard(flash) as board:
        installer.plug_in(board)
        installer.press(EXAMINE)
    report = report_on(installer)
    assert re.search(
        r"code.bin .* DAMAGED\n(.*\n)+.*FAILS.*\n(.*\n)*.*boot.py.*\n.*ImportError", report
    )
    assert report.endswith("Press Install, which repairs what it can and keeps the save.")
