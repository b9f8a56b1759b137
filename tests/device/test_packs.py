"""`wordchip packs`."""

import shutil
from pathlib import Path

import pytest

from device.cable import Cable, NetworkCable
from device.helpers import assert_round_goes_on, files_on, play, with_room_for, write_flash
from wordchip_tools.device.console.game_console import GameConsole
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install import board_packs
from wordchip_tools.device.install.bundle import pack_name
from wordchip_tools.device.install.command_host import finish, stopped
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.device.link.errors import BoardFullError
from wordchip_tools.installer.errors import NoRoomError
from wordchip_tools.installer.transfer import deliver
from wordchip_tools.resources import find_pack, shipped_packs
from wordchip_tools.simulator.virtual_board import VirtualBoard

FILL_THE_FLASH = """
import os
size, number = 256 * 1024, 0
while size >= 2048:
    number += 1
    try:
        with open('filler-%d' % number, 'wb') as file:
            file.write(bytes(size))
    except OSError:
        size //= 2
"""


def names_in(listing):
    return [line.split()[0] for line in listing.splitlines() if not line.startswith("Room")]


def test_without_a_port_the_shipped_packs_are_listed(wordchip):
    assert names_in(wordchip("packs")) == list(shipped_packs())


def test_add_list_and_remove(wordchip, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        assert "/set pack nl" in wordchip("packs", "add", "nl", "--port", board.port)
        assert "Sending" not in wordchip("packs", "add", "nl", "--port", board.port)
        assert names_in(wordchip("packs", "list", "--port", board.port)) == ["en", "nl"]
        assert play(board.port, "/packs")[1][1].split()[0] == "nl"
        wordchip("packs", "remove", "nl", "--port", board.port)
    assert files_on(flash) == in_use


def test_the_game_goes_on_without_the_pack_in_play(wordchip, flash, in_use):
    write_flash(flash, in_use | {"packs/nl.wpk": find_pack("nl").read_bytes()})
    with VirtualBoard(flash) as board:
        wordchip("packs", "remove", "en", "--port", board.port)
        assert "Nederlands" in play(board.port)[0]


def test_an_awkward_file_name_stays_text(wordchip, flash, in_use, tmp_path):
    awkward = tmp_path / "mots d'été');x(.wpk"
    awkward.write_bytes(find_pack("nl").read_bytes())
    write_flash(flash, in_use | {'packs/it\'s "mine" \\ é.wpk': b""})
    with VirtualBoard(flash) as board:
        assert "/set pack mots-d-été-x" in wordchip("packs", "add", awkward, "--port", board.port)
        wordchip("packs", "remove", 'it\'s "mine" \\ é', "mots-d-été-x", "--port", board.port)
    assert files_on(flash) == in_use


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["nl", "zz"], "no pack 'zz'. It has: en, nl."),
        (["../wordchip"], "no pack '../wordchip'"),
        (["en", "nl"], "Add another pack first"),
    ],
)
def test_a_refused_removal_removes_nothing(wordchip, flash, in_use, names, message):
    files = in_use | {"packs/nl.wpk": find_pack("nl").read_bytes()}
    write_flash(flash, files)
    with VirtualBoard(flash) as board:
        assert message in wordchip("packs", "remove", *names, "--port", board.port, succeeds=False)
    assert files_on(flash) == files


