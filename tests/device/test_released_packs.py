"""An update renews the shipped packs of an earlier release, and leaves the owner's alone."""

import hashlib

import pytest

from device.helpers import assert_round_goes_on, files_on, with_room_for, write_flash
from wordchip_tools.device.install import manifest
from wordchip_tools.resources import find_pack
from wordchip_tools.simulator.virtual_board import VirtualBoard

# Sound packs that differ from today's fr and de, as an earlier release's would.
EARLIER = {"fr": find_pack("nl").read_bytes(), "de": find_pack("pt").read_bytes()}


@pytest.fixture
def earlier_release(monkeypatch, tmp_path):
    lines = [f"{hashlib.sha256(data).hexdigest()}  {name}.wpk\n" for name, data in EARLIER.items()]
    (tmp_path / "digests").write_text("".join(lines))
    monkeypatch.setattr(manifest, "RELEASED_PACKS", tmp_path / "digests")
    return {f"packs/{name}.wpk": data for name, data in EARLIER.items()}


def test_every_pack_of_both_releases_is_on_record():
    for name in ("de", "en", "en-tough", "es", "fr", "maker", "nl", "pl", "pt", "ru"):
        assert [len(digest) for digest in manifest.released_digests(name)][:2] == [64, 64]


@pytest.mark.parametrize("options", [(), ("--pack", "en")], ids=["default", "with --pack"])
def test_unchanged_copies_are_renewed(wordchip, flash, in_use, earlier_release, options):
    owners = {"packs/es.wpk": EARLIER["de"], "packs/mine.wpk": EARLIER["fr"]}
    write_flash(flash, in_use | earlier_release | owners)
    with VirtualBoard(flash) as board:
        output = wordchip("flash", "--port", board.port, *options)
        assert_round_goes_on(board.port)
    assert "Updated the pack de." in output
    assert "is kept" not in output
    renewed = {f"packs/{name}.wpk": find_pack(name).read_bytes() for name in EARLIER}
    assert files_on(flash).items() >= (renewed | owners).items()


def test_with_no_room_the_earlier_pack_stays(wordchip, flash, in_use, earlier_release):
    write_flash(flash, with_room_for(48, in_use | earlier_release))
    with VirtualBoard(flash) as board:
        output = wordchip("flash", "--port", board.port)
    assert "no room to update the pack fr, so the earlier one stays" in output
    assert files_on(flash).items() >= earlier_release.items()
