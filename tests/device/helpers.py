"""Short ways to set a virtual board up and see what became of it."""

import re
import subprocess
import sys

from wordchip_tools.device.console.game_console import GameConsole
from wordchip_tools.device.install.littlefs_image import DEFAULT_SIZE, build_image, read_image

PATIENCE = 60  # seconds; reached only by a test that fails
BLOCK_DATA = 4088  # bytes of a file in each block, on average


def write_flash(flash, files, size=DEFAULT_SIZE):
    flash.write_bytes(build_image(files, size))


def files_on(flash):
    """Call it with the board off: littlefs cannot be read while it is being written."""
    return read_image(flash.read_bytes())


def with_room_for(kilobytes, files):
    """With the owner's photos, which fill all of the filesystem but about that much."""
    folders = {path.rpartition("/")[0] for path in files}
    blocks = 2 * len(folders) + sum(-(-len(data) // BLOCK_DATA) for data in files.values())
    spare = (DEFAULT_SIZE - 1024 * kilobytes) // 4096 - blocks
    return files | {"photos": bytes(spare * BLOCK_DATA)}


def less_the_save(files):
    return {path: data for path, data in files.items() if not path.startswith("wordchip.sav")}


def play(port, *lines):
    """The greeting, and the reply to each line."""
    with GameConsole.open(port) as game:
        return [game.greeting.decode(), *(game.send(line) for line in lines)]


def assert_round_goes_on(port):
    """The round that the `in_use` fixture began."""
    greeting, reply = play(port, "there")
    assert "ABOUT\r\n=----\r\n" in greeting
    assert reply == ["THERE", "-+-+-"]


def mpremote(port, *arguments):
    """The real command, unmodified."""
    command = [sys.executable, "-m", "mpremote", "connect", port, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, check=True, timeout=PATIENCE
    ).stdout


def expect(line, text):
    """What a SerialLine receives, up to and with `text`."""
    data, in_time = line.read_until(re.compile(re.escape(text)), PATIENCE)
    assert in_time, data
    return data
