import pytest

from wifi.time_server import TimeServer


@pytest.fixture
def server():
    with TimeServer() as server:
        yield server
