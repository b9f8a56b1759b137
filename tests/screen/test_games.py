"""Two words, four words and the word that dodges, from the menu to the result."""

import pytest

from wordchip.rules.round import Row
from wordchip.rules.scoring import each_mark
from wordchip.screen.widgets.panels import most_telling
from wordchip_tools.bench.buttons import mean_presses
from wordchip_tools.packing.checking import opened
from wordchip_tools.resources import find_pack

WORDS = ("SHARK", "PLANT", "MOUSE", "BRICK")
POOR = ("fuzzy", "vivid", "queue", "mamma", "kayak")


def play_four(rig, *guesses):
    rig.choose("New game", "Game", "four")
    for line in ("/new " + " ".join(WORDS), *guesses):
        rig.type(line)
    rig.press("..")


@pytest.mark.parametrize(("name", "words"), [("two", 2), ("four", 4)])
def test_a_game_is_chosen_and_won_while_the_begun_round_waits(any_board, name, words):
    game = any_board.app.game
    any_board.type("about")
    any_board.choose("New game", "Game", name)
    assert f"{name} words" in any_board.text()
    assert [kept.game for kept in game.dealer.waiting()] == ["classic"]
    for grid in game.round.grids:
        any_board.guess(grid.answer.spelling)
    any_board.press(".")
    assert f"Won in {words}!" in any_board.text()
    any_board.choose("Statistics")
    assert f"{name} words Played 1 Won 1" in any_board.text()


def test_late_in_a_round_each_word_shows_the_last_try_and_the_one_that_told_most(any_board):
    play_four(any_board, "slick", *POOR)
    assert any_board.tiles().count("KAYAK") == 4
    assert any_board.tiles().count("SLICK") >= 3  # it told little of MOUSE
    shown = any_board.picture()
    any_board.handheld.redraw()
    any_board.wait(1)
    assert any_board.picture() == shown


def test_the_rows_that_are_kept_show_every_letter_that_was_found():
    guesses = (b"SHOUT", b"SHINE", b"BLOCK", b"SHEEP", b"FUZZY")
    rows = [Row(guess, each_mark(b"SHARK", guess)) for guess in guesses]
    assert [row.guess for row in most_telling(rows, 3)] == [b"BLOCK", b"SHEEP", b"FUZZY"]


def test_a_letter_looks_different_by_the_word_that_has_it(any_board):
    keys = []
    for words in ("shark about", "about shark"):
        for line in ("/set game two", "/new " + words, "kiwis"):
            any_board.type(line)
        any_board.press(".")
        width, height = any_board.picture().size
        area = (
            (width - 128, 15, width, 100)
            if width > height
            else (0, height * 7 // 10, width, height)
        )
        keys.append(any_board.picture().crop(area))
    assert keys[0] != keys[1]


def test_a_friend_sets_each_word_and_a_slip_costs_none_of_them(any_board):
    any_board.choose("New game", "Game", "two")
    any_board.choose("New game", "Word for a friend")
    for word in ("shark", "shark"):
        any_board.guess(word)
    assert "different" in any_board.text()
    if any_board.page_name == "Note":
        any_board.hand.select()
    for _ in "shark":
        any_board.hand.delete()
    any_board.guess("plant")
    assert [grid.answer.spelling for grid in any_board.app.game.round.grids] == ["SHARK", "PLANT"]


def test_the_summary_and_a_hint_go_by_word(rig):
    play_four(rig, "shark")
    rig.choose("Hint", "Yes")
    rig.choose("Summary")
    assert rig.text().startswith("Word 2: Well placed")
    assert rig.tiles().startswith("PA")


def test_the_result_of_a_loss_shows_every_word(any_board):
    play_four(any_board, *POOR, "mouse", "/giveup")
    assert all(word in any_board.tiles() for word in WORDS)


def test_the_review_shows_what_each_try_left_of_each_word(rig):
    play_four(rig, *WORDS)
    rig.choose("Review")
    assert "+ + + +" in rig.text()


def test_dodge_offers_no_hint_and_no_friends_word(rig):
    rig.choose("New game", "Game", "dodge")
    rig.guess("about")
    assert rig.text().startswith("dodge 2/20")
    rig.hand.toggle_menu()
    assert "Suggest" in rig.text()
    assert "Hint" not in rig.text()
    rig.choose("New game")
    assert "friend" not in rig.text()


def test_a_guess_at_several_words_takes_no_more_presses():
    with opened(find_pack("en")) as pack:
        classic = mean_presses(pack, 1, 60)
        assert max(mean_presses(pack, 2, 30), mean_presses(pack, 4, 20)) <= classic
