"""Reloads, tabs, storage that fails, the save as a file, and a network that is gone."""

import json

import pytest
from playwright.sync_api import expect

from web.game.page_play import SAVE_OF_1_1, answer_to, click, expect_toast, stored
from wordchip_tools.resources import find_packs
from wordchip_tools.site.build import site_files
from wordchip_tools.site.folder import write_site
from wordchip_tools.site.server import serving
from wordchip_tools.site.visitor import Visitor

FIRST_ROW = ["ABOUT =----"]
FAILING_STORAGE = {
    "blocked": """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("", "SecurityError") } })""",
    "full": """Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError") }""",
}
AS_SAFARI = """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked"""


def another_tab(visitor):
    return Visitor(visitor.page.context.new_page(), visitor.site)


def load_save(visitor, path):
    click(visitor, "Settings")
    visitor.page.set_input_files("#sheet input[type=file]", path)


def test_a_closed_tab_resumes_and_the_answer_is_not_plain(visitor):
    visitor.open("?puzzle=7").guess("about")
    assert "cagey" not in (stored(visitor) + visitor.page.content() + visitor.page.url).lower()
    later = another_tab(visitor)
    visitor.page.close()
    assert later.open("?puzzle=7").rows == FIRST_ROW


def test_two_tabs_keep_each_others_moves(visitor):
    visitor.open("?puzzle=7").guess("about")
    same, other = another_tab(visitor).open("?puzzle=7"), another_tab(visitor).open("?puzzle=8")
    other.guess(answer_to(8))
    same.guess("grace")
    expect(visitor.page.locator("#grid [data-mark]")).to_have_count(10)
    visitor.guess("cagey")
    expect(visitor.page.locator("#result")).to_contain_text("Streak 2")


@pytest.mark.parametrize("script", FAILING_STORAGE.values(), ids=FAILING_STORAGE)
def test_storage_that_fails_gives_one_warning_and_play_goes_on(visitor, script):
    visitor.page.add_init_script(script)
    visitor.open("?puzzle=7").guess("about", "grace", "cagey")
    assert visitor.state == "won"
    expect(visitor.page.locator("#toasts .notice")).to_have_count(1)


def test_a_damaged_save_is_kept_aside(visitor):
    visitor.open("?puzzle=7").guess("about")
    visitor.page.evaluate("localStorage['wordchip:/record'] += 'x'")
    visitor.page.reload()
    expect_toast(visitor.wait(), "damaged")
    assert visitor.rows == FIRST_ROW
    with visitor.page.expect_download() as download:
        click(visitor, "Settings", "set aside")
    assert download.value.path().read_text().endswith("x")


def test_no_save_that_a_file_replaces_is_lost(visitor, tmp_path):
    def load_earlier():
        load_save(visitor, earlier)
        expect(visitor.page.locator("#sheet .lead")).to_be_visible()
        click(visitor, "Load")
        expect(visitor.page.locator("#grid [data-mark]")).to_have_count(5)

    visitor.open("?puzzle=7").guess("about")
    with visitor.page.expect_download() as download:
        click(visitor, "Settings", "Download")
    download.value.save_as(earlier := tmp_path / "earlier.sav")
    visitor.page.keyboard.press("Escape")
    visitor.guess("grace")
    load_earlier()
    click(visitor, "Settings", "previous save")
    expect(visitor.page.locator("#grid [data-mark]")).to_have_count(10)

    load_earlier()
    with visitor.page.expect_download() as download:  # the second file takes the copy's place
        visitor.guess("there")
        load_earlier()
    assert "GRACE" in download.value.path().read_text()


def test_the_storage_of_release_1_1_opens_and_is_left_as_it_was(visitor):
    earlier = SAVE_OF_1_1.read_text("utf-8")
    visitor.page.add_init_script(f"localStorage['wordchip:/save'] ??= {json.dumps(earlier)}")
    assert visitor.open("?puzzle=101").rows == ["VIXEN -=--="]
    assert visitor.page.evaluate("localStorage['wordchip:/save']") == earlier


def test_storage_is_asked_to_persist_and_safari_is_warned_once(visitor):
    page = visitor.page
    page.add_init_script(AS_SAFARI)
    visitor.open("?puzzle=7").guess("about", "cagey")
    assert page.evaluate("asked") == 1
    click(visitor, "Keep your results safe")
    expect(page.locator("#sheet")).to_contain_text("home screen")
    page.reload()
    expect(page.locator("#offers")).to_have_text("New daily!")


def test_the_save_moves_to_another_browser_and_a_wrong_file_changes_nothing(new_visitor, tmp_path):
    first, save = new_visitor().open("?puzzle=7"), tmp_path / "wordchip.sav"
    first.guess("about")
    with first.page.expect_download() as download:
        click(first, "Settings", "Download")
    download.value.save_as(save)

    second = new_visitor().open("?puzzle=7")
    second.guess("grace")
    before = stored(second)
    for number, wrong in enumerate((b"", b"\xff\xd8 a photograph", save.read_bytes()[:-20])):
        (tmp_path / str(number)).write_bytes(wrong)
        load_save(second, tmp_path / str(number))
        expect_toast(second, "not a")
        second.page.keyboard.press("Escape")
    assert stored(second) == before
    load_save(second, save)
    expect(second.page.locator("#sheet .lead")).to_be_visible()
    click(second, "Load")
    assert second.rows == FIRST_ROW

    load_save(second, SAVE_OF_1_1)  # whose player's pack is Russian
    expect(second.page.locator("#sheet .lead")).to_be_visible()
    click(second, "Load")
    expect(second.page.locator("html")).to_have_attribute("lang", "ru")
    second.open().page.click("#open-statistics")
    expect(second.page.locator(".figures b").first).to_have_text("3")


def test_from_a_sub_folder_it_works_offline_and_picks_up_a_new_edition(new_visitor, tmp_path):
    def publish(title):
        write_site(site_files(find_packs(["en", "fr"]), title), tmp_path / "class" / "4 b")

    publish("First")
    with serving(tmp_path) as address:
        visitor = new_visitor(address + "class/4%20b/", keeps_offline=True).open("?puzzle=7")
        visitor.guess("about")
        visitor.page.evaluate("navigator.serviceWorker.ready")
        session = visitor.page.context.new_cdp_session(visitor.page)
        errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        assert not session.send("Page.getAppManifest")["errors"]
        session.send("Network.clearBrowserCache")
    assert visitor.open("?puzzle=7").rows == FIRST_ROW
    visitor.open("?pack=fr&puzzle=1")
    expect(visitor.page.locator("#sheet button:not(.plain)")).to_have_text(["English"])
    click(visitor, "English")

    publish("Second")
    with serving(tmp_path, int(address.split(":")[2].strip("/"))):
        assert visitor.open("?puzzle=7").rows == FIRST_ROW
        assert visitor.page.title() == "Second"
