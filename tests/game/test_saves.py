import os
import random

import pytest

from player import OnEvent, Player, make_pack, rows_in
from wordchip.pack.shelf import NoPack
from wordchip.saving.store import Store
from wordchip_tools.messages.languages import in_english


def test_the_round_settings_and_statistics_survive(player):
    player.win()
    player.say("/set tries 9", "/set mode hard", "/new shark", "about", "/hint")
    settings, stats = player.say("/set"), player.say("/stats")
    assert "9 tries, hard mode, not counted.\nABOUT\n=----\nHint: S____\n3/9> " in player.restart()
    assert (player.say("/set"), player.say("/stats")) == (settings, stats)


def test_the_save_comes_before_the_marks(player):
    saves = []
    player.game.listeners.insert(0, OnEvent(lambda *_: saves.append(player.save.read_bytes())))
    before = player.save.read_bytes()
    player.say("fuzzy")
    assert before != saves[0] == player.save.read_bytes()


def test_the_answer_is_not_in_plain_text(player):
    assert player.answer.encode() not in player.save.read_bytes().upper()


def test_every_cut_or_flipped_save_is_told_of_and_kept(player):
    player.say("/new 1", "/giveup", "/new 2", "about")
    good = player.save.read_bytes()
    chance = random.Random(1)
    for at in [*range(1, 20), *range(20, len(good), 7)]:
        flipped = good[:at] + bytes([good[at] ^ 1 << chance.randrange(8)]) + good[at + 1 :]
        for bad in (good[:at], flipped):
            player.save.write_bytes(bad)
            assert "is damaged. It is kept as" in player.restart()
            aside = player.save.with_suffix(".sav.1")
            assert aside.read_bytes() == bad
            aside.unlink()
        assert player.game.results.stats().played == 1 or player.game.round.used == 1


@pytest.mark.parametrize("size", [1, 500, 20_000])
def test_a_save_of_only_zeros_is_damaged(player, size):
    player.save.write_bytes(bytes(size))
    assert "is damaged" in player.restart()
    assert player.save.with_suffix(".sav.1").read_bytes() == bytes(size)


def test_a_computers_save_is_synced_before_it_is_renamed(player, monkeypatch):
    calls, replace = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda file: calls.append("sync"))
    monkeypatch.setattr(os, "replace", lambda *paths: calls.append("rename") or replace(*paths))
    player.say("fuzzy")
    assert calls == ["sync", "rename"]


def test_a_newer_save_is_set_aside_beside_earlier_ones(player):
    for version in (4, 5):
        player.save.write_text(f"wordchip save {version}\nwho knows")
        assert "newer wordchip" in player.restart()
    assert "save 4" in player.save.with_suffix(".sav.1").read_text()
    assert "save 5" in player.save.with_suffix(".sav.2").read_text()


def test_a_save_that_cannot_be_set_aside_is_not_overwritten(player, monkeypatch):
    def refuse(*paths):
        raise PermissionError

    monkeypatch.setattr(os, "rename", refuse)
    player.save.write_text("damaged")
    assert "will not be saved" in player.restart()
    assert rows_in(player.say("about"))
    assert player.save.read_text() == "damaged"


def test_lines_from_a_later_version_are_kept(player):
    saved = Store(str(player.save.parent))
    saved.put("badge/first", "yes")
    saved.commit()
    player.restart()
    player.say("about")
    assert b"badge/first\tyes\t" in player.save.read_bytes()


def test_ctrl_c_in_the_middle_of_a_save_leaves_the_last_one(player, monkeypatch):
    def interrupt(draft):
        raise KeyboardInterrupt

    player.say("/new shark", "about")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr("wordchip.saving.files.Draft.finish", interrupt)
        player.say("there")
    assert rows_in(player.restart()) == ["ABOUT =----"]


def test_a_removed_pack_keeps_its_round_and_statistics(player):
    player.say("/set pack fr", "/giveup", "/new coeur", "corps")
    french = player.packs.pop("fr")
    assert "fr.wpk is missing. Add it with" in player.restart()
    assert "Won in 1" in player.win()
    player.packs["fr"] = french
    assert rows_in(player.restart()) == ["CORPS ++=--"]
    assert "Played: 1" in player.say("/stats")


def test_a_round_outlives_a_rebuild_of_its_pack(player, tmp_path):
    player.say("/new shark", "about")
    player.packs["en"] = make_pack(tmp_path / "other.wpk", ["żółty", "karta"], language="pl")
    assert rows_in(player.restart()) == ["ABOUT =----"]
    assert "Won in 2" in player.say("shark")


def test_an_unbegun_round_takes_its_word_from_the_rebuilt_pack(player, tmp_path):
    player.packs["en"] = make_pack(tmp_path / "other.wpk", ["lemon"])
    player.restart()
    assert player.answer == "LEMON"


def test_the_default_pack_stands_in_for_a_missing_one(player):
    player.say("/set pack pl")
    del player.packs["pl"]
    assert "English" in player.restart()


def test_one_damaged_pack_after_another(player, tmp_path):
    player.say("/set pack fr", "table", "/daily 2030-01-10", "/set pack en", "/new", "about")
    player.packs = {name: player.packs[name] for name in ("en", "fr", "pl")}
    for name in ("en", "fr"):
        data = player.packs[name].read_bytes()
        player.packs[name] = tmp_path / f"{name}.wpk"
        player.packs[name].write_bytes(data[:-999] + bytes(999))
    player.restart()
    # The screen, too, reads words whenever a round is shown.
    player.game.listeners.append(OnEvent(lambda *_: player.game.pack.has_word("zones")))
    assert player.say("zebra").count("is damaged") == 2
    assert player.game.round.pack == "pl"


def test_a_pack_of_another_script_ends_the_round_but_not_the_statistics(player):
    player.say("/giveup", "/new shark", "about")
    player.packs["en"] = player.packs["ru"]
    assert "changed too much" in player.restart()
    assert "Played: 1" in player.say("/stats")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "cut off"),
        (lambda data: data[:-1], "cut off"),
        (lambda data: data + b"\0", "too long"),
        (lambda data: data[:4] + b"\x63" + data[5:], "Update wordchip"),
        (lambda data: b"about\nthere\nshark\n", "is not a wordchip pack"),
        (lambda data: data[:-20_000] + bytes(20_000), "damaged (page"),
        (lambda data: data[:-20_000] + b"\xff" * 20_000, "damaged (page"),
    ],
)
def test_a_bad_pack_is_named_and_another_is_played(player, tmp_path, spoil, message):
    path = tmp_path / "en.wpk"
    path.write_bytes(spoil(player.packs["en"].read_bytes()))
    player.packs = {"en": path, "fr": player.packs["fr"]}
    output = player.restart() + player.say("zebra")
    assert f"{path} " in output
    assert message in output
    assert player.game.round.pack == "fr"
    assert rows_in(player.say("corps"))


def test_with_no_pack_the_cure_is_named(tmp_path):
    with pytest.raises(NoPack) as raised:
        Player(tmp_path, {})
    assert "wordchip flash" in in_english(raised.value.message)
