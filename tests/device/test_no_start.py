"""A board on which the game would not start. tests/device/boards_table.py has more of them."""

import pytest
from mpremote.transport_serial import SerialTransport

from device.boards_table import FILES_IN_A_FOLDER, LAUNCHER, PSRAM, UIFLOW_BOOT
from device.fake_esp32 import FakeEsp32
from device.firmware_files import FILES_OFFSET, MEGABYTE, firmware, whole_flash
from device.helpers import assert_round_goes_on, files_on, play, write_flash
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.console import game_console
from wordchip_tools.device.install import bundle as bundles
from wordchip_tools.device.install.littlefs_image import build_image, read_image
from wordchip_tools.installer import install
from wordchip_tools.installer.clearance import is_unedited_main
from wordchip_tools.simulator.virtual_board import VirtualBoard

NEW = firmware()
THEIRS = firmware(banner=b"MicroPython v1.29.0-vendor")


@pytest.fixture
def vendors_chip(flash, micropython):
    def make(frozen, files):
        flash.write_bytes(whole_flash(4 * MEGABYTE, THEIRS, build_image(files)))
        chip = FakeEsp32(flash, dict.fromkeys((NEW, THEIRS), micropython))
        chip.frozen = {THEIRS: frozen}
        return chip

    return make


def test_uiflow_is_replaced_and_the_boot_py_that_it_leaves_is_renamed(
    wordchip, vendors_chip, flash, new_firmware
):
    boot = b"import os\nif 'flash' not in os.getcwd():\n    from startup import startup\n"
    with vendors_chip(FILES_IN_A_FOLDER, {"boot.py": boot, "apps/a.py": b"1"}) as chip:
        options = ("--firmware", new_firmware, "--pack", "nl", "--yes")
        output = wordchip("flash", "--port", chip.port, *options)
        assert "Nederlands" in play(chip.port)[0]
    assert "The files on the board are kept" in output
    assert "boot.py is kept as boot_before_wordchip.py" in output
    files = read_image(flash.read_bytes()[FILES_OFFSET:])
    assert (files["boot_before_wordchip.py"], files["apps/a.py"]) == (boot, b"1")


def test_firmware_that_hides_why_it_runs_something_else_is_replaced_after_the_install(
    wordchip, vendors_chip, new_firmware, in_use
):
    frozen = {"_boot.py": "import builtins\nbuiltins.help = id", "main.py": "print('Launcher')"}
    stock_boot = {"boot.py": b"# This file is executed on every boot\n#import esp\n"}
    with vendors_chip(frozen, in_use | stock_boot) as chip:
        output = wordchip("flash", "--port", chip.port, "--firmware", new_firmware, "--yes")
        assert_round_goes_on(chip.port)
    assert "The board said 'Launcher'. The likely cause is its firmware." in output
    assert "boot.py" not in output


def test_a_frozen_main_is_found_before_any_file_is_sent(wordchip, flash, micropython):
    with VirtualBoard(flash, board="esp32-s3", frozen=LAUNCHER) as board:
        options = ("--board", "esp32-s3", "--app-only")
        error = wordchip("flash", "--port", board.port, *options, succeeds=False)
    assert "main.py built in, which runs in place of the game. Leave out --app-only" in error
    assert files_on(flash) == {}


@pytest.mark.parametrize(("name", "is_told"), [("ttgo-t-display", True), ("esp32", False)])
def test_a_psram_build_can_be_kept_for_serial_play(wordchip, flash, in_use, name, is_told):
    write_flash(flash, in_use)
    with VirtualBoard(flash, board="ttgo-t-display", frozen=PSRAM) as board:
        output = wordchip("flash", "--port", board.port, "--board", name, "--app-only")
        assert_round_goes_on(board.port)
    assert ("withholds GPIO 16." in output) == ("screen did not start" in output) == is_told


def test_a_boot_py_that_never_ends_is_renamed_only_after_asking(
    wordchip, flash, in_use, monkeypatch
):
    def enter_raw_repl(transport, soft_reset):
        real(transport, soft_reset=False)  # which would take 10 s to give up on this boot.py

    def be_patient(*arguments):
        monkeypatch.setattr(game_console, "START_TIMEOUT", 60)
        return spare_name(*arguments)

    real, spare_name = SerialTransport.enter_raw_repl, install.spare_name
    monkeypatch.setattr(SerialTransport, "enter_raw_repl", enter_raw_repl)
    monkeypatch.setattr(game_console, "START_TIMEOUT", 0.1)
    monkeypatch.setattr(install, "spare_name", be_patient)
    boot = b"import time\nwhile True: time.sleep_ms(20)"
    write_flash(flash, in_use | {"boot.py": boot})
    with VirtualBoard(flash) as board:
        error = wordchip("flash", "--port", board.port, succeeds=False)
        assert "is on the board, but does not start. Add --yes" in error
        assert "likely cause is its own boot.py" in wordchip("flash", "--port", board.port, "--yes")
    assert files_on(flash) == in_use | {"boot_before_wordchip.py": boot}


def test_a_fault_in_the_game_itself_costs_the_board_nothing(
    wordchip, flash, micropython, monkeypatch
):
    monkeypatch.setattr(bundles, "_main_for", lambda board: b"1 / 0")
    write_flash(flash, {"boot.py": b"x = 1"})
    with VirtualBoard(flash) as board:
        error = wordchip("flash", "--port", board.port, "--pack", "nl", "--yes", succeeds=False)
    assert "does not start. The board said 'ZeroDivisionError" in error
    assert files_on(flash)["boot.py"] == b"x = 1"


def test_other_commands_name_the_fault_of_a_boot_py(wordchip, flash, in_use):
    write_flash(flash, in_use | {"boot.py": UIFLOW_BOOT})
    with VirtualBoard(flash) as board:
        error = wordchip("solve", "--port", board.port, succeeds=False)
    assert "no module named 'startup''. Installing it again finds the cause." in error


@pytest.mark.parametrize("name", ["esp32", "m5stickc-plus2"])
def test_our_own_main_is_not_taken_for_an_edited_one(name):
    main = bundles._main_for(load_board(name))
    assert is_unedited_main(main)
    assert not is_unedited_main(main + b"import webrepl\n")
