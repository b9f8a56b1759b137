"""Opens a save, whatever state its folder is in."""

import os
import struct
from binascii import crc32

from wordchip import const
from wordchip.loader import load, on_demand
from wordchip.saving.files import (
    DRAFT,
    JOURNAL,
    MAIN,
    RECENT,
    Reader,
    exists,
    is_whole,
)
from wordchip.saving.journal import (
    JOURNAL_HEADER,
    JOURNAL_SIZE,
    LINES_START,
    WEAR_OF_NEW_FOLDER,
    Journal,
)
from wordchip.saving.table import HEADER, Damaged, Table

if False:
    from collections.abc import Callable, Generator

    from wordchip.loader import Entry
    from wordchip.saving.store import Store

_TAKE_IN: "Entry[Callable[[Store], None]]" = on_demand("saving.exchange:take_in")
_REPAIR: "Entry[Callable[[Store], None]]" = on_demand("saving.repair:repair")
_GIVE_UP_ON: "Entry[Callable[[Store, str, str], None]]" = on_demand("saving.repair:give_up_on")
_CHECKED_AT_ONCE = const(8192)  # bytes; a larger table is checked while the player thinks


def open_save(store: "Store") -> None:
    unsaved = store.changes
    store.close()
    store.changes, store.is_open = {}, True
    try:
        _open_tables(store)
        if not store.journal:  # a migration has begun one
            _open_journal(store)
        store.changes.update(unsaved)
        if store.incoming and exists(store.incoming):
            load(_TAKE_IN)(store)
    except BaseException:
        store.changes, store.is_open = unsaved, False
        raise
    # Without a journal, the first guess would have to wait for one.
    store.is_unsaved = store.is_unsaved or (store.on_flash and not store.journal)


def _open_tables(store: "Store") -> None:
    try:
        names = os.listdir(store.folder)
    except OSError:
        names = []
    for name in (RECENT, MAIN):
        path = store.folder + name
        try:
            if name[1:] in names or (name[1:] + DRAFT in names and _adopt_draft(path)):
                _open_table(store, path)
        except OSError:
            load(_GIVE_UP_ON)(store, path, "save.unreadable")
    if not all(map(_looks_right, store.tables)):
        load(_REPAIR)(store)
    elif store.tables and store.tables[-1].end > _CHECKED_AT_ONCE:
        store.chore = _check(store, store.tables[-1])
    writes = store.get("writes")
    store.writes = int(writes) if writes.isdigit() else 0


def _open_table(store: "Store", path: str) -> None:
    table = Table(path)
    if table.file.tell():
        store.tables.append(table)
    else:  # an empty file is no save
        table.file.close()


def _adopt_draft(path: str) -> bool:
    """The power failed after the file had gone, but before its draft had taken its name."""
    draft = Table(path + DRAFT)
    is_finished = is_whole(draft)
    draft.file.close()
    if is_finished:
        os.rename(draft.path, path)
    return is_finished


def _looks_right(table: Table) -> bool:
    table.file.seek(0)
    is_ours = table.file.read(len(HEADER)) == HEADER
    return is_ours and (table.end > _CHECKED_AT_ONCE or is_whole(table))


def _check(store: "Store", table: Table) -> "Generator[None]":
    try:
        yield from Reader(table).finish(None)
    except (Damaged, OSError):
        store.chore = None
        load(_REPAIR)(store)
    finally:
        store.chore = None


def _open_journal(store: "Store") -> None:
    path = store.folder + JOURNAL
    try:
        file = open(path, "r+b")
    except OSError:
        return
    journal = Journal(file, WEAR_OF_NEW_FOLDER, LINES_START)
    try:
        _read_journal(store, journal, file.read(JOURNAL_SIZE + 1))
    except (ValueError, OSError):
        file.close()
        load(_GIVE_UP_ON)(store, path, "save.damaged")
        return
    if store.on_flash:
        store.journal = journal
    else:
        file.close()


def _read_journal(store: "Store", journal: Journal, data: bytes) -> None:
    if not data:
        return
    if len(data) <= LINES_START or data[:4] != struct.pack("<I", crc32(data[4:])):
        raise ValueError("wrong checksum")
    writes, journal.wear = struct.unpack_from(JOURNAL_HEADER, data, 4)
    if writes >= store.writes:  # otherwise the tables have its lines already
        lines = data[LINES_START:].rstrip(b"\0")
        journal.size += len(lines)
        store.writes = writes
        for line in lines.decode().split("\n")[:-1]:
            key, _, value = line.partition("\t")
            store.changes[key] = value
