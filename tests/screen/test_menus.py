"""All that the console does, by buttons."""

import pytest

from wordchip.game.dealer import Dealer
from wordchip.rules.dates import format_date
from wordchip.rules.message import Refusal
from wordchip.screen.drawing.fonts import Font
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld


def test_how_to_play_comes_at_the_first_start_only():
    with fresh_handheld(Request()) as rig:
        assert "How to play" in rig.text()
        rig.press("r")
        assert "Pick" in rig.text()
        assert not rig.app.game.is_on("intro")


def test_a_refusal_is_shown_in_words(rig):
    rig.choose("Settings", "Mode", "Back")
    rig.press("b")
    rig.guess("there")
    rig.guess("about")
    assert "The guess must fit _H_R_." in rig.text()


def test_the_result_shows_the_word_and_statistics(rig):
    rig.type("/set language en")
    rig.type("/set pack pt")
    rig.type("/new barao")
    rig.choose("Give up", "Yes")
    assert "BARÃO" in rig.text()
    rig.press("r")
    rig.guess(rig.app.game.round.grid.answer.spelling)
    rig.press(".")
    assert "Won in 1! " in rig.text()
    rig.choose("Statistics")
    assert "Played 1 Won 1 (100%)" in rig.text()


def in_play(rig):
    return rig.app.game.round.kind, format_date(rig.app.game.round.number)


def test_a_puzzle_by_number(rig):
    rig.choose("New game", "Puzzle number")
    rig.set_numbers(0, 0, 0, 1, 9, 2)
    assert rig.app.game.round.number == 192


def test_the_daily_asks_for_the_date_once(rig):
    rig.choose("Daily")
    rig.set_numbers(2027, 1, 3)
    rig.set_numbers(9)
    assert in_play(rig) == ("daily", "2027-01-03")
    rig.choose("New game", "Daily of a date")
    rig.set_numbers(2027, 1, 2)
    assert in_play(rig) == ("practice", "2027-01-02")
    rig.choose("Daily")
    assert in_play(rig) == ("daily", "2027-01-03")


def test_a_day_that_does_not_exist_is_refused(rig):
    rig.choose("Daily")
    rig.set_numbers(2027, 2, 31)
    assert "no such day" in rig.text()
    assert rig.app.game.clock.today() is None


def test_a_round_that_is_left_for_another_pack_waits_in_the_menu(rig):
    rig.guess("about")
    rig.choose("Pack", "Français")
    assert rig.app.game.round.pack == "fr"
    rig.choose("Unfinished")
    assert "Ami en 1/6" in rig.text()
    rig.choose("Ami en")
    assert (rig.page_name, rig.app.game.round.pack) == ("ButtonPlayPage", "en")
    assert rig.app.game.round.used == 1


@pytest.mark.parametrize(
    ("troubles", "shown"),
    [
        ([MemoryError()], "Friend"),
        ([MemoryError(), MemoryError()], "Not enough memory"),
        ([MemoryError(), Refusal("rounds.none")], "No other round"),
    ],
)
def test_a_choice_that_runs_short_is_tried_again_with_no_menu(rig, monkeypatch, troubles, shown):
    def go_back(dealer, name):
        open_pages.append(rig.app.handheld.open_pages)
        if troubles:
            raise troubles.pop(0)
        real(dealer, name)

    real, open_pages = Dealer.go_back, []
    rig.guess("about")
    rig.type("/new 1")
    monkeypatch.setattr(Dealer, "go_back", go_back)
    rig.choose("Unfinished", "Friend")
    assert open_pages == [0, 0]
    assert shown in rig.text()
    assert rig.app.game.round.used == (shown == "Friend")


def test_with_no_round_waiting_the_menu_says_so(rig):
    rig.choose("Unfinished")
    assert "No other round is unfinished." in rig.text()


def test_yesterdays_daily_waits_while_todays_is_played(rig):
    for line in ("/daily 2030-01-10", "fuzzy", "/set date 2030-01-11"):
        rig.type(line)
    rig.choose("Daily")
    assert in_play(rig) == ("daily", "2030-01-11")
    rig.choose("Unfinished", "01-10")
    assert (*in_play(rig), rig.app.game.round.used) == ("daily", "2030-01-10", 1)


@pytest.mark.parametrize(("reply", "used"), [("No", 0), ("Yes", 1)])
def test_a_hint_asks_first(rig, reply, used):
    rig.choose("Hint", reply)
    assert rig.app.game.round.used == used


def test_the_console_may_shorten_an_open_menu(rig):
    rig.choose("Settings")
    rig.press("L")
    rig.type("/set pack maker")
    rig.press("r")
    assert "Statistics" in rig.text()


def test_a_suggestion_is_ready_to_enter(rig):
    rig.guess("fuzzy")
    rig.choose("Suggest")
    assert "answers left" in rig.text()
    rig.press("r")
    assert len(rig.app.game.round.grid.rows) == 2
    assert rig.app.game.round.assisted


def test_a_button_stops_the_solver(rig):
    rig.guess("fuzzy")
    rig.press("bll")
    rig.chip.press("r")
    while not rig.handheld.page.busy:
        rig.chip.advance(15)
        rig.app.step(b"")
    rig.app.step(b"")
    assert "Thinking" in rig.text()
    rig.chip.advance(rig.chip.press("l"))
    rig.app.step(b"")
    rig.app.step(b"")  # the first lets the solver's page go
    assert not rig.handheld.open_pages
    assert not rig.app.game.round.assisted


def test_the_review(rig):
    rig.guess("about")
    rig.guess("shark")
    rig.choose("Review")
    assert rig.text().startswith("333 of 2031 left Skill 63 Luck 8 Solver SLATE 1 of 333 left ")


def test_a_hint_in_a_theme_is_its_clue(rig):
    rig.choose("Pack", "Maker")
    rig.choose("Hint", "Yes")
    assert rig.app.game.round.grid.answer.clue.replace(" ", "") in rig.text().replace(" ", "")


def test_the_pack_menu_shows_titles_in_their_own_letters(rig, monkeypatch):
    faces = []
    load = Font.load

    def noting(font, cache, code):
        faces.append((code, load(font, cache, code)))
        return faces[-1][1]

    monkeypatch.setattr(Font, "load", noting)
    rig.choose("Pack")
    assert "Deutsch English" in rig.text()
    assert "Polski Português Русский" in rig.text()
    assert all(face.glyphs.count > 300 for code, face in faces if code > 127)


def test_next_is_the_left_button_in_the_date_picker_too(rig):
    rig.choose("Daily")
    assert rig.text().endswith("Next Pick close")
