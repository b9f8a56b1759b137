"""Two words, four words and dodge, and what is fetched only when it is wanted."""

import gzip
from urllib.parse import unquote, urlsplit

from playwright.sync_api import expect

from web.game.page_play import answers_to, click, stored
from wordchip_tools.resources import find_packs
from wordchip_tools.site.build import site_files
from wordchip_tools.site.folder import write_site

SMALLEST_LETTER = """Math.min(...[...document.querySelectorAll("#grid [data-letter]")]
    .map((tile) => parseFloat(getComputedStyle(tile).fontSize)))"""
IS_GRID_IN_ITS_ROOM = """() => {
    const [room, grid] = ["room", "grid"].map((id) => document.getElementById(id));
    return grid.scrollWidth <= room.clientWidth + 1 && grid.scrollHeight <= room.clientHeight + 1;
}"""


def test_a_first_visit_is_small_and_the_rest_comes_when_it_is_wanted(new_visitor, serve, tmp_path):
    files = site_files(find_packs(["en", "fr"]))
    write_site(files, tmp_path)
    visitor, asked = new_visitor(serve(tmp_path), keeps_offline=True), {"sw.js"}
    page = visitor.page
    page.context.on("request", lambda request: asked.add(unquote(urlsplit(request.url).path[1:])))
    visitor.open("?puzzle=7").guess("about")
    page.evaluate("navigator.serviceWorker.ready")
    first = set(asked)
    assert sum(len(gzip.compress(files[path or "index.html"], 6)) for path in first) <= 450_000

    visitor.guess("cagey")
    expect(page.locator("#meaning")).not_to_be_empty()
    assert asked - first == {"packs/en.wpk.meanings"}
    click(visitor, "New game")
    page.select_option("#game", "dodge")
    page.select_option("#pack", "fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("#keyboard .key").first).to_have_text("A")
    expect(page.locator("#try-count")).to_have_text("1/20")
    assert {"game/other_games.bin", "game/languages/fr.bin", "packs/fr.wpk"} <= asked - first


def test_four_words_are_readable_on_a_small_phone_to_the_last_try(new_visitor, axe_findings):
    visitor = new_visitor(viewport={"width": 320, "height": 568}).open("?game=four&puzzle=3")
    page, words = visitor.page, answers_to(3, "four")
    click(visitor, "Not now")
    visitor.guess("about", "rinse", "glyph", "jawed", "vixen", *words[:3])
    page.wait_for_function(IS_GRID_IN_ITS_ROOM)
    assert page.evaluate(SMALLEST_LETTER) >= 11
    expect(page.get_by_role("img", name="Try 9 of 9")).to_be_visible()
    assert axe_findings(page) == []
    visitor.guess(words[3])
    expect(page.locator("#result")).to_contain_text(", ".join(words))
    click(visitor, "Meanings")
    expect(page.locator("#sheet dt")).to_have_text(words)
    page.keyboard.press("Escape")
    click(visitor, "Review")
    expect(page.locator("#sheet li")).to_have_count(9)
    expect(page.locator("#sheet li").first).to_contain_text("left")


def test_a_friends_two_words_stay_hidden_and_a_key_has_a_mark_for_each(visitor):
    page = visitor.open("?game=two").page
    click(visitor, "New game")
    page.get_by_label("Words for a friend").fill("shark whale")
    page.keyboard.press("Enter")
    page.goto(page.locator("#sheet input[readonly]").input_value())
    visitor.wait().guess("water")
    assert "shark" not in (page.url + page.content() + stored(visitor)).lower()
    assert visitor.rows == ["WATER -=--=", "WATER +=-=-"]
    key = page.locator(".key", has_text="W")
    expect(key).to_have_accessible_name("W; Word 1, not in word; Word 2, right place")
    visitor.guess("whale")
    expect(key).to_have_accessible_name("W, not in word")
    visitor.guess("shark")
    assert visitor.state == "won"


def test_dodge_grows_its_rows_survives_a_reload_and_is_won_by_suggestions(visitor):
    page = visitor.open("?game=dodge&puzzle=1").page
    visitor.guess("fuzzy", "vivid", "mamma", "puppy", "queue", "kayak")
    rows = visitor.rows
    page.reload()
    assert visitor.wait().rows == rows
    expect(page.locator("#grid .row:visible")).to_have_count(7)
    while visitor.state == "playing":
        click(visitor, "Hint", "Suggest")
        expect(page.locator(".current [data-letter]")).to_have_count(5)
        page.keyboard.press("Enter")
    assert visitor.state == "won"
