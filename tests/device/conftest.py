import datetime
import types

import pytest

from device.firmware_files import firmware
from device.helpers import play, write_flash
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.code import files as code_files
from wordchip_tools.device.console import game_console
from wordchip_tools.device.install import carrier, download
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.device.install.littlefs_image import read_image
from wordchip_tools.device.link import board_port, ports, repl, serial_line
from wordchip_tools.resources import find_pack
from wordchip_tools.simulator.virtual_board import VirtualBoard

NOW = datetime.datetime(2030, 1, 2, 3, 4)
_MODULES = {}


@pytest.fixture(autouse=True)
def fixed_date(monkeypatch):
    """The save holds the day, and tests compare saves byte for byte."""
    clock = types.SimpleNamespace(now=lambda: NOW)
    monkeypatch.setattr(game_console, "datetime", types.SimpleNamespace(datetime=clock))


@pytest.fixture(autouse=True)
def sealed_off(monkeypatch, tmp_path):
    """No test may find a real board, reach the real download site or touch the user's folders."""
    monkeypatch.setattr(ports, "comports", list)
    monkeypatch.setattr(download, "SITE", (tmp_path / "no-site").as_uri())
    monkeypatch.setattr(download, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(carrier, "backup_folder", lambda: tmp_path / "backups")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.fixture(autouse=True)
def no_waits_for_hardware(monkeypatch):
    """A pseudo-terminal has no reset pin to rise, and does not return once it has gone."""
    monkeypatch.setattr(serial_line, "BOOT_PIN_HOLD", 0)
    monkeypatch.setattr(ports, "SEARCH_TIMEOUT", 0)
    monkeypatch.setattr(board_port, "RETURN_TIMEOUT", 0)


@pytest.fixture(autouse=True)
def sources_found_once(monkeypatch):
    """Working out which modules a board runs takes a second each time."""

    def modules_for(hardware, real=code_files.modules_for):
        if repr(hardware) not in _MODULES:
            _MODULES[repr(hardware)] = real(hardware)
        return _MODULES[repr(hardware)]

    monkeypatch.setattr(code_files, "modules_for", modules_for)


@pytest.fixture
def impatient(monkeypatch):
    """For a board that will never answer, so that no load on the machine can matter."""
    monkeypatch.setattr(repl, "PROMPT_TIMEOUT", 0)
    monkeypatch.setattr(repl, "TIMEOUT_AFTER_RESET", 0)


@pytest.fixture
def new_firmware(tmp_path):
    (tmp_path / "new.bin").write_bytes(firmware())
    return tmp_path / "new.bin"


@pytest.fixture
def flash(tmp_path):
    return tmp_path / "flash.bin"


@pytest.fixture(scope="session")
def bundle():
    return build_bundle(load_board("esp32"), [find_pack("en")])


@pytest.fixture(scope="session")
def in_use(micropython, bundle, tmp_path_factory):
    """The files of a board on which one round has been lost and a second begun."""
    flash = tmp_path_factory.mktemp("in-use") / "flash.bin"
    write_flash(flash, bundle)
    with VirtualBoard(flash) as board:
        play(
            board.port,
            f"/set date {NOW:%Y-%m-%d %H:%M}",
            "/new 1",
            "/giveup",
            "/new shark",
            "about",
        )
    return read_image(flash.read_bytes())
