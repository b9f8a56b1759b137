"""The compiled firmware on MicroPython's unix port, with littlefs as its only filesystem."""

import pytest

from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.resources import find_pack
from wordchip_tools.simulator.flash_run import image_with_tools


@pytest.fixture(scope="session")
def bundle(micropython):
    return build_bundle(load_board("esp32"), [find_pack("en"), find_pack("fr")])


@pytest.fixture(scope="session")
def image(bundle):
    return image_with_tools(bundle)
