"""Small changes go to the journal, and the save is written whole only when they outgrow it."""

import random

import pytest

from player import Player, rows_in
from wordchip.saving.store import JOURNAL_SIZE


@pytest.fixture
def player(tmp_path):
    with Player(tmp_path, on_flash=True) as player:
        yield player


def test_a_whole_round_and_its_statistics_leave_the_save_alone(player):
    player.say("/new 10")
    save = player.save.read_bytes()
    for guess in ("about", "blips", "there", "chars", "spare", "parse"):
        player.say(guess)
        assert len(player.journal.read_bytes()) <= JOURNAL_SIZE
    assert player.save.read_bytes() == save
    assert len(rows_in(player.restart())) == 6
    assert "Won: 1 " in player.say("/stats")


def test_a_start_writes_nothing(player):
    player.say("/new shark", "about")
    before = player.save.read_bytes(), player.journal.read_bytes()
    player.restart()
    assert (player.save.read_bytes(), player.journal.read_bytes()) == before


def test_moves_that_outgrow_the_journal_go_into_the_save(player):
    player.say("/set check off", "/set tries 20", "/new abcdefghijkl")
    for count, letter in enumerate("mnopqrstuvwxyz", 1):
        player.say(letter * 12)
        assert len(rows_in(player.restart())) == count


def test_an_old_journal_is_not_replayed_onto_the_same_round_begun_again(player):
    player.say("/new shark", "about", "/new shark")
    assert rows_in(player.restart()) == []


def test_a_round_that_is_left_for_a_daily_keeps_its_moves(player):
    player.say("/new shark", "about", "/daily 2030-01-10", "fuzzy")
    player.restart()
    assert rows_in(player.say("/new")) == ["ABOUT =----"]


def test_a_damaged_journal_is_set_aside_and_the_save_stays(player):
    player.say("/giveup", "/new shark", "about")
    save, good = player.save.read_bytes(), player.journal.read_bytes()
    chance = random.Random(1)
    for at in range(1, len(good)):
        flipped = good[:at] + bytes([good[at] ^ 1 << chance.randrange(8)]) + good[at + 1 :]
        for bad in (good[:at], flipped):
            player.save.write_bytes(save)
            player.journal.write_bytes(bad)
            assert "last few moves are lost" in player.restart()
            assert player.game.results.stats().played == 1
            aside = player.journal.with_name("journal.1")
            assert aside.read_bytes() == bad
            aside.unlink()


def test_running_short_of_memory_refuses_the_action_whole(player, monkeypatch):
    def run_short(*arguments):
        monkeypatch.undo()
        raise MemoryError

    player.say("/new 1", "fuzzy")
    monkeypatch.setattr("wordchip.game.slots.Slots.keep", run_short)
    reply = player.say("/giveup")
    assert reply.startswith("Not enough memory for that.")
    assert (player.game.results.stats().played, len(rows_in(reply))) == (0, 1)
    assert "Won in 2" in player.win()


def test_a_shortage_that_never_ends_stops_the_game_rather_than_looping(player, monkeypatch):
    def run_short(*arguments):
        raise MemoryError

    monkeypatch.setattr("wordchip.console.text.Text.heading", run_short)
    with pytest.raises(MemoryError):
        player.say("/new 1")
