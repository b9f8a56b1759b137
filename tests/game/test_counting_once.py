"""A puzzle counts once, and is tied to its word."""

import pytest

from player import Player, make_pack, rows_in

WORDS = ["about", "blips", "there", "chars", "share", "shark", "quips"]


@pytest.fixture
def small(tmp_path):
    with Player(tmp_path, {"en": make_pack(tmp_path / "en.wpk", WORDS)}) as player:
        yield player


def played(player):
    return player.game.results.stats().played


def test_a_lost_puzzle_is_practice_when_it_is_opened_again(player):
    assert "not counted" in player.say("/new 1", "/giveup", "/new 1")
    assert "Won in 1" in player.win()
    assert "Played: 1\nWon: 0" in player.say("/stats")


def test_a_waiting_round_stops_counting_when_another_shows_its_word(small):
    small.say("/new 1", "/hint", f"/new {1 + len(WORDS)}", "/giveup")
    assert "not counted" in small.say("/new 1")


def test_a_seen_word_is_practice_under_any_number_of_a_rebuilt_pack(small, tmp_path):
    small.say("/new 1")
    word = small.answer
    small.say("/giveup")
    small.packs["en"] = make_pack(tmp_path / "new.wpk", [*WORDS, "lemon", "melon", "apple"])
    small.restart()
    practice = [small.answer for n in range(1, 11) if "not counted" in small.say(f"/new {n}")]
    assert practice == [word]


def test_random_play_goes_through_every_word_and_then_they_count_again(small):
    dealt = []
    for _ in 2 * WORDS:
        dealt.append(small.answer.lower())
        small.say("/giveup", "/new")
        small.restart()
    assert sorted(dealt[: len(WORDS)]) == sorted(dealt[len(WORDS) :]) == sorted(WORDS)
    assert played(small) == 2 * len(WORDS)


def test_guesses_alone_go_through_every_word(small):
    small.say("/set tries 1")
    words = [small.say("about") and small.answer.lower() for _ in WORDS]
    assert sorted(words) == sorted(WORDS)


def test_random_play_gives_away_neither_todays_daily_nor_tomorrows(small):
    dailies = {small.say(f"/daily 2030-01-{day}") and small.answer for day in (10, 11)}
    for _ in range(len(WORDS) - 2):
        small.say("/new")
        assert small.answer not in dailies
        small.say("/giveup")


def test_a_daily_whose_word_was_seen_keeps_the_streak_but_is_not_counted_again(player):
    player.say("/set date 2023-01-01", "/new 366", "/giveup")
    assert "counts for the day only" in player.say("/daily")
    assert "Daily streak: 1." in player.win()
    assert played(player) == 1


def test_a_daily_and_the_puzzle_of_its_number_are_shared_under_different_titles(player):
    player.say("/daily 2027-01-05")
    assert "wordchip en 2027-01-05 1/6" in player.win()
    player.say("/new 1831")
    assert "wordchip en #1831 1/6" in player.win()


def test_a_begun_daily_keeps_its_word_through_a_rebuild(small, tmp_path):
    small.say("/daily 2030-01-10", "/hint")
    word = small.answer
    small.say("/new")
    small.packs["en"] = make_pack(tmp_path / "new.wpk", ["lemon", "melon"])
    small.restart()
    small.say("/daily")
    assert "Daily streak: 1." in small.say(word)


@pytest.mark.parametrize("third_word", [[], ["/new"], ["/new", "/hint"]])
def test_a_rebuilt_list_starts_at_its_first_word(tmp_path, third_word):
    packs = {"en": make_pack(tmp_path / "week1.wpk", WORDS[:4], in_order=True)}
    with Player(tmp_path, packs) as pupil:
        assert rows_in(pupil.say("about", "/new", "blips")) == ["BLIPS +++++"]
        pupil.say("?", *third_word)
        pupil.packs["en"] = make_pack(tmp_path / "week2.wpk", WORDS[:3:-1], in_order=True)
        assert "Puzzle 1," in pupil.restart()
        assert pupil.answer == "QUIPS"


def test_a_list_goes_on_at_the_first_word_that_is_not_finished(tmp_path):
    with Player(tmp_path, {"en": make_pack(tmp_path / "a.wpk", WORDS, in_order=True)}) as pupil:
        pupil.say("about", "blips", "there", "/new 1", "about", "/new")
        assert (pupil.answer, played(pupil)) == ("CHARS", 3)
