"""A pupil's two weeks, in a browser."""

import os

import pytest
from playwright.sync_api import expect

from web.game.page_play import click, expect_round, expect_toast, make_list
from wordchip_tools.site.build import site_files
from wordchip_tools.site.folder import write_site


@pytest.fixture
def publish(tmp_path):
    def publish_(name, words):
        write_site(site_files([make_list(tmp_path / f"{name}.wpk", words)]), tmp_path / "site")
        return tmp_path / "site"

    return publish_


def test_a_list_is_played_shared_practised_and_replaced(new_visitor, serve, publish, axe_findings):
    site = serve(publish("week1", "because friend island"))
    pupil = new_visitor(site, permissions=["clipboard-read", "clipboard-write"]).open("?puzzle=1")
    page = pupil.page
    pupil.guess("because")
    click(pupil, "Next word", "Hint")
    expect_round(pupil, "2 of 3")
    expect(page.get_by_role("button", name="Suggest")).to_have_count(0)
    click(pupil, "Give up", "Give up", "Next word")
    pupil.guess("inland", "island")
    expect(page.locator("#result")).to_contain_text("That was the last word.")

    click(pupil.open(), "Share")
    expect_toast(pupil, "Copied")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Spelling: 2 of 3 found",
        "✅ 1. BECAUSE (1 try)",
        "❌ 2. FRIEND (not found)",
        "✅ 3. ISLAND (2 tries)",
    ]
    assert axe_findings(page) == []
    click(pupil, "Practise missed words")
    pupil.guess("freind")
    page.reload()
    assert pupil.wait().rows == ["FREIND ++==++"]

    publish("week1", "yellow castle")
    page.reload()
    pupil.wait().guess("yelloe")
    publish("week1", "castle yellow")
    page.reload()
    pupil.wait().guess("castle")
    click(pupil, "Next word")
    assert pupil.rows == ["YELLOE +++++-"]
    pupil.guess("yellow")
    assert pupil.state == "won"

    publish("week3", "autumn winter")
    with page.expect_event("load"):  # as when a phone wakes, with the tab still open
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    pupil.wait().guess("autumn")
    assert pupil.state == "won"
    pupil.open("?pack=week1&puzzle=6")
    expect_round(pupil, "2 of 2")
    expect(page.locator("#toasts p")).to_have_count(0)


def test_a_page_from_the_browsers_cache_gives_way_to_the_new_list(new_visitor, serve, publish):
    folder = publish("week1", "because friend island")
    os.utime(folder / "index.html", (1e9, 1e9))  # the older a file, the longer a browser trusts it
    pupil = new_visitor(serve(folder)).open()
    pupil.page.goto("about:blank")
    publish("week2", "castle yellow")
    pupil.page.goto(pupil.site)
    expect_round(pupil, "1 of 2")
