"""JSON in and JSON out, so that neither language holds on to an object of the other.

A request has `name` and `arguments` for a method of Tab, and the local `time`. It also has `save`,
the text in the browser's storage, if that is new to this tab. A reply has a `value` or a
`refusal`, `notices`, any `damaged` text to keep aside, and `save` if there is a new text to store.
"""

import json

from wordchip.rules.message import Refusal
from wordchip_page.tab import Tab


class Bridge:
    def __init__(self, preferences: str, folder: str = ".") -> None:
        """`folder` has `packs` and `wordchip/languages`, and gets a copy of the save."""
        self.tab = Tab(folder, **json.loads(preferences))

    def answer(self, request_json: str) -> str:
        """web/game/engine.js is the other side."""
        request, tab = json.loads(request_json), self.tab
        tab.clock.local_time = request["time"]
        if "save" in request:
            tab.use_save(request["save"])
        reply, refused = {}, None
        try:
            reply["value"] = getattr(tab, request["name"])(*request["arguments"])
        except Refusal as refusal:
            tab.game.store.roll_back()
            refused = refusal.message
        tab.tidy()
        say = tab.language.catalogue.say
        if refused:
            reply["refusal"] = say(refused)
        text = tab.save.changed_text()
        # If catching up stored anything, two tabs would answer each other for ever.
        if text is not None and request["name"] != "catch_up":
            reply["save"] = text
        reply["damaged"] = tab.save.take_damaged() if tab.notices else ""
        reply["notices"] = [say(notice) for notice in tab.notices]
        tab.notices.clear()
        return json.dumps(reply)
