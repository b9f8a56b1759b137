"""The game `dodge`, against a plain statement of its rule."""

import random

import pytest

from player import Player, make_pack, rows_in
from wordchip.rules.scoring import score


def dodged(left, guess):
    """The marks, and the answers that they leave."""
    groups = {}
    for word in sorted(left):
        groups.setdefault(score(word.encode(), guess.encode()), []).append(word)
    return min(groups.items(), key=lambda g: (-len(g[1]), g[0].count("+"), g[0].count("="), g[1]))


def assert_follows_the_rule(player, chance, cuts_power=False):
    pack, length = player.game.pack, player.game.round.length
    answers = left = list(map(pack.alphabet.decode, pack.answers(length)))
    while not player.game.round.over:
        unplayed = [w for w in answers if pack.alphabet.encode(w) not in player.game.round.moves]
        guess = chance.choice(chance.choice([left, unplayed]))
        marks, left = dodged(left, guess)
        assert rows_in(player.say(guess))[0] == f"{guess} {marks}"
        if cuts_power:
            player.restart(power_cut=True)
    assert player.game.round.won
    assert left == [player.answer]


@pytest.mark.parametrize("length", [4, 5, 6])
def test_every_guess_keeps_the_most_answers_alive_through_power_cuts(tmp_path, length):
    with Player(tmp_path, on_flash=True) as player:
        player.say("/set game dodge", f"/set length {length}")
        for seed in range(3):
            player.say("/new")
            assert_follows_the_rule(player, random.Random(seed), cuts_power=True)


@pytest.mark.parametrize("length", [3, 6, 9])
def test_lists_that_are_full_of_ties_and_repeated_letters(tmp_path, length):
    chance = random.Random(length)
    words = {"".join(chance.choices("bdeo", k=length)) for _ in range(40)}
    with Player(tmp_path, {"en": make_pack(tmp_path / "a.wpk", words, lengths=[length])}) as player:
        player.say("/set game dodge")
        for _ in range(8):
            player.say("/new")
            assert_follows_the_rule(player, chance)


@pytest.mark.parametrize(
    ("words", "marks"),
    [
        (["crank", "crazy", "crash", "moist"], "+++--"),  # the most answers
        (["cubit", "recap"], "===-="),  # the fewest placed
        (["acorn", "topic"], "=----"),  # then the fewest elsewhere
        (["about", "topic"], "--=--"),  # then the first word
        (["music", "today"], "=----"),
        (["crane", "crank"], "++++-"),  # it is caught only when no other word is left
        (["crane"], "+++++"),
    ],
)
def test_ties(tmp_path, words, marks):
    with Player(tmp_path, {"en": make_pack(tmp_path / "a.wpk", words)}) as player:
        reply = player.say("/set game dodge", "/set check off", "crane")
        assert rows_in(reply)[0] == f"CRANE {marks}"


def test_the_same_guesses_give_the_same_game_whatever_the_puzzle(player):
    player.say("/set game dodge", "/set date 2030-01-05")
    games = set()
    for start in ("/new 1", "/new 900", "/daily"):
        assert "20 tries" in player.say(start)
        games.add(
            (player.say("crane"), player.say("moist"), player.say("/giveup") and player.answer)
        )
    assert len(games) == 1


def test_a_round_that_waits_goes_on_as_it_was(player):
    player.say("/set game dodge", "/new 1", "crane", "moist")
    unbroken = player.say("plumb")
    player.say("/new 2", "crane", "moist", "/set game classic", "/new 3", "about", "/rounds 1")
    assert player.say("plumb") == unbroken


def test_hard_mode_binds(player):
    player.say("/set game dodge", "/set mode hard", "/new 1", "audio")
    assert "must" in player.say("crypt")


def test_the_solver_beats_it_and_the_review_agrees(player):
    player.say("/set game dodge", "/new 1")
    counts = []
    while not player.game.round.over:
        _, word, count, *_ = player.say("/suggest").split()
        counts.append(int(count))
        player.say(word)
    steps = [part for part in player.game.helper.review() if not isinstance(part, int)]
    assert [step.before for step in steps] == counts
    assert (player.game.round.won, counts[-1]) == (True, 1)
    assert len(counts) <= 5


@pytest.mark.parametrize("replacement", [["crane", "crank"], ["cranes", "cranks"]])
def test_the_marks_stay_true_if_the_pack_is_replaced(tmp_path, replacement):
    path = make_pack(tmp_path / "a.wpk", ["crane", "moist", "hoist"])
    with Player(tmp_path, {"en": path}) as player:
        player.say("/set game dodge", "/set check off", "crane")
        make_pack(path, replacement, lengths=[len(replacement[0])])
        player.restart()
        assert rows_in(player.say("moist")) == ["MOIST -++++"]
        assert rows_in(player.say("hoist"))[0] == "HOIST +++++"
