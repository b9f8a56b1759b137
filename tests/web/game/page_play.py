from pathlib import Path

from playwright.sync_api import expect

from player import make_pack
from wordchip.games.table import rules_of
from wordchip_tools.packing.checking import opened
from wordchip_tools.resources import find_pack

# Written by the page of release 1.1, on 2030-01-01. Its storage and its download were the same.
SAVE_OF_1_1 = Path(__file__).parent / "saves" / "1.1.sav"


def answer_to(number, pack="en"):
    return answers_to(number, "classic", pack)[0]


def answers_to(number, game, pack="en"):
    with opened(find_pack(pack)) as words:
        return [answer.spelling for answer in rules_of(game).deal(words, words.lengths[0], number)]


def make_list(path, words):
    """As the guide has a teacher make it."""
    rows = ["answer,clue", *(f"{word},Clue {at}" for at, word in enumerate(words.split(), 1))]
    return make_pack(path, rows, title="Spelling", in_order=True, open_clues=True, no_check=True)


def button(visitor, name):
    dialog = visitor.page.locator("dialog[open]")
    return (dialog if dialog.count() else visitor.page).get_by_role("button", name=name).first


def click(visitor, *names):
    """Without a pointer, since clicks this quick on one spot would be a double tap."""
    for name in names:
        button(visitor, name).dispatch_event("click")


def expect_toast(visitor, text):
    expect(visitor.page.locator("#toasts")).to_contain_text(text)


def expect_round(visitor, text):
    expect(visitor.page.locator("#open-new-game")).to_contain_text(text)


def stored(visitor):
    return visitor.page.evaluate("JSON.stringify(localStorage)")
