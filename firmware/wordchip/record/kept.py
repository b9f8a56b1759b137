"""The rounds that are not in play: those that wait, and the latest that were finished."""

from wordchip import const
from wordchip.rules.round import DAILY, FRIEND, NUMBERED, PRACTICE

if False:
    from wordchip.record.round_line import RoundLine
    from wordchip.rules.round import Round
    from wordchip.saving.store import Store

WAITING = "waiting"
FINISHED = "finished"
MOST_KEPT = 20
_MOST_WITH_DAILIES = const(30)  # a daily outlasts other rounds, since a streak may hang on it
_KINDS = {"d": DAILY, "p": PRACTICE, "f": FRIEND}


class KeptRound:
    """What a list needs to show of one."""

    def __init__(self, entry: str) -> None:
        self.name, used, tries = entry.rsplit("/", 2)
        self.pack, length, self.game, which = self.name.split("/")
        self.kind = _KINDS.get(which[:1], NUMBERED)
        self.length, self.number = int(length), int(which[1 : which.index(".")])
        self.used, self.tries = int(used), int(tries)


class KeptRounds:
    """One line of the save lists them, the newest first, and each has a line of its own."""

    def __init__(self, store: "Store", key: str) -> None:
        self._store = store
        self._key = key

    def entries(self, prefix: str = "") -> list[str]:
        """Those whose names start so, as KeptRound takes them."""
        line = self._store.get(self._key)
        listed = line.split("\t") if prefix in line else ()  # a full list takes kilobytes
        return [entry for entry in listed if entry.startswith(prefix) and entry.count("/") == 5]

    def text_of(self, prefix: str) -> str:
        """The line of the newest whose name starts so, if any."""
        for entry in self.entries(prefix):
            if text := self._store.get(self._key_of(entry)):
                return text
            self._remove(entry)  # its line was damaged, which has been reported
        return ""

    def add(self, saved: "RoundLine", makes_room: bool = True) -> KeptRound | None:
        """Returns the round that had to go, if any."""
        entry = f"{saved.name}/{len(saved.moves)}/{saved.tries}"
        others = [other for other in self.entries() if not other.startswith(saved.name + "/")]
        self._store.put(self._key_of(entry), saved.text)
        self._store.put(self._key, "\t".join([entry] + others))
        for oldest in reversed(others[MOST_KEPT - 1 :] if makes_room else []):
            if len(others) >= _MOST_WITH_DAILIES or KeptRound(oldest).kind != DAILY:
                self._remove(oldest)
                return KeptRound(oldest)
        return None

    def forget(self, name: str) -> bool:
        """True if it was there."""
        entries = self.entries(name + "/")
        for entry in entries:
            self._remove(entry)
        return bool(entries)

    def _remove(self, entry: str) -> None:
        self._store.put(self._key_of(entry), "")
        self._store.put(self._key, "\t".join([each for each in self.entries() if each != entry]))

    def _key_of(self, entry: str) -> str:
        return self._key + "/" + entry.rsplit("/", 2)[0]


def free_round_to_go_back_to(
    store: "Store", series: str, current: "Round | RoundLine | None"
) -> str:
    """Its name, if any. From one free round of a series, a new one is dealt instead."""
    if current and current.kind not in (DAILY, PRACTICE) and current.series == series:
        return ""
    kept = map(KeptRound, KeptRounds(store, WAITING).entries(series + "/"))
    return next((each.name for each in kept if each.kind in (NUMBERED, FRIEND)), "")
