"""The page writing MicroPython: real esptool-js against a stand-in for the ROM loader."""

import json

import pytest
from esptool.targets import ESP32ROM

from device.conftest import NOW
from device.fake_esp32 import FakeEsp32
from device.firmware_files import FAT, FILES_OFFSET, MEGABYTE, firmware, whole_flash
from device.helpers import less_the_save
from wordchip_tools.device.install.littlefs_image import build_image, read_image

NEW = firmware()
SKETCH = b"\x55" * 4 * MEGABYTE  # somebody's Arduino program


def files_in(flash):
    return read_image(flash.read_bytes()[FILES_OFFSET:])


@pytest.mark.parametrize(("contents", "megabytes"), [(b"\xff", 16), (b"\x55", 8)], ids=str)
def test_from_a_new_board_to_a_won_game(installer, flash, micropython, contents, megabytes):
    flash.write_bytes(before := contents * megabytes * MEGABYTE)
    with FakeEsp32(flash, {NEW: micropython}) as chip:
        installer.plug_in_new(chip)
        installer.choose("de")
        question = installer.press("Install")
        assert f"erases everything on the esp32 ({megabytes} MB of flash)" in question
        assert flash.read_bytes() == before
        assert "Done: set up as esp32" in installer.press("Erase and install")
        installer.expect_on_console("Deutsch")
        installer.type("/set date", f"date: {NOW:%Y-%m-%d %H}:")
        installer.type("/new katze", "1/6>")
        installer.type("kater", "+++=-")
        assert installer.page.locator("#console .placed").all_inner_texts() == ["K", "A", "T"]
        assert installer.page.locator("#console .elsewhere").all_inner_texts() == ["E"]
        installer.type("katze", "+++++")
    assert flash.read_bytes()[:FILES_OFFSET] == whole_flash(FILES_OFFSET, NEW)
    assert json.loads(files_in(flash)["wordchip.json"])["pack"] == "de"
    assert chip.bauds == [921_600]
    # The chip is left with GPIO0 high as its reset ends.
    assert installer.page.evaluate("usb.signals.slice(-2)") == [
        {"dataTerminalReady": False, "requestToSend": True},
        {"dataTerminalReady": False, "requestToSend": False},
    ]


def test_a_cut_while_writing_micropython_is_finished_and_loses_no_round(
    installer, flash, micropython, in_use
):
    flash.write_bytes(whole_flash(4 * MEGABYTE, b"not a program", build_image(in_use)))
    with FakeEsp32(flash, {}) as chip:
        chip.writes_before_cut = 1
        installer.plug_in_new(chip)
        installer.choose("en")
        assert "The files on the board are kept" in installer.press("Install")
        assert "Check the cable" in installer.press("Erase and install")
    with FakeEsp32(flash, {NEW: micropython}) as chip:
        chip.fastest_baud = 460_800
        installer.plug_in_new(chip)
        assert "The files on the board are kept" in installer.press("Install")
        assert "No file needed sending" in installer.press("Erase and install")
        installer.type("there", "-+-+-")
    assert flash.read_bytes().startswith(NEW, 0x1000)
    assert less_the_save(files_in(flash)) == less_the_save(in_use)


def test_a_chip_that_returns_as_another_usb_device_is_asked_for(installer, flash, micropython):
    flash.write_bytes(whole_flash(4 * MEGABYTE))
    with FakeEsp32(flash, {NEW: micropython}) as chip:
        installer.plug_in_new(chip)
        installer.page.evaluate("Object.assign(usb, {returnsAsAnother: true, vendor: 0x303a})")
        installer.choose("nl")
        installer.press("Install")
        assert "now has a new USB port" in installer.press("Erase and install")
        assert "Done" in installer.press("Choose its new port")
        installer.expect_on_console("Nederlands")


def refusal(installer, flash, contents=SKETCH, prepare=lambda chip: None):
    """What the page says to Install, which must change nothing."""
    flash.write_bytes(contents)
    with FakeEsp32(flash, {}) as chip:
        prepare(chip)
        installer.plug_in_new(chip)
        said = installer.press("Install")
        if installer.page.locator("dialog").is_visible():
            installer.page.keyboard.press("Escape")
            said = installer.report()
    assert flash.read_bytes() == contents
    return said


def test_a_wrong_chip_is_refused(installer, flash):
    installer.choose("en", board="esp32-c3")
    said = refusal(installer, flash)
    assert "is an esp32c3, but the one that is connected is an esp32, so nothing was" in said


def test_a_port_that_takes_no_bytes_leads_to_the_question_and_no_means_no(installer, flash):
    installer.choose("en")
    installer.page.evaluate("Object.assign(usb, {isStalled: true, vendor: 0x303a})")
    assert "Nothing was changed." in refusal(installer, flash)


def test_an_image_that_was_altered_is_not_written(installer, flash, site):
    image = json.loads((site / "install/manifest.json").read_text())["images"]["esp32"]["file"]
    installer.page.route(f"**/{image['sha256']}.bin", lambda route: route.fulfill(body=NEW[::-1]))
    installer.choose("en")
    assert "SHA-256 is not the expected one" in refusal(installer, flash)


def test_files_in_a_smaller_filesystem_are_left_to_the_command_line(installer, flash, in_use):
    installer.choose("en", "de", language="fr")
    said = refusal(installer, flash, whole_flash(8 * MEGABYTE, b"", build_image(in_use)))
    assert "Run wordchip flash --board esp32 --pack en --pack de --language fr" in said


def test_fat_files_are_left_to_the_command_line(installer, flash):
    installer.choose("en")
    said = refusal(installer, flash, whole_flash(4 * MEGABYTE, b"", FAT))
    assert "The command line can keep them. Run wordchip flash --board esp32" in said
    assert installer.page.get_by_role("link", name="wordchip's tools").is_visible()


def test_a_flash_too_small_is_refused(installer, flash):
    installer.choose("en")
    assert "no room for files on 2 MB" in refusal(installer, flash, SKETCH[: 2 * MEGABYTE])


def test_a_chip_with_encrypted_flash_is_refused(installer, flash):
    def encrypt(chip):
        chip.registers[ESP32ROM.EFUSE_SPI_BOOT_CRYPT_CNT_REG] = 1 << 20

    installer.choose("en")
    assert "locked by secure boot or flash encryption" in refusal(installer, flash, prepare=encrypt)
