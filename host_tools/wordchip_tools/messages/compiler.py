"""Writes the catalogue that `wordchip.messages.catalogue` reads."""

import struct
from collections.abc import Callable, Sequence
from zlib import crc32

from wordchip.messages.catalogue import BUCKET, key_number
from wordchip_tools.errors import ToolError
from wordchip_tools.messages.button_labels import check_button_labels
from wordchip_tools.messages.po_file import Translation, Wording, english
from wordchip_tools.packing.writing.sections import Section, join_sections

_MESSAGES_IN_BUCKET = 2  # on average; a lookup reads its whole bucket
_MOST_BYTES = 0xFFFF


def is_for_page(key: str) -> bool:
    """Such a message would only take up a board's flash."""
    return key.startswith("web.")


def compile_catalogue(
    translation: Translation,
    glyphs: Sequence[Section] = (),
    *,
    wanted: Callable[[str], bool] = lambda key: not is_for_page(key),
) -> bytes:
    """The messages whose keys are `wanted`. Those that `translation` lacks come from English."""
    wordings = {key: _with_any_plural_rule(each) for key, each in english().wordings.items()}
    wordings |= translation.wordings
    wordings = {key: each for key, each in wordings.items() if wanted(key)}
    check_button_labels(wordings)
    assert len(set(map(key_number, wordings))) == len(wordings), "two keys have one number"
    buckets = [b""] * (len(wordings) // _MESSAGES_IN_BUCKET)
    for key, wording in wordings.items():
        buckets[key_number(key) % len(buckets)] += _entry(key, wording, translation.plurals)
    table = entries = b""
    for bucket in buckets:
        bucket += b"\0"
        if len(entries) + len(bucket) > _MOST_BYTES:
            raise ToolError(f"A language's messages may take {_MOST_BYTES:,} bytes. Shorten them.")
        table += struct.pack(BUCKET, len(entries), len(bucket), crc32(bucket))
        entries += bucket
    sections = [
        Section(b"PLUR", 0, translation.plurals),
        Section(b"MESG", 0, entries),
        Section(b"HASH", 0, table),
    ]
    return join_sections([*glyphs, *sections])  # littlefs seeks from the end


def _with_any_plural_rule(english_wording: Wording) -> Wording:
    """English singulars become the form for exactly 1, which another rule cannot misplace."""
    *singular, plural = english_wording.forms
    return Wording([plural], dict(enumerate(singular, 1)) | english_wording.exact)


def _entry(key: str, wording: Wording, plurals: bytes) -> bytes:
    forms = wording.forms
    exact = [
        wording.exact.get(count) or forms[min(plurals[count], len(forms) - 1)]
        for count in range(1, max(wording.exact, default=0) + 1)
    ]
    return "\t".join([f"\0{key_number(key)}", str(len(exact)), *exact, *forms]).encode()
