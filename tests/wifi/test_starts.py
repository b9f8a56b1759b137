"""The compiled firmware on MicroPython, from one start to the next."""

import json
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from wifi.radio import PASSWORD, SSID
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.code.files import compile_module
from wordchip_tools.device.code.name_map import NAME_MAP, NameMap
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.device.wifi.board_network import NETWORK_FILE
from wordchip_tools.device.wifi.network import Network, Server
from wordchip_tools.onboard.chip import HARD_RESET, PWRON_RESET, SOFT_RESET
from wordchip_tools.resources import find_pack
from wordchip_tools.simulator.flash_run import image_with_tools, run_on_flash
from wordchip_tools.simulator.panel import Panel
from wordchip_tools.simulator.replay import snapshots

pytestmark = pytest.mark.usefixtures("micropython")

HERE = Path(__file__).parent
T_DISPLAY = load_board("ttgo-t-display")
UNSET = datetime(2000, 1, 1)
WOKEN = "woken"  # a reset's cause, with the right button still down
SCRIPT = (HERE / "one_start.py").read_text("utf-8")


@cache
def files():
    return build_bundle(T_DISPLAY, [find_pack("maker")]) | compile_module(
        HERE / "radio.py", "network.py"
    )


class Board:
    """Its flash and its clock, which outlast a start."""

    def __init__(
        self, server, zone="UTC", ssid=SSID, password=PASSWORD, host="time.test", own=None
    ):
        network = Network(ssid, password, Server(host, server.port), ZoneInfo(zone))
        own = {NETWORK_FILE: network.file()} if own is None else own
        self.image = image_with_tools(files() | own)
        self.clock = UNSET

    def start(self, cause=PWRON_RESET, presses="", mishaps=(), is_full=False):
        clock = (*self.clock.timetuple()[:3], 0, self.clock.hour, self.clock.minute, 0, 0)
        joined = NameMap.from_bytes(files()[NAME_MAP]).joined
        (radio,) = [chunk for chunk in joined if "wordchip.radio.attempt" in joined[chunk]]
        arguments = (cause, clock, presses, mishaps, is_full, radio)
        run = run_on_flash(self.image, f"{SCRIPT}start(*{arguments!r})", heap_kb=1024)
        output, _, facts = run.output.partition("FACTS")
        assert "s3cret" not in output
        assert "Traceback" not in output
        seen = SimpleNamespace(**json.loads(facts), run=run, output=output)
        seen.modules = [name for chunk in seen.modules for name in joined.get(chunk, ())]
        seen.troubles = [line for line in output.split("\n") if "No date by Wi-Fi" in line]
        seen.used_radio = "[driver loaded]" in output
        # The radio and the game never share a start.
        assert not (seen.used_radio and "wordchip.game.game" in seen.modules)
        assert seen.restarts != ("> " in output)
        self.image, self.clock = run.image, datetime(*seen.clock[:3], *seen.clock[4:6])
        return seen

    def fetch(self, *arguments, **options):
        """A start with the radio, and the one after it. Returns what the player is told."""
        first = self.start(*arguments, **options)
        assert (first.used_radio, first.restarts, first.troubles) == (True, True, [])
        assert "[radio off]" in first.output
        assert first.ms < 8000
        second = self.start(HARD_RESET)
        assert not second.restarts
        return second.troubles


@pytest.mark.parametrize(
    ("zone", "utc", "local"),
    [
        ("Australia/Sydney", "2031-01-15 13:30", "2031-01-16 00:30"),
        ("Australia/Sydney", "2031-07-15 13:30", "2031-07-15 23:30"),
        ("Europe/Dublin", "2031-01-15 23:30", "2031-01-15 23:30"),
        ("Europe/Dublin", "2031-07-15 23:30", "2031-07-16 00:30"),
        ("America/St_Johns", "2040-01-01 02:00", "2039-12-31 22:30"),  # the count has wrapped
    ],
)
def test_the_clock_is_set_to_local_time_and_the_game_starts(server, zone, utc, local):
    server.utc = utc
    board = Board(server, zone)
    assert board.fetch() == []
    assert board.clock == datetime.fromisoformat(local)
    assert [(len(request), request[0]) for request in server.requests] == [(48, 0x23)]


def test_a_board_with_no_network_loads_none_of_this(server):
    start = Board(server, own={}).start()
    assert not [name for name in start.modules if "wifi" in name or "radio" in name]
    assert "Wi-Fi" not in start.output


def test_it_runs_again_only_when_the_date_is_stale(server):
    board = Board(server)
    board.fetch()
    board.clock += timedelta(days=3, minutes=-1)
    assert "wordchip.radio.attempt" not in board.start(WOKEN).modules
    board.clock += timedelta(minutes=1)
    assert not board.start(SOFT_RESET).used_radio
    server.utc = "2031-01-18 13:05"
    assert board.fetch(WOKEN) == []
    assert board.clock == datetime(2031, 1, 18, 13, 5)


