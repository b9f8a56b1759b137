"""The file agent's failures reach the host as errors of their own kinds."""

import errno

import pytest

from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.device.link.errors import BoardFileError, BoardMemoryError, GarbledError
from wordchip_tools.simulator.virtual_board import VirtualBoard


@pytest.fixture
def link(micropython):
    with VirtualBoard() as board, BoardLink.open(board.port) as link:
        link.put("notes", b"text")
        yield link


def test_a_file_error_carries_its_number(link):
    with pytest.raises(BoardFileError, match="No such file") as caught:
        link.call("digest", "OSError: 28")
    assert caught.value.errno == errno.ENOENT
    assert link.entries() == {"notes": 4}


def test_running_out_of_memory(link):
    link.run("def entries(folder): return bytearray(1 << 29)")
    with pytest.raises(BoardMemoryError):
        link.entries()


@pytest.mark.parametrize("noise", ["tick", "7"])
def test_an_answer_that_is_not_the_agents_is_not_believed(link, noise):
    link.run(f"def reply(request): print({noise!r})")
    with pytest.raises(GarbledError):
        link.entries()
