"""The main paths in Firefox and WebKit. The other tests take them in Chromium."""

import os
import sys
from contextlib import ExitStack

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from web.game import other_engines
from web.game.page_play import SAVE_OF_1_1
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import find_packs
from wordchip_tools.site.build import site_files
from wordchip_tools.site.folder import write_site
from wordchip_tools.site.server import serving

# The clipboard and a download are still the browser's own. This only notes what they are given.
WATCH = """
    const [write, link] = [navigator.clipboard.writeText, URL.createObjectURL];
    navigator.clipboard.writeText = (text) => write.call(navigator.clipboard, window.shared = text);
    URL.createObjectURL = (blob) => {
        blob.text().then((text) => { window.saved = text });
        return link(blob);
    };
"""


@pytest.fixture(params=["firefox", "webkit"])
def driver(request, tmp_path):
    with ExitStack() as stack:
        try:
            yield stack.enter_context(getattr(other_engines, request.param)(tmp_path))
        except ToolError as error:
            if os.environ.get("CI") and sys.platform == "linux":  # where .ci/run installs them
                raise
            pytest.skip(f"no {request.param}: {error}")


class Player:
    def __init__(self, driver):
        self.driver = driver

    def until(self, expression):
        wait = WebDriverWait(self.driver, 30, poll_frequency=0.1)
        return wait.until(lambda driver: driver.execute_script(f"return {expression}"), expression)

    def sees(self, selector, text=""):
        self.until(f"document.querySelector('{selector}')?.textContent.includes('{text}')")

    def open(self, address, state="playing"):
        self.driver.get(address)
        self.sees(f"[data-state={state}]")

    def guess(self, word):
        ActionChains(self.driver).send_keys(word + Keys.ENTER).perform()

    def press(self, selector):
        self.sees(selector)
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(Keys.ENTER)

    @property
    def marked(self):
        tiles = "[...document.querySelectorAll('#grid [data-mark]')]"
        return self.until(f"{tiles}.map((tile) => tile.textContent).join('')")


def test_play_resume_offline_share_and_the_save_file(driver, tmp_path):
    write_site(site_files(find_packs(["en"])), tmp_path / "site")
    player = Player(driver)
    with serving(tmp_path / "site") as site:
        player.open(site + "?puzzle=7")
        player.guess("about")
        assert player.marked == "ABOUT"
        player.until("navigator.serviceWorker.controller?.state === 'activated'")

    player.open(site + "?pack=en&length=5&puzzle=7")  # which the browser's own cache has not got
    assert player.marked == "ABOUT"
    driver.execute_script(WATCH)
    for key in [*(f"text()='{letter}'" for letter in "CAGEY"), "@aria-label='Enter'"]:
        driver.find_element(By.XPATH, f"//*[@id='keyboard']//button[{key}]").click()
    player.press("#result .primary")
    player.sees("#toasts", "Copied")
    assert player.until("shared").splitlines()[-2:] == ["🟩" * 5, site + "?pack=en&puzzle=7"]

    player.press("#open-settings")
    player.press("#sheet .buttons button")
    (tmp_path / "own.sav").write_text(player.until("window.saved"), "utf-8")
    for path, unfinished in ((SAVE_OF_1_1, 24), (tmp_path / "own.sav", 0)):
        chooser = player.until("document.querySelector('#sheet [type=file]')")
        chooser.send_keys(str(path))
        player.sees("#sheet .lead")
        player.press("#sheet .primary")
        player.until("!history.state.sheetOver")
        player.press("#open-new-game")
        assert len(driver.find_elements(By.CSS_SELECTOR, ".rounds button")) == unfinished
        assert player.marked == "ABOUTCAGEY"
        driver.back()
        player.until("!document.querySelector('dialog[open]')")
        player.press("#open-settings")
