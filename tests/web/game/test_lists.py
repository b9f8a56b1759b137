"""A class's list, week after week, without a browser."""

import pytest

from player import make_pack
from web.game.page_play import make_list
from web.game.tabs import Browser

WEEK_1 = "because friend island rhythm"


@pytest.fixture
def publish(tmp_path):
    """Returns the pupil's browser, which keeps its storage."""
    pupil = Browser(tmp_path, {})

    def publish_(words, has_clues=True):
        path = tmp_path / "spelling.wpk"
        make_list(path, words) if has_clues else make_pack(path, words.split(), in_order=True)
        pupil.packs = {"spelling": path}
        return pupil

    return publish_


def play(tab, *words):
    for word in words:
        tab.guess(word) if word else tab.ask("give_up")
        tab.ask("next_round")


def number(tab):
    return int(tab.view["place"]["puzzle"])


def results(tab):
    return [(word["word"], word["state"], word["tries"]) for word in tab.ask("list_words")]


def test_any_link_goes_on_where_the_pupil_stopped(publish):
    pupil = publish(WEEK_1)
    play(pupil.open(), "because", "friend", "island")
    assert number(pupil.open()) == number(pupil.open(puzzle="25")) == 4
    tab = pupil.open(puzzle="1")
    assert tab.view["state"] == "won"
    tab.ask("next_round")
    assert (number(tab), tab.ask("stats")["played"]) == (4, 3)
    assert results(tab)[2:] == [("ISLAND", "won", 1), ("", "open", 0)]


def test_a_link_to_a_word_whose_round_is_no_longer_kept_goes_on_too(publish):
    words = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvw"]
    pupil = publish(" ".join(words))
    play(pupil.open(), *words[:22])
    assert number(pupil.open(puzzle="1")) == 23


@pytest.mark.parametrize("has_clues", [True, False])
def test_a_list_ends_and_practice_changes_no_result(publish, has_clues):
    words = "apple grape lemon mango"
    first, second, third, last = words.upper().split()
    pupil = publish(words, has_clues)
    play(pupil.open(), "", second, "", last)
    tab = pupil.open()
    expected = [(first, "lost", 0), (second, "won", 1), (third, "lost", 0), (last, "won", 1)]
    assert (number(tab), results(tab)) == (4, expected)
    assert tab.view["list"] == {"count": 4, "isShort": True, "following": None, "isDone": True}
    tab.ask("practise", 1)
    assert number(pupil.open(puzzle="1")) == 1
    play(tab, first)
    assert (number(tab), tab.view["state"]) == (3, "playing")
    play(tab, third)
    assert (results(tab), tab.ask("stats")["played"]) == (expected, 4)


def test_next_weeks_list_starts_afresh_even_with_a_word_that_comes_back(publish):
    tab = publish(WEEK_1).open()
    play(tab, "because", "friend", "island")
    tab.guess("rithem")
    tab = publish("because castle autumn yellow").open()
    assert (number(tab), tab.view["state"], tab.ask("choices")["unfinished"]) == (1, "playing", [])
    play(tab, "because", "castle", "autumn", "yellow")
    assert [state for _, state, _ in results(tab)] == ["won"] * 4


def test_a_corrected_list_keeps_the_other_results(publish):
    play(publish("because freind island rhythm").open(), "because", "", "island")
    tab = publish(WEEK_1).open()
    assert [state for _, state, _ in results(tab)] == ["won", "open", "won", "open"]
    assert number(tab) == 2


def test_a_tab_with_last_weeks_list_does_not_clear_this_weeks_results(publish):
    old = publish(WEEK_1).open()
    pupil = publish("castle autumn yellow")
    play(pupil.open(), "castle")
    old.guess("becuase")
    assert number(pupil.open()) == 2


def test_the_solver_helps_with_a_long_list_but_does_not_spell_a_short_ones_word(publish):
    many = [f"wo{one}{other}d" for one in "abcdefghij" for other in "abcdefghij"]
    assert publish(" ".join(many), has_clues=False).open().view["canSuggest"]
    tab = publish(WEEK_1).open()
    tab.ask("start_suggestion")
    assert (tab.ask("work"), tab.view["typed"], tab.view["canSuggest"]) == (None, [], False)


def test_a_begun_word_that_a_correction_moves_keeps_its_tries(publish):
    tab = publish(WEEK_1).open()
    play(tab, "because")
    tab.guess("freind")
    tab = publish("because autumn friend island rhythm").open()
    play(tab, "autumn")
    assert (number(tab), tab.guesses) == (3, ["FREIND"])
    tab = publish("friend because autumn").open()
    assert (number(tab), tab.guesses, tab.ask("choices")["unfinished"]) == (1, ["FREIND"], [])


def test_a_word_that_was_only_begun_last_week_is_no_obstacle(publish):
    publish(WEEK_1).open().guess("becuase")
    tab = publish("autumns castle").open()
    assert (tab.guesses, tab.ask("choices")["unfinished"]) == ([], [])