def test_a_half_sent_pack_is_never_seen_by_the_game(wordchip, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        with Cable(board.port, lambda sent: len(sent) > 20_000) as cable:
            wordchip("packs", "add", "nl", "--port", cable.port, succeeds=False)
        assert b"upload.add(" in cable.sent
        assert len(play(board.port, "/packs")[1]) == 2  # en, and how to switch
        assert_round_goes_on(board.port)


def test_packs_go_in_until_one_is_refused_and_the_game_can_still_save(wordchip, flash, in_use):
    write_flash(flash, with_room_for(128, in_use))
    with VirtualBoard(flash) as board:
        wordchip("packs", "add", "nl", "--port", board.port)
        error = wordchip("packs", "add", "maker", "--port", board.port, succeeds=False)
        assert_round_goes_on(board.port)
        assert "THERE" in play(board.port)[0]
    assert "`wordchip packs remove NAME`" in error
    assert "packs/maker.wpk" not in files_on(flash)


def test_a_damaged_pack_is_refused_before_the_port_is_opened(wordchip, tmp_path):
    data = bytearray(find_pack("nl").read_bytes())
    data[-100] ^= 1
    (tmp_path / "bad.wpk").write_bytes(data)
    error = wordchip(
        "packs", "add", tmp_path / "bad.wpk", "--port", tmp_path / "no", succeeds=False
    )
    assert "damaged" in error


def test_adding_to_a_board_without_the_game(wordchip, micropython):
    with VirtualBoard() as board:
        error = wordchip("packs", "add", "nl", "--port", board.port, succeeds=False)
    assert "`wordchip flash` first" in error


def test_a_port_may_be_a_url(wordchip, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board, NetworkCable(board.port) as cable:
        assert names_in(wordchip("packs", "--port", cable.port)) == ["en"]


@pytest.mark.parametrize(
    ("arguments", "port", "names"),
    [
        ("--port P remove a b", "P", ("a", "b")),
        ("remove --port P a b", "P", ("a", "b")),
        ("remove a --port=P b", "P", ("a", "b")),
        ("remove a b --port P", "P", ("a", "b")),
        ("--port first remove a --port P", "P", ("a",)),
        ("--port P remove -- -a list", "P", ("-a", "list")),
        ("--port P -- remove -a", "P", ("-a",)),
        ("remove a", None, ("a",)),
    ],
)
def test_the_port_may_stand_anywhere(wordchip, monkeypatch, arguments, port, names):
    calls = []
    monkeypatch.setattr(board_packs, "remove", lambda port, _, names: calls.append((port, names)))
    wordchip("packs", *arguments.split())
    assert calls == [(port, names)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("list fr", "use `inspect`"), ("add", "as in: wordchip packs add fr"), ("fr", "'fr'")],
)
def test_a_wrong_command_line_says_what_to_type(wordchip, arguments, message):
    assert message in wordchip("packs", *arguments.split(), succeeds=False)


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("C++", "C++"),
        ("C# words", "C#-words"),
        ("list #2 + more", "list-2-more"),
        ("हिंदी", "हिंदी"),
        ("e\u0301te\u0301", "été"),  # as macOS spells file names
        ("my - words (1)", "my---words-1"),
        ("(!)", "pack"),
    ],
)
def test_a_packs_name_comes_from_its_file(file, name):
    assert pack_name(Path(f"{file}.wpk")) == name


def test_similar_names_stay_apart_and_can_be_chosen(wordchip, flash, in_use, tmp_path):
    sources = {"C++": "nl", "C#": "pt", "हिंदी": "de"}
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        for name, source in sources.items():
            file = shutil.copy(find_pack(source), tmp_path / f"{name}.wpk")
            assert "Replaced" not in wordchip("packs", "add", file, "--port", board.port)
        with GameConsole.open(board.port) as game:
            assert [game.setting("pack", name) for name in sources] == list(sources)
    for name, source in sources.items():
        assert files_on(flash)[f"packs/{name}.wpk"] == find_pack(source).read_bytes()


@pytest.mark.parametrize("command", [("packs", "add"), ("flash", "--pack")], ids=["add", "flash"])
def test_no_pack_is_replaced_unsaid(wordchip, flash, in_use, tmp_path, command):
    write_flash(flash, in_use | {"packs/my-words.wpk": find_pack("pt").read_bytes()})
    file = shutil.copy(find_pack("nl"), tmp_path / "my words!.wpk")
    with VirtualBoard(flash) as board:
        output = wordchip(*command, file, "--port", board.port)
    assert "Replaced the pack that the board had under the name my-words." in output


def test_a_filesystem_with_no_free_block_has_no_room(wordchip, flash, in_use):
    write_flash(flash, in_use | {f"folder-{number}/file": b"" for number in range(3)})
    with VirtualBoard(flash) as board:
        with BoardLink.open(board.port) as link:
            link.run(FILL_THE_FLASH)
            blocks, reported = link.run("print(*os.statvfs('')[2:4])").split()
            assert not 0 <= int(reported) <= int(blocks)
            with pytest.raises(BoardFullError):
                link.put("more", bytes(20_000))
        assert wordchip("packs", "--port", board.port).endswith("No room for more.\n")
        with Cable(board.port) as cable:
            assert "no room" in wordchip("packs", "add", "nl", "--port", cable.port, succeeds=False)
    assert b"upload.add(" not in cable.sent


def test_the_room_that_is_listed_is_the_room_that_can_be_used(flash, in_use):
    write_flash(flash, with_room_for(128, in_use))
    with VirtualBoard(flash) as board:
        room = board_packs.inventory(board.port)["room"]
        with stopped(board.port, Dialogue()) as host:
            with pytest.raises(NoRoomError):
                finish(deliver(host, host.contents.files({"packs/large.wpk": bytes(room + 1)})))
            finish(deliver(host, host.contents.files({"packs/large.wpk": bytes(room)})))
    assert len(files_on(flash)["packs/large.wpk"]) == room > 0