def test_a_change_of_the_clocks_makes_the_date_stale(server):
    server.utc = "2031-03-29 20:00"
    board = Board(server, "Europe/Dublin")
    board.fetch()
    board.clock = datetime(2031, 3, 30, 0, 59)
    assert not board.start(WOKEN).used_radio
    board.clock, server.utc = datetime(2031, 3, 30, 1, 0), "2031-03-30 01:00"
    board.fetch(WOKEN)
    assert board.clock == datetime(2031, 3, 30, 2, 0)


def test_away_from_its_network_it_keeps_its_date_and_tries_once_a_day(server):
    board = Board(server, ssid="elsewhere")
    board.clock = known = datetime(2031, 5, 5, 12, 0)
    assert len(board.fetch(WOKEN)) == 1
    assert board.clock == known
    later = board.start(WOKEN)
    assert (later.used_radio, later.troubles) == (False, [])
    board.clock += timedelta(days=1)
    assert board.start(WOKEN).used_radio


@pytest.mark.parametrize(
    ("setup", "mishaps", "cause"),
    [
        ({"password": "s3cret-but-wrong"}, (), "the password was refused"),
        ({}, (202,) * 50, "the password was refused"),
        ({}, (2,) * 50, "could not join"),
        ({"ssid": "elsewhere"}, (), "the network was not found"),
        ({}, (1001,), "could not join"),
        ({}, (210,), "could not join"),
        ({}, ("error",), "the radio failed"),
        ({"host": "unknown.test"}, (), "did not answer"),
        ({"host": "slow.test"}, (), "did not answer"),
    ],
)
def test_trouble_gives_one_message_and_no_date(server, setup, mishaps, cause):
    board = Board(server, **setup)
    (message,) = board.fetch(mishaps=mishaps)
    assert cause in message
    assert (board.clock, server.requests) == (UNSET, [])


BAD_REPLIES = {
    "short": lambda reply: reply[:47],
    "from a client": lambda reply: b"\x23" + reply[1:],
    "not synchronised": lambda reply: b"\xe4" + reply[1:],
    "go away": lambda reply: b"\x24\x00" + reply[2:],
    "stratum 16": lambda reply: b"\x24\x10" + reply[2:],
    "to another request": lambda reply: reply[:24] + bytes(8) + reply[32:],
    "no time": lambda reply: reply[:40] + bytes(8),
    "1970": lambda reply: reply[:40] + (2_208_988_800).to_bytes(4, "big") + bytes(4),
}


@pytest.mark.parametrize("fault", BAD_REPLIES)
def test_a_bad_reply_is_not_believed(server, fault):
    server.alter = BAD_REPLIES[fault]
    board = Board(server)
    (message,) = board.fetch()
    assert "not valid" in message
    assert board.clock == UNSET


def test_a_silent_server_is_asked_only_once(server):
    server.alter = lambda reply: None
    (message,) = Board(server).fetch()
    assert ("did not answer" in message, len(server.requests)) == (True, 1)


@pytest.mark.parametrize("reasons", [(2,), (202,), (205,), (15, 202, 201, 205)], ids=str)
def test_a_refused_join_is_tried_again(server, reasons):
    board = Board(server)
    assert board.fetch(mishaps=reasons) == []
    assert board.clock.year == 2031


@pytest.mark.parametrize("press", "lr")
def test_a_button_skips_it_with_no_message(server, press):
    board = Board(server)
    start = board.start(presses="." + press, mishaps=(1001,))
    assert (start.restarts, start.ms < 1600) == (True, True)
    assert board.start(HARD_RESET).troubles == []


def test_the_screen_shows_a_splash_meanwhile(server):
    start = Board(server).start(mishaps=(1001,))
    (picture,) = snapshots(start.run, Panel(T_DISPLAY.hardware["panel"]))
    assert sorted(color for _, color in picture.getcolors()) == [(0, 0, 0), (255, 255, 255)]
    assert picture.getbbox() == (17, 75, 116, 156)


def test_a_battery_that_fails_under_the_radio_does_not_make_a_loop(server):
    board = Board(server)
    before = board.start(mishaps=("cut",))
    assert before.used_radio
    after = board.start(PWRON_RESET)
    assert (after.used_radio, len(after.troubles)) == (False, 1)
    assert "battery" in after.troubles[0]


def test_our_own_restart_plays_even_if_the_note_is_lost(server):
    assert not Board(server).start(HARD_RESET).used_radio


def test_with_no_way_to_keep_a_note_the_radio_stays_off(server):
    start = Board(server).start(is_full=True)
    assert (start.used_radio, len(start.troubles)) == (False, 1)


@pytest.mark.parametrize("text", [b"", b'{"password": "s3cret', b'["s3cret"]', b'{"ssid": 1}'])
def test_damaged_settings_leave_the_game_playable(server, text):
    start = Board(server, own={NETWORK_FILE: text}).start()
    assert (start.used_radio, "Run `wordchip wifi`" in start.output) == (False, True)


def test_a_soft_reset_after_the_radio_becomes_a_restart_that_frees_the_driver(server):
    board = Board(server)
    board.start()
    again = board.start(SOFT_RESET)
    assert (again.used_radio, again.restarts) == (False, True)
    assert not board.start(HARD_RESET).restarts
