import pytest

from wordchip_tools.resources import BOARDS
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld


@pytest.fixture
def changed(tmp_path):
    """Gives the path of a shipped board's file, with each old text replaced by the next."""

    def change(name, *texts):
        wiring = (BOARDS / f"{name}.toml").read_text()
        for old, new in zip(texts[::2], texts[1::2], strict=True):
            assert old in wiring
            wiring = wiring.replace(old, new)
        (tmp_path / "mine.toml").write_text(wiring)
        return str(tmp_path / "mine.toml")

    return change


@pytest.fixture
def playing():
    """Starts a board past its first start, with the word SHARK."""

    def start(board, batch=None, **settings):
        request = Request(answer="shark", settings={"intro": "off", **settings})
        return fresh_handheld(request, board, batch)

    return start
