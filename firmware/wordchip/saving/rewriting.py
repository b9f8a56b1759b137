"""Moves changes down from the journal to the tables. A power cut may stop any of it anywhere."""

import os

from wordchip import const
from wordchip.loader import load, on_demand
from wordchip.saving.files import (
    DRAFT,
    JOURNAL,
    JOURNAL_FOLDER,
    MAIN,
    RECENT,
    Draft,
    Reader,
    exists,
    remove,
    replace,
)
from wordchip.saving.journal import LINES_START, WEAR_OF_NEW_FOLDER, Journal
from wordchip.saving.table import HEADER, SEAL_SIZE, Damaged, Table, seal_of

if False:
    from collections.abc import Callable, Generator, Iterable, Iterator

    from wordchip.loader import Entry
    from wordchip.saving.store import Store

_REPAIR: "Entry[Callable[[Store], None]]" = on_demand("saving.repair:repair")
_SMALL = const(3000)  # bytes; a table this small is rewritten with one erase
_OVERDUE = const(12_000)  # the player has never left time for a compaction


def write_changes(store: "Store") -> None:
    """Put all of `store.changes` into the newest table. Raises OSError."""
    store.open()
    if store.changes:
        _until_whole(store, _write_newest)
    if not store.on_flash:
        if len(store.tables) > 1:  # the folder was copied from a board
            compact(store)
        return
    if store.journal and not store.journal.is_worn:
        store.journal.size = LINES_START
    else:
        _renew_journal(store)
    recent_size = store.tables[0].end if len(store.tables) > 1 else 0
    if recent_size > _SMALL and store.may_compact:
        store.chore = chore = store.chore or _compaction_as_chore(store)
        for _ in chore if recent_size > _OVERDUE else ():
            pass


def compact(store: "Store") -> None:
    """Leave the whole save in its main table."""
    _until_whole(store, _write_newest)
    store.drop_chore()
    _until_whole(store, _compaction)


def _compaction_as_chore(store: "Store") -> "Generator[None]":
    try:
        yield from _compaction(store)
    except Damaged:
        store.chore = None
        load(_REPAIR)(store)
    except OSError:  # nothing is lost, since the recent table stays
        store.may_compact = False
    finally:
        store.chore = None


def _until_whole(store: "Store", work: "Callable[[Store], Iterator[None]]") -> None:
    while True:
        try:
            for _ in work(store):
                pass
            return
        except Damaged:
            load(_REPAIR)(store)


def _write_newest(store: "Store") -> "Iterator[None]":
    tables = store.tables
    if len(tables) == 1 and tables[0].path.endswith(RECENT):  # the main table has been lost
        store.drop_chore()
        _swap_in(store, tables[0].path, store.folder + MAIN, 1)
    is_main = not tables or (len(tables) == 1 and not (store.on_flash and tables[0].end > _SMALL))
    former = tables[0] if tables and (is_main or len(tables) > 1) else None
    if is_main or (former and former.end > _SMALL):
        store.drop_chore()  # which may be reading that table
    changes = dict(store.changes)
    changes["writes"] = str(store.writes + 1)
    entries = (key.encode() + b"\t" + changes[key].encode() for key in sorted(changes))
    path = store.folder + (MAIN if is_main else RECENT)
    if not tables and not exists(store.folder):
        os.mkdir(store.folder)
    yield from _merge(former, entries, path)
    _swap_in(store, path + DRAFT, path, 1 if former else 0)
    store.writes += 1
    store.changes = {}


def _compaction(store: "Store") -> "Iterator[None]":
    if len(store.tables) > 1:
        recent, main = store.tables
        yield from _merge(main, _entries_of(recent), main.path)
        _swap_in(store, main.path + DRAFT, main.path, 2)
        os.remove(recent.path)


def _entries_of(table: Table) -> "Iterator[bytes]":
    at = len(HEADER)
    while at < table.end:
        line = table.line_at(at)
        at += len(line)
        yield line[:-SEAL_SIZE]


def _merge(former: Table | None, entries: "Iterable[bytes]", path: str) -> "Iterator[None]":
    """Write the draft for `path`: that table with these sorted entries. It yields between them."""
    draft = Draft(path)
    reader = Reader(former) if former else None
    try:
        for entry in entries:
            key = entry[: entry.index(b"\t") + 1]
            if former and reader:
                at, line = former.find(key)
                yield from reader.read_to(at, draft)
                yield from reader.read_to(at + len(line), None)
            # A removal has to be kept for as long as an older table may have the key.
            if entry != key or path.endswith(RECENT):
                draft.write(entry)
                draft.write(seal_of(entry))
            yield
        if reader:
            yield from reader.finish(draft)
        draft.finish()
    except BaseException:
        try:
            draft.close()
        finally:
            remove(path + DRAFT)
        raise


def _swap_in(store: "Store", file: str, path: str, count: int) -> None:
    """`file` is renamed to `path`, and takes the place of the newest `count` tables."""
    store.is_open = False  # so that they are opened afresh, should any of this fail
    for table in store.tables[:count]:
        table.file.close()
    replace(file, path)
    store.tables[:count] = [Table(path)]
    store.is_open = True


def _renew_journal(store: "Store") -> None:
    """A new folder has an empty log. The journal must hold nothing that the tables lack."""
    journal, store.journal = store.journal, None
    if journal:
        journal.file.close()
    folder = store.folder + JOURNAL_FOLDER
    if exists(folder):
        for name in os.listdir(folder):
            os.remove(f"{folder}/{name}")
        os.rmdir(folder)
    elif not exists(store.folder):
        os.mkdir(store.folder)
    os.mkdir(folder)
    store.journal = Journal(open(store.folder + JOURNAL, "w+b"), WEAR_OF_NEW_FOLDER, LINES_START)
