import os

import pytest
from hypothesis import HealthCheck, settings

from wordchip_tools.errors import ToolError
from wordchip_tools.unix_port import VERSION, find_micropython

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def micropython_or_skip(version):
    try:
        return find_micropython(version)
    except ToolError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"no MicroPython: {error}")


@pytest.fixture(scope="session")
def micropython():
    return micropython_or_skip(VERSION)


@pytest.fixture(scope="session")
def previous_micropython():
    return micropython_or_skip("1.28.0")
