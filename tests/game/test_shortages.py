"""The heap can run short at any line. The action then happens whole or not at all."""

import sys

import pytest

from player import Player
from wordchip_tools.resources import find_pack

ACTIONS = ["there", "/hint", "/giveup", "/new 2", "/daily", "/set mode normal", "/set pack fr"]


def facts(player):
    game = player.game
    waiting = [kept.name for kept in game.dealer.waiting()]
    round_ = game.round.number, game.round.moves[:], game.round.over, game.round.mode
    return round_, waiting, game.results.stats().played, game.setting("pack")


def run_short_at_call(number, player, line):
    """False if the action makes fewer calls than that."""

    def count(frame, event, argument):
        nonlocal number
        if "wordchip" in frame.f_code.co_filename and is_in_work(frame):
            number -= 1
            if number == 0:
                raise MemoryError

    def is_in_work(frame):
        is_generator = frame.f_code.co_flags & 0x20  # which the collector may be closing
        while frame and frame.f_code.co_name != "_work":
            frame = frame.f_back
        return frame and not is_generator

    sys.settrace(count)
    try:
        player.app.step(line.encode() + b"\n")
    finally:
        sys.settrace(None)
    player.send(b"")
    return number <= 0


@pytest.mark.parametrize("line", ACTIONS)
def test_a_shortage_at_any_call_leaves_the_game_before_or_after_the_action(tmp_path, line):
    packs = {name: find_pack(name) for name in ("en", "fr")}

    def attempt(number):
        (tmp_path / str(number)).mkdir()
        with Player(tmp_path / str(number), packs, on_flash=True) as player:
            player.say("/set date 2030-01-10", "/set mode hard", "/new 1", "fuzzy")
            before = facts(player)
            ran_short = run_short_at_call(number, player, line)
            after = facts(player)
            player.say("?")
            player.restart()
            assert facts(player) == after
            return ran_short, before, after

    _, before, after = attempt(10**9)
    number = 1
    while (outcome := attempt(number))[0]:
        assert outcome[2] in (before, after), number
        number += 23
    assert before != after
    assert number > 100


@pytest.mark.parametrize(
    ("line", "done"), [("there", "THERE\n"), ("/new 2", "Puzzle 2"), ("/stats", "Played")]
)
def test_a_line_gets_a_second_try_before_it_is_refused(player, monkeypatch, line, done):
    def run_short(*arguments):
        shortages.pop()
        if not shortages:
            monkeypatch.undo()
        raise MemoryError

    for count, is_refused in ((2, True), (1, False)):
        player.say(f"/new {10 * count}")
        shortages = [None] * count
        monkeypatch.setattr("wordchip.console.typist.play_line", run_short)
        monkeypatch.setattr("wordchip.console.commands.first_word", run_short)
        reply = player.say(line)
        assert ("Not enough memory" in reply, not shortages) == (is_refused, True)
        assert (done in reply) != is_refused


def test_a_shortage_while_a_start_records_the_last_round_stops_nothing(player, monkeypatch):
    def run_short(*arguments):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr("wordchip.record.seen.Seen.add", run_short)
        player.say("/new 1", "fuzzy", "/giveup")
        assert "FUZZY" in player.restart()
    player.say("?")
    assert "Played: 1" in player.say("/stats")


def test_a_shortage_that_never_ends_stops_the_game_rather_than_looping(player, monkeypatch):
    def run_short(*arguments):
        raise MemoryError

    monkeypatch.setattr("wordchip.messages.catalogue.Catalogue.say", run_short)
    with pytest.raises(MemoryError):
        player.say("/new 1")
