"""Screen readers, the keyboard alone, small screens, and text that must stay text."""

import pytest
from playwright.sync_api import expect

from player import make_pack
from web.game.page_play import click
from wordchip_tools.site.build import site_files
from wordchip_tools.site.folder import write_site

MARKUP = "<img src=x onerror=alert(1)></script>$title&amp;"
SIZES = [(320, 568), (568, 320), (390, 844), (1366, 768)]
SHEETS = ("How to play", "Statistics", "Settings", "New game", "Hint")
OUTSIDE_WINDOW = """() => [...document.querySelectorAll("#page *:not(.unseen, .unseen *)")]
    .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    }).map((element) => element.outerHTML.slice(0, 80))"""
TOO_SMALL = """() => [...document.querySelectorAll("button:not(.key), select")]
    .filter((each) => each.offsetWidth && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 80))"""


@pytest.fixture
def odd_site(tmp_path, serve):
    theme = f'answer,clue\nthe quick-brown fox,"{MARKUP}"'
    packs = [
        make_pack(tmp_path / "long.wpk", theme, title=MARKUP[:24], open_clues=True),
        make_pack(tmp_path / "he.wpk", "שולחן\nמנורה", language="he", in_order=True),
    ]
    write_site(site_files(packs, MARKUP), tmp_path / "site")
    return serve(tmp_path / "site")


def test_axe_finds_nothing_and_a_finger_fits_every_control(new_visitor, axe_findings):
    visitor = new_visitor(viewport={"width": 320, "height": 568}).open("?puzzle=7")
    page = visitor.page
    visitor.guess("about", "cause")
    for sheet in SHEETS:
        click(visitor, sheet)
        assert (axe_findings(page), page.evaluate(TOO_SMALL)) == ([], []), sheet
        page.keyboard.press("Escape")
    visitor.guess("cagey")
    click(visitor, "Review")
    expect(page.locator("#sheet progress")).to_have_count(0)
    assert axe_findings(page) == []
    page.keyboard.press("Escape")
    for contrast in (False, True):
        click(visitor, "Settings")
        page.set_checked("#contrast", contrast)
        page.keyboard.press("Escape")
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert axe_findings(page) == [], (contrast, scheme)


def test_the_keyboard_alone_reaches_everything_and_a_screen_reader_hears_each_row(visitor):
    page = visitor.open("?puzzle=7").page
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert visitor.rows == ["W"]
    for key in ("Shift+Tab",) * 4 + ("Enter",):  # back past the field and the daily's offer
        page.keyboard.press(key)
    expect(page.get_by_role("dialog", name="Hint")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.type("hale\n")
    expect(page.get_by_role("log")).to_contain_text(
        "Try 1: W, not in word; H, not in word; A, elsewhere; L, not in word; E, elsewhere"
    )
    assert page.evaluate("document.getAnimations().length") == 0  # it has asked for less motion


def assert_nothing_needs_scrolling(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert page.evaluate(OUTSIDE_WINDOW) == [], width


def test_four_russian_words_fit_every_window(visitor):
    assert_nothing_needs_scrolling(visitor.open("?pack=ru&game=four&puzzle=1").page)


def test_a_long_phrase_fits_and_titles_and_clues_stay_text(new_visitor, odd_site):
    page = new_visitor(odd_site).open().page
    assert page.title() == page.inner_text("h1") == page.inner_text("#clue") == MARKUP
    assert page.locator("img").count() == 1
    assert_nothing_needs_scrolling(page)


def test_hebrew_is_typed_in_order_and_drawn_from_the_right(new_visitor, odd_site):
    visitor = new_visitor(odd_site).open("?pack=he&puzzle=1")
    visitor.guess("שולחן")
    tiles = visitor.page.locator("#grid [data-letter]")
    assert visitor.rows == ["שולחן +++++"]
    assert tiles.first.bounding_box()["x"] > tiles.last.bounding_box()["x"]
    assert_nothing_needs_scrolling(visitor.page)
