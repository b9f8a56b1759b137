"""The words whose answer a player has seen, since the pack's words last all came round."""

from binascii import crc32

from wordchip import const
from wordchip.record.numbers import numbers_at

if False:
    from wordchip.saving.store import Store

_LINES = const(128)  # the words are spread over so many, so that a look reads little


class Seen:
    def __init__(self, store: "Store", series: str) -> None:
        self._store = store
        self._key = "seen/" + series
        self._lap, self.count = numbers_at(store, self._key, 2)[:2]

    def result(self, words: str) -> str:
        """How their round ended, as `RoundLine.result` gave it. Empty if they are unseen."""
        line, wanted = self._line(words), f" {words}:"
        at = line.find(wanted)
        return line[at + len(wanted) : at + len(wanted) + 1] if words and at >= 0 else ""

    def add(self, words: str, result: str) -> None:
        if words and not self.result(words):
            self._store.put(self._key_of(words), f"{self._line(words)} {words}:{result}")
            self._put(self._lap, self.count + 1)

    def start_again(self) -> None:
        """The lines of the former lap stay, and count as empty."""
        self._put(self._lap + 1, 0)

    def _put(self, lap: int, count: int) -> None:
        self._lap, self.count = lap, count
        self._store.put(self._key, f"{lap} {count}")

    def _line(self, words: str) -> str:
        line = self._store.get(self._key_of(words))
        return line if line.startswith(f"{self._lap} ") else str(self._lap)

    def _key_of(self, words: str) -> str:
        return f"{self._key}/{crc32(words.encode()) % _LINES:02x}"
