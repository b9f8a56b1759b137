"""`wordchip wifi`, on a virtual board with real threads, sockets and time."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from device.helpers import expect, files_on, mpremote, play, write_flash
from wifi.radio import PASSWORD, SSID
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.device.link import ports
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.device.wifi import board_network
from wordchip_tools.device.wifi.board_network import NETWORK_FILE
from wordchip_tools.resources import find_pack
from wordchip_tools.simulator.virtual_board import VirtualBoard

RADIO = (Path(__file__).parent / "radio.py").read_bytes()


@pytest.fixture(autouse=True)
def no_real_board(monkeypatch):
    monkeypatch.setattr(ports, "comports", list)


@pytest.fixture
def flash(micropython, tmp_path):
    files = build_bundle(load_board("esp32"), [find_pack("maker")]) | {"network.py": RADIO}
    write_flash(tmp_path / "flash.bin", files)
    return tmp_path / "flash.bin"


@pytest.fixture
def store(wordchip, server):
    def store(port, password=PASSWORD, **options):
        where = ("--port", port, "--server", f"127.0.0.1:{server.port}")
        piped = password + "\n"
        zone = ("--zone", "Australia/Sydney")
        output = wordchip("wifi", "--ssid", SSID, *where, *zone, stdin=piped, **options)
        assert "s3cret" not in output
        return output

    return store


@pytest.fixture
def stored(monkeypatch, wordchip):
    """The file that a board would get."""

    def stored(stdin, *options):
        networks = []
        monkeypatch.setattr(board_network, "store", lambda _port, _, each: networks.append(each))
        wordchip("wifi", "--port", "none", "--ssid", "home", *options, stdin=stdin)
        assert "s3cret" not in repr(networks)
        return json.loads(networks[0].file())

    return stored


def test_a_network_is_tried_kept_by_flash_used_at_power_on_and_removed(
    wordchip, flash, store, server
):
    with VirtualBoard(flash) as board:
        assert "The board has the date." in store(board.port)
        assert "2031-01-16 00:30" in play(board.port, "/set date")[1][0]
        assert "s3cret" not in wordchip("flash", "--port", board.port, "--app-only")
    assert len(server.requests) == 1

    server.utc = "2031-07-15 13:30"
    with VirtualBoard(flash) as board:
        with SerialLine(board.port) as line:
            assert b"s3cret" not in expect(line, b"> ")
        assert "2031-07-15 23:30" in play(board.port, "/set date")[1][0]
        assert "removed" in wordchip("wifi", "--off", "--port", board.port)
        assert "no network" in wordchip("wifi", "--off", "--port", board.port)
    assert len(server.requests) == 2
    assert [path for path, data in files_on(flash).items() if b"s3cret" in data] == ["network.py"]


def test_a_wrong_password_is_told_and_stored_all_the_same(flash, store):
    with VirtualBoard(flash) as board:
        assert "the password was refused" in store(board.port, "s3cret-but-wrong")
    assert NETWORK_FILE in files_on(flash)


def test_ctrl_c_skips_to_the_game_but_lets_mpremote_in(flash, store, server):
    with VirtualBoard(flash) as board:
        store(board.port)
        play(board.port)
    server.alter = lambda reply: None

    def wait_for_a_request():
        server.asked.clear()
        assert server.asked.wait(60)

    with VirtualBoard(flash) as board, SerialLine(board.port) as line:
        wait_for_a_request()
        line.write(b"\x03")
        said = expect(line, b"> ")
        assert (b"1/" in said[-8:], b"No date" in said) == (True, False)
    with VirtualBoard(flash) as board:
        wait_for_a_request()
        assert mpremote(board.port, "eval", "6 * 7").strip() == "42"
        assert "No date" not in play(board.port)[0]


def test_a_board_without_the_game_is_left_alone(micropython, tmp_path, store):
    with VirtualBoard(tmp_path / "empty.bin") as board:
        assert "Run `wordchip flash` first" in store(board.port, succeeds=False)
    assert NETWORK_FILE not in files_on(tmp_path / "empty.bin")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["", "\n", "\r\n", "\n\n"])
def test_a_piped_password_is_read_as_it_was_saved(stored, encoding, ending):
    assert stored((PASSWORD + ending).encode(encoding))["password"] == PASSWORD


def test_an_empty_line_means_an_open_network(stored):
    assert stored("\n")["password"] == ""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_typed_password_is_not_shown_and_the_zone_is_this_computers(flash, server):
    keyboard, terminal = os.openpty()
    with VirtualBoard(flash) as board:
        arguments = ["--ssid", SSID, "--port", board.port, "--server", f"127.0.0.1:{server.port}"]
        with subprocess.Popen(
            [sys.executable, "-m", "wordchip_tools", "wifi", *arguments],
            env=os.environ | {"TZ": "Europe/Dublin"},
            start_new_session=True,
            **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
        ):
            shown = os.read(keyboard, 999)
            os.write(keyboard, PASSWORD.encode() + b"\n")
            while b"The board" not in shown and b"Error" not in shown:
                shown += os.read(keyboard, 999)
    os.close(keyboard)
    os.close(terminal)
    assert (b"Europe/Dublin" in shown, b"has the date" in shown) == (True, True)
    assert b"s3cret" not in shown


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ((), "", "Give --ssid"),
        (("--ssid", "home", "--off"), "", "do not go together"),
        (("--ssid", "home", "s3cret-word"), "", "never an argument"),
        (("--ssid", "home", "--password=s3cret-word"), "", "never an argument"),
        (("--ssid", "home", "-ps3cret-word"), "", "never an argument"),
        (("--ssid", "é" * 17), "s3cret-word", "has 34"),
        (("--ssid", ""), "s3cret-word", "has 0"),
        (("--ssid", "home"), "", "No password was piped"),
        (("--ssid", "home"), "s3cret", "8 to 63"),
        (("--ssid", "home"), "s3cret-word\nmore\n", "one line"),
        (("--ssid", "home"), b"s3cret-caf\xe9", "not UTF-8"),
        (("--ssid", "home", "--zone", "Mars/Olympus"), "s3cret-word", "no time zone"),
        (("--ssid", "home", "--zone", "Europe"), "s3cret-word", "no time zone"),
        (("--ssid", "home", "--server", "time.test:0"), "s3cret-word", "no time server"),
    ],
)
def test_mistakes_are_named_without_the_password(wordchip, arguments, stdin, cause):
    error = wordchip("wifi", "--port", "none", *arguments, stdin=stdin, succeeds=False)
    assert cause in error
    assert "s3cret" not in error
