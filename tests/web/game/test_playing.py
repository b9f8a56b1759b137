"""All that the console has, through the page alone."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from player import rows_in
from web.game.page_play import answer_to, button, click, expect_toast
from wordchip.rules.dates import day_number
from wordchip.rules.round import Row
from wordchip_tools.resources import find_pack
from wordchip_tools.solving.bot import open_bot

SYDNEY = "Australia/Sydney"


def test_the_bot_wins_on_the_pages_keys_with_the_guesses_of_solve(visitor, wordchip):
    visitor.open("?puzzle=1")
    with open_bot(find_pack("en"), None, None) as bot:
        alphabet = bot.pack.alphabet
        while visitor.state == "playing":
            seen = [Row(alphabet.encode(row[:5]), row[6:]) for row in visitor.rows]
            for letter in alphabet.decode(bot.advise("_____", seen).guess):
                visitor.page.click(f"#keyboard .key:text-is('{letter}')", force=True)
            visitor.page.click("#keyboard [aria-label=Enter]", force=True)
    solved = rows_in(wordchip("solve", "--answer", answer_to(1)))
    assert (visitor.state, visitor.rows) == ("won", solved)


def test_a_refused_word_costs_nothing_and_no_key_is_lost_to_an_animation(new_visitor):
    visitor = new_visitor(reduced_motion="no-preference").open("?puzzle=7")
    visitor.guess("azert")
    expect_toast(visitor, "not in the word list")
    for _ in range(5):
        visitor.page.keyboard.press("Backspace")
    visitor.guess("about", "grace")
    visitor.page.keyboard.type("ca")
    assert visitor.rows == ["ABOUT =----", "GRACE =-===", "CA"]
    assert visitor.page.evaluate("document.getAnimations().length")


def test_dead_keys_and_other_layouts(visitor):
    page = visitor.open("?pack=fr&puzzle=1").page
    session = page.context.new_cdp_session(page)
    page.keyboard.type("f")
    session.send("Input.imeSetComposition", {"text": "^", "selectionStart": 1, "selectionEnd": 1})
    session.send("Input.insertText", {"text": "ê"})
    page.keyboard.type("TE")
    assert visitor.rows == ["FETE"]
    visitor.open("?pack=ru&puzzle=1").guess("книга")
    assert visitor.rows[0].startswith("КНИГА ")


def test_the_daily_follows_the_local_date_and_turns_at_midnight(new_visitor):
    visitor = new_visitor(timezone_id=SYDNEY)
    visitor.page.clock.install(time=datetime(2030, 1, 2, 23, 50, tzinfo=ZoneInfo(SYDNEY)))
    day = day_number(2030, 1, 2)
    visitor.open().guess(answer_to(day))
    expect(visitor.page.locator("#countdown")).to_contain_text("00:09:")
    visitor.page.clock.fast_forward("11:00")
    click(visitor, "New daily")
    visitor.guess(answer_to(day + 1))
    expect(visitor.page.locator("#result")).to_contain_text("Daily streak 2")
    expect(visitor.page.locator("#result")).to_contain_text("A new best!")


def test_the_calendar_tells_days_apart_and_the_next_morning_offers_both_dailies(
    visitor, axe_findings
):
    page, day = visitor.page, day_number(2030, 1, 2)
    page.clock.install(time=datetime(2030, 1, 2, 12))
    visitor.open().guess(answer_to(day))
    page.clock.fast_forward("24:00:00")
    click(visitor, "New daily", "Hint", "Give up", "Give up")
    page.clock.fast_forward("24:00:00")
    click(visitor, "New daily")
    visitor.guess("about")
    click(visitor, "New game", "Calendar")
    states = {1: ("missed", 0), 2: ("won", 1), 3: ("lost", 1), 4: ("unfinished", 1)}
    for number, (state, signs) in states.items():
        expect(button(visitor, f"January {number}, 2030, {state}").locator("svg")).to_have_count(
            signs
        )
    expect(button(visitor, "January 5,")).to_be_disabled()
    assert axe_findings(page) == []
    click(visitor, "Previous month", "December 24, 2029")
    visitor.guess(answer_to(day_number(2029, 12, 24)))
    expect(page.locator("#result")).to_contain_text("Not counted")

    page.clock.fast_forward("24:00:00")
    expect(page.locator("#offers")).to_contain_text("New daily!")
    click(visitor, "Finish Jan 4")
    assert visitor.rows[0].startswith("ABOUT ")


def test_hard_mode_hint_suggestion_review_and_statistics(visitor):
    page = visitor.open("?puzzle=7").page
    click(visitor, "Settings")
    page.select_option("#mode", "hard")
    page.keyboard.press("Escape")
    visitor.guess("about", "fuzzy")
    expect_toast(visitor, "A")
    assert visitor.rows == ["ABOUT =----", "FUZZY"]
    click(visitor, "Hint", "Hint")
    click(visitor, "Hint", "Suggest")
    expect_toast(visitor, "Solver's pick")
    page.keyboard.press("Enter")
    visitor.guess("cagey")
    click(visitor, "Review")
    expect(page.locator("#sheet progress")).to_have_count(0)
    expect(page.locator("#sheet")).to_contain_text(
        re.compile(r"333 of 2031 left\s*Skill \d+\s*Luck \d+")
    )
    page.keyboard.press("Escape")
    click(visitor, "Statistics")
    expect(page.locator("#sheet")).to_contain_text("100")


def test_a_result_is_shared_with_no_letters_by_a_phones_sheet_or_the_clipboard(new_visitor):
    clipboard = ["clipboard-read", "clipboard-write"]
    visitor = new_visitor(has_touch=True, is_mobile=True, permissions=clipboard).open("?puzzle=7")
    visitor.guess("about", "cagey")
    click(visitor, "Share")
    expect_toast(visitor, "Copied")
    text = visitor.page.evaluate("navigator.clipboard.readText()")
    assert text.splitlines()[-3:] == ["🟨⬛⬛⬛⬛", "🟩" * 5, f"{visitor.site}?pack=en&puzzle=7"]
    assert "CAGEY" not in text.upper()
    visitor.page.evaluate("() => { navigator.share = async ({text}) => { window.shared = text } }")
    click(visitor, "Share")
    assert visitor.page.evaluate("shared") == text
