"""Measures a lookup beside three baselines. Runs on the unix port and on a board."""

import gc
import os
import time

from wordchip.pack.dictionary import Dictionary
from wordchip.pack.reader import Pack
from wordchip.rules.puzzles import shuffled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SCRATCH = "wordchip-bench.tmp"  # the same words, sorted, one after another
_SCAN_BUFFER = 4000


class Baselines:
    def __init__(self, length: int, count: int) -> None:
        self.file = open(SCRATCH, "rb")
        self._length = length
        self._count = count

    def word_scan(self, word: bytes) -> bool:
        self.file.seek(0)
        read, length = self.file.read, self._length
        for _ in range(self._count):  # noqa: SIM110 (a generator would slow the baseline)
            if read(length) == word:
                return True
        return False

    def buffered_scan(self, word: bytes) -> bool:
        self.file.seek(0)
        while chunk := self.file.read(_SCAN_BUFFER // self._length * self._length):
            at = chunk.find(word)
            while at > 0 and at % self._length:
                at = chunk.find(word, at + 1)
            if at >= 0:
                return True
        return False

    def binary_search(self, word: bytes) -> bool:
        file, length = self.file, self._length
        low, high = 0, self._count
        while low < high:
            middle = (low + high) >> 1
            file.seek(middle * length)
            found = file.read(length)
            if found == word:
                return True
            if found < word:
                low = middle + 1
            else:
                high = middle
        return False


def guesses(baselines: Baselines, length: int, letters: int, count: int) -> list[bytes]:
    """Words from all over the list, in shuffled order. Every other one has a letter changed."""
    total = baselines.file.seek(0, 2) // length
    words = []
    for i in range(count):
        baselines.file.seek(shuffled(i, total, 1) * length)
        word = bytearray(baselines.file.read(length))
        if i % 2:
            word[length // 2] = (word[length // 2] + 1 + i % 7) % letters
        words.append(bytes(word))
    return words


def microseconds(lookup: "Callable[[bytes], bool]", words: list[bytes]) -> float:
    gc.collect()
    start = time.ticks_us()
    for word in words:
        lookup(word)
    return time.ticks_diff(time.ticks_us(), start) / len(words)


def costs(
    lookup: "Callable[[bytes], bool]", words: list[bytes], reads: "Callable[[], int]"
) -> "dict[str, Any]":
    total = worst = allocated = 0
    for word in words:
        before = reads()
        lookup(word)
        total += reads() - before
        worst = max(worst, reads() - before)
    for word in words[:20]:
        before = heap_in_use()
        gc.disable()
        lookup(word)
        allocated = max(allocated, gc.mem_alloc() - before)
        gc.enable()
    return {"mean_reads": total / len(words), "worst_reads": worst, "allocated": allocated}


def worst_ranking(dictionary: Dictionary, words: list[bytes], reads: "Callable[[], int]") -> int:
    """The most block reads that ranking the next letters takes. Short prefixes cost the most."""
    prefixes = {word[:size] for word in words for size in range(dictionary.length)}
    prefixes.update(word[: min(2, dictionary.length - 1)] for word in dictionary)
    worst = 0
    for prefix in prefixes:
        before = reads()
        dictionary.next_letters(prefix)
        worst = max(worst, reads() - before)
    return worst


def heap_in_use() -> int:
    gc.collect()
    return gc.mem_alloc()


def run(
    path: str, length: int, lookups: int, repeats: int, reads: "Callable[[], int] | None" = None
) -> "dict[str, Any]":
    """Times for each method; with `reads`, a count of block reads, also their other costs."""
    pack = Pack(path)
    opened = heap_in_use()
    dictionary = pack.words(length)
    held = heap_in_use() - opened
    result: dict[str, Any] = {"words": len(dictionary), "length": length, "held": held}
    result["methods"] = {}
    try:
        with open(SCRATCH, "wb") as file:
            for word in dictionary:
                file.write(word)
        baselines = Baselines(length, len(dictionary))
        words = guesses(baselines, length, len(pack.alphabet), lookups)
        methods = (
            ("wordchip", dictionary.__contains__, words),
            ("binary_search", baselines.binary_search, words[: max(100, lookups // 10)]),
            ("buffered_scan", baselines.buffered_scan, words[: max(10, lookups // 100)]),
            ("word_scan", baselines.word_scan, words[: max(4, lookups // 600 * 2)]),
        )
        for name, lookup, sample in methods:
            if [lookup(word) for word in sample] != [baselines.binary_search(w) for w in sample]:
                raise AssertionError(name + " disagrees with the binary search")
            result["methods"][name] = costs(lookup, sample, reads) if reads else {}
        if reads:
            result["ranking"] = worst_ranking(dictionary, words, reads)
        # Turn by turn, and the best of each, so that a busy computer favours none of them.
        for _ in range(repeats):
            for name, lookup, sample in methods:
                figures, taken = result["methods"][name], microseconds(lookup, sample)
                figures["microseconds"] = min(taken, figures.get("microseconds", taken))
        baselines.file.close()
    finally:
        pack.close()
        if SCRATCH in os.listdir():
            os.remove(SCRATCH)
    return result
