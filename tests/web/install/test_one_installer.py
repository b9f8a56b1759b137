"""The command and the page leave the same files on every board of one table."""

import contextlib
import json

import pytest

from device.boards_table import CASES, record_earlier_release
from device.fake_esp32 import FakeEsp32
from device.firmware_files import FILES_OFFSET, MEGABYTE, firmware, whole_flash
from device.helpers import less_the_save, play
from wordchip_tools.device.install.littlefs_image import build_image, read_image

NEW = firmware()
THEIRS = firmware(banner=b"MicroPython v1.29.0-vendor")


@pytest.fixture
def plugged_in(micropython, in_use, flash, case):
    """The board of a case, and afterwards what it plays, its firmware and its files."""

    @contextlib.contextmanager
    def plug_in():
        image = THEIRS if case.frozen else NEW
        flash.write_bytes(whole_flash(4 * MEGABYTE, image, build_image(case.before(in_use))))
        result = {}
        with FakeEsp32(flash, dict.fromkeys((NEW, THEIRS), micropython)) as chip:
            chip.hardware, chip.frozen = case.hardware, {THEIRS: case.frozen}
            yield chip, result
            (state,) = play(chip.port, "/state")[1]
        result["plays"] = json.loads(state.removeprefix("state: "))["pack"]
        result["has ours"] = flash.read_bytes().startswith(NEW, 0x1000)
        result["files"] = read_image(flash.read_bytes()[FILES_OFFSET:])

    return plug_in


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_both_leave_the_same_files(
    case, plugged_in, installer, wordchip, in_use, new_firmware, monkeypatch, tmp_path
):
    record_earlier_release(monkeypatch, tmp_path)
    options = [option for name in case.packs for option in ("--pack", name)]
    options += ["--board", case.board] if case.board else []
    options += ["--yes", "--firmware", new_firmware] if case.agrees_to else []
    with plugged_in() as (chip, by_command):
        said = wordchip("flash", "--port", chip.port, *options, succeeds=bool(case.plays))
    assert case.says in said

    with plugged_in() as (chip, by_page):
        installer.plug_in(chip)
        installer.choose(*case.packs, board=case.board)
        said = installer.press("Install")
        for button in case.agrees_to:
            assert installer.page.locator("dialog").is_visible(), said
            said = installer.press(button)
        assert case.says in said
        assert ("Done" in said) == bool(case.plays)
        installer.disconnect()  # which it has to offer after a refusal too

    # A save that the game has just begun holds a random word.
    ours, theirs = (less_the_save(result["files"]).items() for result in (by_page, by_command))
    assert {path for path, _ in ours ^ theirs} == set()
    expected = case.after(in_use) if case.after else {}
    for result in (by_page, by_command):
        assert (result["plays"], result["has ours"]) == (case.plays or "en", True)
        assert {path: result["files"].get(path) for path in expected} == expected
