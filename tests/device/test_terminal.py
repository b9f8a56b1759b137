"""`wordchip play --port`, and the console behind it."""

import os
import select
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from device.helpers import PATIENCE, play, write_flash
from wordchip_tools.device.console.round_view import StateConsole
from wordchip_tools.errors import ToolError
from wordchip_tools.simulator.virtual_board import VirtualBoard

PLAY = [sys.executable, "-m", "wordchip_tools", "play", "--port"]


def piped(port, data):
    done = subprocess.run([*PLAY, port], input=data, capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()


def test_a_pipe_far_longer_than_the_boards_buffer_loses_nothing(flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        output = piped(board.port, b"/new shark\r\n\r\n123\nbl\nips\nshark\n" * 20 + b"/set date")
    assert output.count("\nBLIPS\n----=\n") == output.count("\nSHARK\n+++++\n") == 20
    assert "date: 20" in output
    assert "\x1b" not in output


def test_the_reply_to_a_last_line_without_letters_is_waited_for(flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        assert piped(board.port, b"123\n" * 3).count("no letters of this pack") == 3


def test_a_terminal_gets_colour_which_is_put_back_on_leaving(flash, in_use):
    write_flash(flash, in_use)
    near_end, far_end = os.openpty()
    screen = b""

    def wait_for(text):
        nonlocal screen
        while text not in screen:
            assert select.select([near_end], [], [], PATIENCE)[0], screen
            screen += os.read(near_end, 4096)

    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    with VirtualBoard(flash) as board:
        with subprocess.Popen(
            [*PLAY, board.port],
            stdin=far_end,
            stdout=far_end,
            env=environment,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as player:
            try:
                wait_for(b"2/6> ")
                os.write(near_end, b"there\r")
                wait_for(b"3/6> ")
                os.write(near_end, b"/")
                wait_for(b"3/6> /")
            finally:
                player.send_signal(signal.SIGINT)
        assert player.returncode == 0
        greeting, color = play(board.port, "/set color")
    os.close(near_end)
    os.close(far_end)
    assert b"m H \x1b[0m" in screen
    assert screen.count(b"2/6> ") == 1
    assert "THERE\r\n-+-+-" in greeting  # plain, before `play` has touched the setting
    assert color[0].startswith("color: off")


@pytest.mark.parametrize(
    ("files", "message"),
    [({}, "The game is not on this board"), ({"main.py": b"import gone"}, "said 'ImportError")],
)
def test_a_board_without_a_working_game(flash, micropython, files, message):
    write_flash(flash, files)
    with VirtualBoard(flash) as board, pytest.raises(ToolError, match=message):
        play(board.port)


def test_a_game_with_no_state_command_is_told_to_update():
    console = StateConsole(SimpleNamespace(send=lambda line: ["There is no command /state."]))
    with pytest.raises(ToolError, match="Run `wordchip flash`"):
        console.look()
