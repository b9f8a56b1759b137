"""What the web page costs a visitor: bytes, CPU time and memory."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from wordchip_tools.bench.figure import Figure
from wordchip_tools.site.browser import chromium
from wordchip_tools.site.build import site_files
from wordchip_tools.site.page import PAGE
from wordchip_tools.site.visitor import Visitor, served_site
from wordchip_tools.solving.bot import open_bot

if TYPE_CHECKING:
    from playwright.sync_api import Browser, ViewportSize

_PHONE: "ViewportSize" = {"width": 390, "height": 750}
_STARTS = 5
_TIMED_ROUNDS = 10
_SETTLED_AFTER = 50  # rounds; until then the save fills with results, and code is compiled
_ROUNDS = 300
_NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# Within the page, since a key that comes from outside takes longer than the page does over it.
_PLAY = """async (rounds) => {
    const press = (key) => document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key, bubbles: true }));
    for (const { number, guesses } of rounds) {
        document.querySelector("#open-new-game").click();
        const field = document.querySelector("[type=number]");
        field.value = number;
        field.form.requestSubmit();
        await new Promise((done) => setTimeout(done));
        guesses.flatMap((guess) => [...guess, "Enter"]).forEach(press);
        if (document.querySelector("[data-state=playing]")) throw new Error(`puzzle ${number}`);
    }
}"""


def web_figures(path: Path) -> Iterator[Figure]:
    with chromium() as browser, served_site([path]) as site:
        yield _download(browser, site, site_files([path]))
        start = median(_start_ms(browser, site) for _ in range(_STARTS))
        yield Figure("start_cpu_ms", "CPU time until it is playable, ms", round(start), 1000)
        with open_bot(path, None, None) as bot:
            answers = [bot.pack.puzzle(bot.length, number + 1) for number in range(_ROUNDS)]
            games = [
                [bot.pack.alphabet.exact_text(row.guess) for row in bot.play(answer)[: bot.tries]]
                for answer in answers
            ]
        yield from _guess_times(browser, site, games[:_TIMED_ROUNDS])
        yield from _memory(browser, site, games)


def _download(browser: "Browser", site: str, files: dict[str, bytes]) -> Figure:
    """Every file that is asked for until the game can be played offline."""
    with browser.new_context() as context:
        asked = {"sw.js"}  # which the browser fetches by itself
        context.on("request", lambda request: asked.add(unquote(urlsplit(request.url).path[1:])))
        Visitor(context.new_page(), site).open().page.evaluate("navigator.serviceWorker.ready")
    size = sum(len(gzip.compress(files[path or PAGE], 6)) for path in asked)
    return Figure("first_visit_kb", "first visit, gzipped, KB", round(size / 1000), 450)


def _start_ms(browser: "Browser", site: str) -> float:
    """Of every thread in the page's process, with nothing cached."""
    session = browser.new_browser_cdp_session()

    def seconds() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"]: each["cpuTime"] for each in processes if each["type"] == "renderer"}

    with browser.new_context(viewport=_PHONE) as context:
        visitor = Visitor(context.new_page(), site)
        before = seconds()
        visitor.open()
        return 1000 * sum(spent - before.get(pid, 0) for pid, spent in seconds().items())


class _Meter:
    def __init__(self, visitor: Visitor) -> None:
        self.session = visitor.page.context.new_cdp_session(visitor.page)
        self.session.send("Performance.enable")

    def read(self, name: str) -> Any:
        metrics = self.session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == name)


def _guess_times(browser: "Browser", site: str, games: list[list[str]]) -> Iterator[Figure]:
    """From Enter to the end of the next frame, on the page's main thread."""
    times = []
    with browser.new_context(viewport=_PHONE) as context:
        visitor = Visitor(context.new_page(), site)
        for number, guesses in enumerate(games, 1):
            page = visitor.open(f"?puzzle={number}").page
            meter = _Meter(visitor)
            for guess in guesses:
                page.keyboard.type(guess)
                page.evaluate("document.getAnimations().forEach((each) => each.finish())")
                page.evaluate(_NEXT_FRAME)
                before = meter.read("ThreadTime")
                page.keyboard.press("Enter")
                page.evaluate(_NEXT_FRAME)
                times.append(1000 * (meter.read("ThreadTime") - before))
    yield Figure("guess_cpu_ms", "CPU time to mark a guess, median, ms", median(times), 50)
    yield Figure("worst_guess_cpu_ms", "  the worst", max(times), 50)


def _memory(browser: "Browser", site: str, games: list[list[str]]) -> Iterator[Figure]:
    rounds = [{"number": number, "guesses": each} for number, each in enumerate(games, 1)]
    with browser.new_context(viewport=_PHONE, reduced_motion="reduce") as context:
        visitor = Visitor(context.new_page(), site).open()
        page, meter = visitor.page, _Meter(visitor)

        def kilobytes_after(played: list[dict[str, Any]]) -> int:
            page.evaluate(_PLAY, played)
            page.evaluate(_NEXT_FRAME)
            meter.session.send("HeapProfiler.collectGarbage")
            used = meter.session.send("Runtime.getHeapUsage")
            elements = used.get("embedderHeapUsedSize", 0)
            total: int = page.evaluate("Module.HEAPU8.length") + used["usedSize"] + elements
            return round(total / 1000)

        settled = kilobytes_after(rounds[:_SETTLED_AFTER])
        last = kilobytes_after(rounds[_SETTLED_AFTER:])
    yield Figure("memory_kb", f"memory after {_ROUNDS} rounds, KB", last)
    yield Figure("memory_growth_kb", f"  more than after {_SETTLED_AFTER}", last - settled, 500)
