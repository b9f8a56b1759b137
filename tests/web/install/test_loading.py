"""The page when a part of it, or Web Serial, is missing."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from device.helpers import play, write_flash
from wordchip_installer.page_host import _build_of
from wordchip_tools.device.boards.board_file import Board, load_board
from wordchip_tools.device.code import files as code_files
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.device.install.manifest import describe_board
from wordchip_tools.installer.config import CONFIG
from wordchip_tools.resources import BOARDS, find_pack
from wordchip_tools.simulator.virtual_board import VirtualBoard


@pytest.mark.parametrize("missing", ["manifest.json", "session.js"])
def test_a_page_that_cannot_start_says_so(installer, missing):
    page = installer.page
    page.route(f"**/{missing}", lambda route: route.fulfill(status=404, body="Not found"))
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    assert page.get_by_text("Loading…").is_hidden()


@pytest.mark.parametrize("page_folder", ["install/"])
@pytest.mark.parametrize("missing", ["its script", "a pack"])
def test_a_failed_preview_does_not_block_installing(installer, site, flash, in_use, missing):
    packs = json.loads((site / "install/manifest.json").read_text("utf-8"))["packs"]
    name = "preview_controls.js" if missing == "its script" else packs[1]["file"]["sha256"]
    installer.page.route(f"**/{name}*", lambda route: route.abort())
    installer.reload()
    expect(installer.page.get_by_text("The preview could not run")).to_be_visible()
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        installer.plug_in(board)
        assert "Done" in installer.press("Install")


def test_without_its_python_the_page_touches_no_board(installer, flash, in_use):
    installer.page.route("**/vendor/micropython.js", lambda route: route.abort())
    installer.reload()
    assert "could not be loaded" in installer.press("Install")


def test_with_no_port_chosen_the_page_names_the_cable(installer):
    installer.page.evaluate("usb.isChosen = false")
    assert "USB-A to USB-C cable" in installer.press("Install")


def test_without_web_serial_the_downloads_make_the_command_work(
    wordchip, new_context, serve, new_firmware, tmp_path, axe_findings
):
    pack = shutil.copy(find_pack("nl"), tmp_path / "week 1's.wpk")
    board = shutil.copy(BOARDS / "esp32.toml", tmp_path / "my board.toml")
    wordchip(
        "site", tmp_path / "site", "--pack", pack, "--board", board, "--firmware", new_firmware
    )
    page = new_context().new_page()
    page.add_init_script("delete Navigator.prototype.serial")
    page.goto(serve(tmp_path / "site") + "install/")
    expect(page.get_by_text("offers no Web Serial")).to_be_visible()
    assert axe_findings(page) == []
    folder = tmp_path / "downloads"
    for link in page.locator("#downloads a").all():
        with page.expect_download() as download:
            link.click()
        download.value.save_as(folder / download.value.suggested_filename)

    wheel = shlex.split(page.locator("#pip-command").inner_text())[-1]
    with zipfile.ZipFile(folder / wheel) as archive:
        archive.extractall(tmp_path / "tools")
    _, *arguments = shlex.split(page.locator("#command").inner_text())
    with VirtualBoard() as virtual:
        output = subprocess.check_output(
            [sys.executable, "-m", "wordchip_tools", *arguments, "--port", virtual.port],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(tmp_path / "tools")},
            text=True,
        )
        assert play(virtual.port, "/set pack")[1][0].startswith("pack: week-1-s ")
    assert "set up as my board." in output


@pytest.mark.parametrize("name", ["ttgo-t-display", "m5stickc-plus2"])
def test_a_sites_build_of_a_board_serves_for_other_pins_and_corrections(name, monkeypatch):
    def corrected(key, value):
        if key in ("width", "height") or not isinstance(value, int):
            return value
        return not value if isinstance(value, bool) else value + 1

    # A build takes seconds, and all that it depends on is its key in this cache.
    monkeypatch.setattr(code_files, "_built_for", lambda *key: {"code": b"%d" % hash(key)})
    board = load_board(name)
    hardware = {
        part: {key: corrected(key, value) for key, value in table.items()}
        for part, table in board.hardware.items()
    }
    other = Board(board.name, board.chip, hardware)
    is_served = _build_of(describe_board(other)) == _build_of(describe_board(board))
    ours, theirs = (
        build_bundle(each, [find_pack("nl")]) | {CONFIG: b""} for each in (board, other)
    )
    assert is_served == (ours == theirs)
