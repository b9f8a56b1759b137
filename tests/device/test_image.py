"""`wordchip image`, and the checks on a firmware file."""

import subprocess
import sys

import pytest

from device.fake_esp32 import FakeEsp32
from device.firmware_files import FILES_OFFSET, MEGABYTE, firmware, program, whole_flash
from device.helpers import PATIENCE, play
from wordchip_tools.device.install.littlefs_image import build_image, read_image
from wordchip_tools.installer.partitions import littlefs_size
from wordchip_tools.simulator.virtual_board import VirtualBoard


@pytest.fixture
def make_image(wordchip, tmp_path):
    def make(data, *arguments, succeeds=True):
        (tmp_path / "in.bin").write_bytes(data)
        files = ("-o", tmp_path / "out.bin", "--firmware", tmp_path / "in.bin")
        said = wordchip("image", *files, "--pack", "en", *arguments, succeeds=succeeds)
        assert (tmp_path / "out.bin").exists() == succeeds
        return tmp_path / "out.bin" if succeeds else said

    return make


def esptool(*arguments):
    command = [sys.executable, "-m", "esptool", *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, check=True, timeout=PATIENCE
    ).stdout


def test_esptool_writes_and_reads_it_and_micropython_mounts_it(
    make_image, flash, tmp_path, bundle, micropython
):
    image = make_image(firmware())
    flash.write_bytes(b"\x55" * 4 * MEGABYTE)
    with FakeEsp32(flash, {}) as chip:
        esptool("--port", chip.port, "write-flash", 0, image)
        esptool("--port", chip.port, "read-flash", 0x10000, 0x8000, tmp_path / "app.bin")
    assert "(valid)" in esptool("image-info", tmp_path / "app.bin").partition("Validation hash")[2]
    assert read_image(flash.read_bytes()[FILES_OFFSET:]) == bundle
    with VirtualBoard(flash) as board:
        assert play(board.port, "/new shark", "about")[2] == ["ABOUT", "=----"]
    assert flash.read_bytes().startswith(firmware(), 0x1000)


def test_the_chip_sets_the_offset_and_the_flash_size_the_filesystem(make_image):
    data = make_image(
        firmware("esp32c3"), "--board", "esp32-c3", "--flash-size", "16MB"
    ).read_bytes()
    assert data.startswith(firmware("esp32c3"))
    assert len(data) == 16 * MEGABYTE
    assert littlefs_size(data[FILES_OFFSET:]) == 14 * MEGABYTE


def test_a_partition_table_that_fixes_the_size_is_obeyed(make_image):
    data = make_image(firmware(files_size=2 * MEGABYTE), "--flash-size", "8MB").read_bytes()
    assert littlefs_size(data[FILES_OFFSET:]) == 2 * MEGABYTE


BAD_FIRMWARE = {
    "is not firmware for an ESP32": b"<html>Not found</html>",
    "is only a part of the firmware": program("esp32", b"MicroPython v1.29.0"),
    "is cut off or damaged": firmware()[:-5000],
    "cut off or damaged": firmware().replace(b"v1.29", b"v1.30"),
    "is not MicroPython": firmware(banner=b"Arduino"),
    "is MicroPython 1.20.0, and the game needs 1.23": firmware(banner=b"MicroPython v1.20.0"),
    "holds files as well": whole_flash(4 * MEGABYTE, firmware(), build_image({}))[0x1000:],
    "is for an esp32c3, and the board is an esp32": firmware("esp32c3"),
    "no room for files on 4 MB": firmware(files_size=6 * MEGABYTE),
}


@pytest.mark.parametrize("fault", BAD_FIRMWARE)
def test_a_bad_firmware_file_is_refused(make_image, fault):
    assert fault in make_image(BAD_FIRMWARE[fault], succeeds=False)


def test_the_firmware_file_is_not_written_over(wordchip, tmp_path):
    file = tmp_path / "in.bin"
    file.write_bytes(firmware())
    assert "one of the inputs" in wordchip("image", "-o", file, "--firmware", file, succeeds=False)
    assert file.read_bytes() == firmware()
