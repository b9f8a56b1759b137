"""Double taps, slow connections, mangled links and the Back button."""

import random

from playwright.sync_api import expect

from web.game.page_play import button, click, expect_round, expect_toast
from wordchip.record.kept import FINISHED, WAITING, KeptRound, KeptRounds
from wordchip.record.round_line import RoundLine
from wordchip.record.writing import GIVEN_UP, MOVES_KEY, ROUND_KEY
from wordchip_page.browser import SaveCopy

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True}
# `window.delay(url)` may give a promise, for which that download then waits.
DELAYED_FETCH = """{
    const fetchNow = fetch;
    window.fetch = async (request, ...rest) => {
        await window.delay?.(request.url ?? "");
        return fetchNow(request, ...rest);
    };
}"""
HOLD_PACKS = """() => {
    window.held = {};
    window.delay = (url) => url.includes(".wpk?") && new Promise((go) => {
        held[url.match(/(\\w+).wpk/)[1]] = go;
    });
}"""
SLOW = """window.delay = (url) =>
    /wpk|languages|other/.test(url) && new Promise((go) => setTimeout(go, 200))"""
# Where a finger could land, apart from what leaves the page or opens the system's own dialogs.
TARGETS = """() => [...document.querySelectorAll("button:enabled")].flatMap((button) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const has = (icon) => Boolean(button.querySelector(`[href="#icon-${icon}"]`));
    const isAnswer = document.querySelector("#sheet .lead") && button.matches(".primary");
    const spends = Boolean(has("enter") || (button.closest("dialog") && has("bulb")) || isAnswer);
    const isDull = button.matches(".key:not(.wide, :first-child), .days :nth-child(n + 10)");
    const leaves = ["share", "download", "upload"].some(has);
    const isReached = document.elementFromPoint(x, y)?.closest("button") === button;
    return isReached && !isDull && !leaves ? [{ x, y, spends, name: button.outerHTML }] : [];
})"""


def double_tap(visitor, x, y):
    """As 0.15 s apart, however busy this computer is."""
    session = visitor.page.context.new_cdp_session(visitor.page)
    now = visitor.page.evaluate("Date.now() / 1000")
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            tap = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
            session.send("Input.dispatchMouseEvent", tap | {"timestamp": now + 0.15 * count})
    session.detach()


def double_tap_on(visitor, control, across=0.5):
    box = control.bounding_box()
    double_tap(visitor, box["x"] + across * box["width"], box["y"] + box["height"] / 2)


def test_a_double_tap_acts_once_but_types_a_double_letter(new_visitor):
    visitor = new_visitor(**PHONE).open("?puzzle=7")
    page = visitor.page
    page.keyboard.type("about")
    click(visitor, "Hint")
    double_tap_on(visitor, button(visitor, "Hint"), across=0.1)  # over the key Enter
    assert visitor.rows == ["C +", "ABOUT"]
    click(visitor, "Hint")
    double_tap_on(visitor, button(visitor, "Give up"))
    expect(page.locator("#sheet")).to_contain_text("Give up, and see the word?")
    click(visitor, "Give up")
    page.mouse.click(1, 1)  # or the next tap would follow the last one too closely
    double_tap_on(visitor, button(visitor, "Next word"), across=0.2)
    assert (visitor.state, visitor.rows) == ("playing", [])
    double_tap_on(visitor, page.locator(".key:text-is('E')"))
    assert visitor.rows == ["EE"]


def test_the_last_choice_wins_while_packs_load(visitor):
    page = visitor.page
    page.add_init_script(DELAYED_FETCH)
    visitor.open().page.evaluate(HOLD_PACKS)
    click(visitor, "New game")
    page.select_option("#pack", "ru")
    page.select_option("#pack", "fr")
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    click(visitor, "Random word")
    assert visitor.state == "loading"
    page.evaluate("held.fr()")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    with page.expect_request_finished(lambda request: "ru.wpk" in request.url):
        page.evaluate("held.ru()")
    visitor.guess("table")
    assert "pack=fr&puzzle=" in page.url
    assert visitor.rows[0].startswith("TABLE ")


def test_back_closes_a_sheet_then_returns_to_the_round_before_and_typing_is_kept(visitor):
    page = visitor.open("?puzzle=7").page
    page.keyboard.type("about")
    page.locator("#open-statistics").press("Enter")
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.reload()
    visitor.wait().page.locator("#open-help").press("Enter")
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    assert visitor.rows == ["ABOUT =----"]
    page.wait_for_function("!history.state.sheetOver")
    click(visitor, "New game", "Today's puzzle")
    expect_round(visitor, "Daily")
    page.go_back()
    expect_round(visitor, "Puzzle 7")
    page.go_back()
    assert page.url == "about:blank"


def test_a_mangled_link_still_starts_the_game(visitor):
    visitor.open("?pack=en&amp;word=7XLqXtNg5V8w).").guess("shark")
    assert visitor.state == "won"
    for query in ("?word=ws9Xgwm-J5", "?pack=<b>x</b>%E0%00&puzzle=%"):
        expect_toast(visitor.open(query), "link")
        assert visitor.state == "playing"


def spent(visitor, folder):
    """The tries in each round of the save. Giving up counts as one."""
    store = SaveCopy(str(folder), visitor.page.evaluate("localStorage['wordchip:/record']")).store
    kept = [KeptRounds(store, key) for key in (FINISHED, WAITING)]
    texts = [each.text_of(KeptRound(entry).name + "/") for each in kept for entry in each.entries()]
    lines = list(map(RoundLine, texts))
    lines.append(RoundLine(store.get(ROUND_KEY), store.get(MOVES_KEY)))
    store.close()
    return {line.name: len(line.moves) + (GIVEN_UP in line.flags) for line in lines}


def test_random_taps_on_a_slow_connection_show_no_error_and_spend_no_try(new_visitor, tmp_path):
    chance = random.Random(1)
    visitor = new_visitor(**PHONE)
    page = visitor.page
    page.add_init_script(f"{DELAYED_FETCH}; {SLOW}")
    visitor.open("?puzzle=7")
    before, total = spent(visitor, tmp_path), 0
    for step in range(60):
        action = chance.choices(
            ["tap", "type", "hints", "choose", "back", "reload"], [22, 5, 6, 4, 3, 1]
        )[0]
        allowed = 0
        if action == "tap":
            target = chance.choice(page.evaluate(TARGETS))
            tap = chance.choice(
                [double_tap, double_tap, lambda _, x, y: page.touchscreen.tap(x, y)]
            )
            tap(visitor, target["x"], target["y"])
            action, allowed = target["name"], target["spends"]
        elif action == "type" and not page.locator("dialog[open]").count():
            page.keyboard.insert_text(chance.choice(["table", "train", "книга"]))
        elif action == "hints":
            page.keyboard.press("Escape")
            page.dispatch_event("#open-hints", "click")
        elif action == "choose":
            page.dispatch_event("#open-new-game", "click")
            for name in ("#pack", "#game"):
                if count := page.locator(f"{name} option").count():
                    page.select_option(name, index=chance.randrange(count))
        elif action == "back":
            page.evaluate("navigation.canGoBack && navigation.back().finished.catch(() => {})")
        elif action == "reload":
            page.wait_for_function("!history.state.sheetOver || document.querySelector('[open]')")
            page.reload()
            visitor.wait()
        after = spent(visitor, tmp_path)
        more = sum(max(0, tries - before.get(name, 0)) for name, tries in after.items())
        assert more <= allowed, (step, action)
        assert page.locator("#no-start").is_hidden()
        before, total = after, total + more
    assert total, "no tap ever played"
