"""The page's Python on CPython, driven as web/game/engine.js drives it."""

import json
import shutil
from functools import cache

from wordchip.messages.catalogue import FOLDER, SUFFIX
from wordchip.rules.message import Refusal
from wordchip_page.bridge import Bridge
from wordchip_tools.messages.compiler import compile_catalogue
from wordchip_tools.messages.po_file import english


@cache
def _english():
    return compile_catalogue(english(), wanted=lambda key: True)


class Browser:
    """Its storage, its clock, and the packs of the site, by name."""

    def __init__(self, folder, packs, save=""):
        self.folder, self.packs, self.save = folder, packs, save
        self.time = [2030, 1, 2, 12, 0]
        self.tabs = 0

    def open(self, pack=None, **place):
        self.tabs += 1
        tab = OpenTab(self, self.folder / f"tab{self.tabs}")
        tab.ask("open", {"pack": pack or next(iter(self.packs)), **place})
        return tab


class OpenTab:
    def __init__(self, browser, folder):
        self.browser, self.notices, self._save = browser, [], None
        (folder / "packs").mkdir(parents=True)
        for name, path in browser.packs.items():
            shutil.copy(path, folder / "packs" / f"{name}.wpk")
        (folder / FOLDER).mkdir(parents=True)
        (folder / FOLDER / f"en{SUFFIX}").write_bytes(_english())
        self.bridge = Bridge(json.dumps({"defaults": {}, "usual_language": "en"}), str(folder))

    def ask(self, name, *arguments):
        """Raises Refusal, with the sentence as its key."""
        more = {"save": self.browser.save} if self._save is None else {}
        if not more and self._save != self.browser.save:
            self._send("catch_up", [], save=self.browser.save)
        return self._send(name, arguments, **more)

    def guess(self, *words):
        for word in words:
            for character in word:
                self.ask("type", character)
            self.ask("enter")

    @property
    def view(self):
        return self.ask("view")

    @property
    def guesses(self):
        return ["".join(row["tiles"]) for row in self.view["grids"][0]["rows"]]

    def _send(self, name, arguments, **more):
        request = {"name": name, "arguments": arguments, "time": self.browser.time, **more}
        reply = json.loads(self.bridge.answer(json.dumps(request)))
        self._save = self.browser.save = reply.get("save", self.browser.save)
        self.notices += reply["notices"]
        if "refusal" in reply:
            raise Refusal(reply["refusal"])
        return reply["value"]
