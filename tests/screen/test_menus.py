"""All that the console does, by buttons."""

import pytest

from wordchip.rules.dates import format_date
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
    rig.guess(rig.app.game.round.answer.spelling)
    rig.press(".")
    assert "Won in 1! " in rig.text()
    rig.choose("Statistics")
    assert "Played 1 Won 1 (100%)" in rig.text()


def test_a_puzzle_by_number(rig):
    rig.choose("New game", "Puzzle number")
    rig.press("rrrlrLrlr")
    assert rig.app.game.round.number == 192


def test_the_daily_asks_for_the_date_once(rig):
    rig.app.game._progress.note_time(1, 0)
    rig.choose("Daily", "Another day")
    rig.press("lr Lr llr r".replace(" ", ""))
    assert (rig.app.game.round.kind, format_date(rig.app.game.round.number)) == (
        "daily",
        "2023-12-03",
    )
    rig.choose("New game", "Daily of a date")
    rig.press("rrLr")
    assert (rig.app.game.round.kind, format_date(rig.app.game.round.number)) == (
        "practice",
        "2023-12-02",
    )
    rig.choose("Daily")
    assert rig.app.game.round.kind == "daily"


def test_a_day_that_does_not_exist_is_refused(rig):
    rig.app.game._progress.note_time(31, 0)
    rig.choose("Daily", "Another day")
    rig.press("rlrr")
    assert "no such day" in rig.text()
    assert rig.app.game.clock.today() is None


@pytest.mark.parametrize(("reply", "pack"), [("No", "en"), ("Yes", "fr")])
def test_a_begun_round_is_not_dropped_unasked(rig, reply, pack):
    rig.guess("about")
    rig.choose("Pack", "Français", reply)
    assert rig.app.game.round.pack == rig.app.game.setting("pack") == pack


def test_yesterdays_daily_is_not_dropped_unasked(rig):
    for line in ("/daily 2030-01-10", "fuzzy", "/set date 2030-01-11"):
        rig.type(line)
    rig.choose("Daily", "No")
    assert format_date(rig.app.game.round.number) == "2030-01-10"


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
    assert len(rig.app.game.round.rows) == 2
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
    rig.choose("Hint")
    assert rig.app.game.round.answer.clue.replace(" ", "") in rig.text().replace(" ", "")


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
