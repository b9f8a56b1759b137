from playwright.sync_api import expect

from wordchip_tools.packing.checking import opened
from wordchip_tools.resources import find_pack


def answer_to(number, pack="en"):
    with opened(find_pack(pack)) as words:
        return words.puzzle(words.lengths[0], number).spelling


def click(visitor, *names):
    for name in names:
        dialog = visitor.page.locator("dialog[open]")
        where = dialog if dialog.count() else visitor.page
        where.get_by_role("button", name=name).first.click()


def expect_toast(visitor, text):
    expect(visitor.page.locator("#toasts")).to_contain_text(text)


def stored(visitor):
    return visitor.page.evaluate("JSON.stringify(localStorage)")
