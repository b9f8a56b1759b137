"""`wordchip doctor` on the virtual board, beside the firmware as it is built."""

import json
import re

import pytest

from device.cable import Cable
from device.helpers import assert_round_goes_on, files_on, write_flash
from wordchip_tools.cli.doctor import doctor
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.code.installed import names_on
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.device.install.command_host import CommandHost
from wordchip_tools.errors import ToolError
from wordchip_tools.installer.config import CONFIG
from wordchip_tools.resources import find_pack
from wordchip_tools.simulator.virtual_board import VirtualBoard

SECRET = "hunter2-s3cret"


def findings_in(report):
    return dict(re.findall(r"^  (\S.*?)  +(.*)$", report, re.MULTILINE))


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.fixture
def examine(wordchip, flash, micropython):
    def examine(files, **options):
        write_flash(flash, files)
        with VirtualBoard(flash, **options) as board:
            return wordchip("doctor", "--port", board.port)

    return examine


@pytest.fixture(scope="module")
def t_display(in_use):
    return in_use | build_bundle(load_board("ttgo-t-display"), [find_pack("en")])


def test_a_sound_board_is_reported_and_left_as_it_was(wordchip, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        report = wordchip("doctor", "--port", board.port)
        assert files_on(flash) == in_use
        assert_round_goes_on(board.port)
    found = findings_in(report)
    assert report.startswith("wordchip doctor ")
    assert found["Chip"].startswith("esp32 ")
    assert "MicroPython 1.29.0 (" in found["MicroPython"]
    assert found["Flash"].startswith("2,048 KB for files")
    for path in ("packs/en.wpk", "wordchip/code.bin", "wordchip.saves/wordchip.sav"):
        assert found[path] == f"{len(in_use[path]):,} bytes, whole"
    for wait in ("start", "a guess, to its marks", "/suggest", "/review"):
        assert re.fullmatch(r"(\d+ ms(, )?)+", found[wait])
    assert found["Free heap, in play"] != found["Free heap, with no game"]
    assert "ABOUT" not in report
    assert "ended early" not in report


def test_each_damaged_file_is_named_although_the_game_cannot_start(examine, flash, in_use):
    paths = ["wordchip/code.bin", "packs/en.wpk", "wordchip/languages/en.wmc"]
    paths += ["wordchip.saves/wordchip.sav", "wordchip.saves/latest/journal"]
    files = in_use | {path: flipped(in_use[path], len(in_use[path]) // 2) for path in paths}
    files |= {"packs/cut.wpk": in_use["packs/en.wpk"][:-1], "wordchip/archive.mpy": b"M"}
    report = examine(files)
    found = findings_in(report)
    assert {path for path in found if "DAMAGED" in found[path]} == {*paths, "packs/cut.wpk"}
    assert found["Start"] == "FAILS: the board ends at the REPL"
    assert "incompatible .mpy" in found["Error"]
    assert "Run `wordchip flash`" in report
    assert files_on(flash) == files


@pytest.mark.parametrize(
    "boot",
    [f"print('{SECRET}')", f"print('{SECRET}')\nraise OSError('no network for {SECRET}')"],
    ids=["prints it", "raises it"],
)
def test_no_password_is_printed(examine, in_use, boot):
    config = json.loads(in_use[CONFIG]) | {"wifi": {"password": SECRET}}
    network = json.dumps({"ssid": SECRET, "password": SECRET}).encode()
    owners = {"boot.py": boot.encode(), f"{SECRET}.txt": b"", CONFIG: json.dumps(config).encode()}
    report = examine(in_use | owners | {"wordchip.wifi/network.json": network})
    assert SECRET not in report
    found = findings_in(report)
    assert found["Wi-Fi"] == "a network is stored"
    assert found.get("Error") == ("OSError" if "raise" in boot else None)


def test_a_board_with_no_game(examine, flash):
    found = findings_in(examine({}))
    assert found["main.py"] == found[CONFIG] == found["wordchip/code.bin"] == "MISSING"
    assert files_on(flash) == {}


@pytest.mark.usefixtures("impatient", "micropython")
def test_a_board_with_no_micropython(wordchip):
    with VirtualBoard() as board, Cable(board.port, tamper=lambda data: b"") as cable:
        report = wordchip("doctor", "--port", cable.port)
    assert findings_in(report) == {"MicroPython": "DOES NOT ANSWER"}


def test_damaged_names_cost_only_the_waits(examine, in_use):
    found = findings_in(examine(in_use | {"wordchip/names.bin": b"?"}))
    assert found["Start"].endswith("starts")
    assert found["Not tried"] == "this build of the game is unknown here"


def test_a_game_that_is_installed_as_source_is_timed_too(examine):
    found = findings_in(examine(build_bundle(load_board("esp32"), [find_pack("nl")], source=True)))
    assert found["wordchip/"].endswith(" files of source")
    assert found["/review"].endswith(" ms")


def test_what_was_found_before_a_cut_is_still_printed(flash, in_use, capsys):
    write_flash(flash, in_use)
    with (
        VirtualBoard(flash) as board,
        Cable(board.port, lambda sent: b"is_whole_archive(*" in sent) as cable,
        pytest.raises(ToolError),
    ):
        doctor.main(["--port", cable.port], standalone_mode=False)
    report = capsys.readouterr().out
    assert "The examination ended early" in report
    assert findings_in(report)["packs/en.wpk"].endswith("whole")


def test_a_screen_that_cannot_start_is_reported_and_nothing_is_asked(examine, t_display):
    found = findings_in(examine(t_display))  # on a board that has no pins
    assert found["Drivers"].startswith("FAIL with ImportError")
    assert found["It says"].startswith("The screen did not start")
    assert "mosi=19" in found["[panel]"]


def test_the_card_and_the_buttons_are_tried_through_the_built_drivers(
    examine, flash, t_display, monkeypatch
):
    presses = {"Press the left button": "r", "Press the right button": "l"}

    def step(host, activity, size=0, real=CommandHost.step):
        if activity in presses:
            script = f"parts._clock.pause = machine.advance; machine.press({presses[activity]!r})"
            host.link.run(names_on(host.link).translate("import machine; " + script))
        return real(host, activity, size)

    monkeypatch.setattr(CommandHost, "step", step)
    monkeypatch.setattr(
        Dialogue, "choose", lambda _, question, choices: int(question == "Is the square red?")
    )
    report = examine(t_display, board="ttgo-t-display")
    assert report.endswith(
        "[buttons]\n      left = 35\n      right = 0\n      [panel]\n      bgr = true\n"
    )
    assert findings_in(report)["opening the menu"].endswith(" ms")
    assert files_on(flash) == t_display
