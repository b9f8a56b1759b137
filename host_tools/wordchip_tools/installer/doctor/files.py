"""The state of each of the game's files. The board checks each against its own checksums.

Of a file that is not the game's, nothing is read or shown, since it may hold a password.
"""

import struct
from binascii import crc32

from wordchip.pack.container import ENTRY, ENTRY_SIZE, HEADER, HEADER_SIZE, MAGIC
from wordchip.saving.store import BOARD_FOLDER, FILE_NAME
from wordchip_tools.installer.config import CONFIG
from wordchip_tools.installer.doctor.scripts import BoardError, call
from wordchip_tools.installer.layout import (
    CODE_FOLDER,
    MAIN,
    PACK_FOLDER,
    has_our_main,
    pack_name_of,
)
from wordchip_tools.installer.obstacles import BOOT, has_boot_code, has_frozen_main
from wordchip_tools.wording import counted

if False:
    from wordchip_tools.installer.doctor.findings import Findings
    from wordchip_tools.installer.host import Config, Host, Listing

NAMES = CODE_FOLDER + "/names.bin"

_ARCHIVE = CODE_FOLDER + "/code.bin"
_WIFI_FOLDER = "wordchip.wifi"
_TABLES = (FILE_NAME, BOARD_FOLDER + "/" + FILE_NAME, BOARD_FOLDER + "/recent")
_JOURNAL = BOARD_FOLDER + "/latest/journal"
_CONTAINERS = (".wpk", ".wmc", "font.bin")  # packs, messages and the screen's font
_SPANS_AT_ONCE = 32
_WHOLE, _DAMAGED = "whole", "DAMAGED"


async def examine_files(
    host: "Host", findings: "Findings", listing: "Listing", config: "Config"
) -> None:
    findings.section("Files")
    await _examine_start(host, findings, listing)
    findings.note(CONFIG, "read" if config else _fault(listing, CONFIG, "CANNOT BE READ"))
    sizes = {path: size for path, size in listing.items() if size is not None}
    sizes.update(await host.call("tree", BOARD_FOLDER))
    sources = [path for path in sizes if path.startswith(CODE_FOLDER + "/") and path[-3:] == ".py"]
    if sources:
        findings.note(CODE_FOLDER + "/", counted(len(sources), "file") + " of source")
    elif _ARCHIVE not in sizes:
        findings.note(_ARCHIVE, "MISSING")
    if not any(map(pack_name_of, sizes)):
        findings.note(PACK_FOLDER + "/", "NO PACK")
    if not (config and (sources or _ARCHIVE in sizes) and any(map(pack_name_of, sizes))):
        findings.advise(host.advice["repair"])
    for path, size in sorted(sizes.items()):
        is_ours = path.partition("/")[0] in (CODE_FOLDER, PACK_FOLDER, BOARD_FOLDER, FILE_NAME)
        if is_ours and size is not None and path not in sources:
            state = await _state_of(host, path, size, NAMES in sizes)
            findings.note(path, counted(size, "byte") + (state and ", " + state))
            if state == _DAMAGED:
                findings.advise(_cure_for(host, path))
    findings.note("Wi-Fi", "a network is stored" if _WIFI_FOLDER in listing else "no network")


async def _examine_start(host: "Host", findings: "Findings", listing: "Listing") -> None:
    if BOOT in listing and await has_boot_code(host, listing):
        findings.note(BOOT, "has code, which runs before the game")
    if await has_frozen_main(host):
        state = "ONE THAT IS BUILT INTO THIS MICROPYTHON RUNS IN ITS PLACE"
    else:
        state = "" if await has_our_main(host, listing) else _fault(listing, MAIN, "NOT THE GAME'S")
    findings.note(MAIN, state or "the game's")
    if state:
        findings.advise(host.advice["repair"])


def _fault(listing: "Listing", path: str, if_present: str) -> str:
    return if_present if path in listing else "MISSING"


def _cure_for(host: "Host", path: str) -> str:
    if path in _TABLES or path == _JOURNAL:
        return "The save is damaged. The game keeps a copy, and goes on with all that it can read."
    if pack_name_of(path):
        return f"The pack {pack_name_of(path)} is damaged. " + host.advice["repair pack"]
    return host.advice["repair"]


async def _state_of(host: "Host", path: str, size: int, has_names: bool) -> str:
    """Code that has no checksum is named by its digest, and anything else by its size alone."""
    try:
        if path == _ARCHIVE and has_names:  # an earlier release's has another form
            is_whole = await call(host, "is_whole_archive", path)
        elif any(path.endswith(ending) for ending in _CONTAINERS):
            is_whole = await _is_whole_container(host, path, size)
        elif path in _TABLES and size:
            is_whole = await call(host, "is_whole_table", path)
        elif path == _JOURNAL and size:
            data = await host.read(path, min(size, 256))
            is_whole = data[:4] == struct.pack("<I", crc32(data[4:]))
        elif path == NAMES or path.endswith(".mpy"):
            return "SHA-256 " + str(await host.call("digest", path))[:12]
        else:
            return ""
    except BoardError:  # the flash cannot be read there
        is_whole = False
    return _WHOLE if is_whole else _DAMAGED


async def _is_whole_container(host: "Host", path: str, size: int) -> bool:
    if size < HEADER_SIZE:
        return False
    header = await host.read(path, HEADER_SIZE)
    magic, _, count, stated_size, checksum = struct.unpack(HEADER, header)
    end = HEADER_SIZE + count * ENTRY_SIZE
    if magic != MAGIC or stated_size != size or end > size:
        return False
    table = (await host.read(path, end))[HEADER_SIZE:]
    if crc32(table, crc32(header[:-4])) != checksum:
        return False
    spans = [struct.unpack_from(ENTRY, table, at)[2:] for at in range(0, len(table), ENTRY_SIZE)]
    for at in range(0, count, _SPANS_AT_ONCE):
        if not await call(host, "has_checksums", path, spans[at : at + _SPANS_AT_ONCE]):
            return False
    return True
