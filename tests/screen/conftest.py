import pytest

from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import DEFAULT_BOARD, fresh_handheld


@pytest.fixture
def rig():
    """A T-Display on battery, past its first start, whose word is SHARK."""
    with fresh_handheld(Request(answer="shark", settings={"intro": "off"})) as rig:
        yield rig


@pytest.fixture(params=[DEFAULT_BOARD, "cardputer", "cyd"])
def any_board(request):
    """The same, with each style of control in turn."""
    with fresh_handheld(Request(answer="shark", settings={"intro": "off"}), request.param) as rig:
        yield rig
