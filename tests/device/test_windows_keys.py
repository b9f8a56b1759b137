"""Keys on a Windows console, against a stand-in for the C runtime."""

import subprocess
import sys

import pytest

from device.helpers import PATIENCE
from wordchip_tools.simulator.keyboard import console_key

UP, F1, IGNORED = "\xe0H", "\0;", b"\0"


class CRuntime:
    """It keeps a key's second code in the same single place as a key that is put back."""

    def __init__(self, presses):
        self.presses = list(presses)
        self.put_back = ""

    def getwch(self):
        press = self.put_back or self.presses.pop(0)
        self.put_back = press[1:]
        return press[0]

    def ungetwch(self, char):
        if self.put_back:
            raise OSError
        self.put_back = char


@pytest.mark.parametrize(
    ("presses", "keys"),
    [
        ([UP], [IGNORED]),
        ([UP, F1, "a"], [IGNORED, IGNORED, b"a"]),
        (["à"], ["à".encode()]),
        (["à", "H"], ["à".encode(), b"H"]),
        (["\ud83d", "\ude00"], [IGNORED, IGNORED]),
    ],
    ids=["up", "up, F1, a", "à", "à and H pasted", "emoji"],
)
def test_each_press_gives_one_key(presses, keys):
    console = CRuntime(presses)
    assert [console_key(console) for _ in presses] == keys
    assert (console.presses, console.put_back) == ([], "")


def test_the_null_device_is_no_keyboard(tmp_path):
    """Windows calls it a terminal, and a game that believed that would never end."""
    command = [sys.executable, "-m", "wordchip_tools", "play", "--state", tmp_path]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b"")
