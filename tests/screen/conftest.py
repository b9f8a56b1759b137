import pytest

from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld


@pytest.fixture
def rig():
    """A T-Display on battery, past its first start, whose word is SHARK."""
    with fresh_handheld(Request(answer="shark", settings={"intro": "off"})) as rig:
        yield rig
