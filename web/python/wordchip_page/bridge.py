"""JSON in and JSON out, so that neither language holds on to an object of the other."""

import json

from wordchip.rules.message import Refusal
from wordchip_page.tab import Tab


class Bridge:
    def __init__(self, preferences: str) -> None:
        self._tab = Tab(**json.loads(preferences))

    def answer(self, request_json: str) -> str:
        """web/game/engine.js is the other side."""
        request, tab = json.loads(request_json), self._tab
        tab.clock.local_time = request["time"]
        tab.save.text = before = request.get("save", tab.save.text)
        reply = {}
        try:
            reply["value"] = getattr(tab, request["name"])(*request["arguments"])
        except Refusal as refusal:
            reply["refusal"] = tab.catalogue().say(refusal.message)
        if tab.save.text != before:
            reply["save"] = tab.save.text
        reply["damaged"], tab.save.damaged = tab.save.damaged, ""
        reply["notices"] = [tab.catalogue().say(notice) for notice in tab.notices.waiting]
        tab.notices.waiting.clear()
        return json.dumps(reply)
