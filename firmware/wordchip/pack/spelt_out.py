"""Reads GROSSE as GROßE, for players whose keyboard lacks a letter."""

from wordchip.pack.alphabet import ENTRY_MARK
from wordchip.pack.container import Container

if False:
    from collections.abc import Iterator


def readings(pack: Container, letters: bytes, size: int, alphabet_size: int) -> "Iterator[bytes]":
    """Each way to bring `letters` down to `size`, by the entries of the pack's ALSO section."""
    entries = pack.load(b"ALSO").split(ENTRY_MARK)
    if any(len(entry) < 3 or max(entry) >= alphabet_size for entry in entries):
        raise pack.damaged("part.alphabet")
    waiting = [letters]
    for longer in waiting:  # which grows as it is read
        for shorter in _with_one_letter_joined(longer, entries):
            if len(shorter) == size:
                yield shorter
            elif len(shorter) > size and shorter not in waiting:
                waiting.append(shorter)


def _with_one_letter_joined(letters: bytes, entries: list[bytes]) -> "Iterator[bytes]":
    for entry in entries:
        letter, spelling = entry[:1], entry[1:]
        for at in range(len(letters)):
            if letters.startswith(spelling, at):
                yield letters[:at] + letter + letters[at + len(spelling) :]
