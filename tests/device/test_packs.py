"""`wordchip packs`."""

import pytest

from device.cable import Cable, NetworkCable
from device.helpers import assert_round_goes_on, files_on, play, write_flash
from wordchip_tools.resources import find_pack, shipped_packs
from wordchip_tools.simulator.virtual_board import VirtualBoard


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
    write_flash(flash, in_use | {"photos": bytes(1400 * 1024)})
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
