"""Deals with a file that is damaged, or of another format. Damage is kept aside and reported."""

from wordchip import const
from wordchip.loader import load, on_demand
from wordchip.rules.message import Message
from wordchip.saving.files import DRAFT, JOURNAL, MAIN, Draft, is_whole, replace, set_aside
from wordchip.saving.table import HEADER, SEAL_SIZE, Table, seal_of

if False:
    from collections.abc import Callable, Iterator

    from wordchip.loader import Entry
    from wordchip.saving.store import Store

_MIGRATE: "Entry[Callable[[Store, Table], None]]" = on_demand("saving.migration:migrate")
_SIGNATURE = const(b"wordchip save ")
_VERSION = const(3)
_LONGEST_LINE = const(8192)


def repair(store: "Store") -> None:
    """Afterwards, every table of the store is whole."""
    store.drop_chore()
    tables, store.tables = store.tables, []
    was_open, store.is_open = store.is_open, False  # should the heap run short
    for table in tables:
        try:
            _repair_table(store, table)
        except OSError:
            table.file.close()
            give_up_on(store, table.path, "save.unreadable")
    store.is_open = was_open


def give_up_on(store: "Store", path: str, problem: str) -> None:
    """Set a file aside, and do without it. `problem` is a message's key."""
    try:
        is_main = path.endswith(MAIN)
        if path.endswith(JOURNAL):  # out of its folder, which is removed from time to time
            replace(path, store.folder + "/journal")
            path = store.folder + "/journal"
        outcome = Message("save.kept-aside" if is_main else "save.part-aside", path=set_aside(path))
    except OSError:
        store.may_write = False
        outcome = Message("save.left-alone")
    store.notices.append(Message(problem, path=path, outcome=outcome))


def lines_of(table: Table) -> "Iterator[bytes]":
    table.file.seek(0)
    while line := table.file.readline(_LONGEST_LINE):
        yield line


def _repair_table(store: "Store", table: Table) -> None:
    first = next(lines_of(table), b"")
    version = first[len(_SIGNATURE) : -1] if first.startswith(_SIGNATURE) else b""
    is_ours = is_whole(table)  # even if its first line is not
    if is_ours and first == HEADER:
        store.tables.append(table)
    elif not is_ours and version.isdigit() and int(version.decode()) > _VERSION:
        table.file.close()
        give_up_on(store, table.path, "save.too-new")
    elif any(line.count(b"\t") > 1 and _is_sound(line) for line in lines_of(table)):
        _salvage(store, table)
    else:  # the lines of formats 1 and 2 have no checksums of their own
        load(_MIGRATE)(store, table)


def _is_sound(line: bytes) -> bool:
    return line.endswith(seal_of(line[:-SEAL_SIZE]))


def _salvage(store: "Store", table: Table) -> None:
    """Keep every line that matches its own checksum."""
    draft, last = Draft(table.path), b""
    try:
        for line in lines_of(table):
            line = line[len(HEADER) :] if not last and line.startswith(_SIGNATURE) else line
            if _is_sound(line) and line > last:
                draft.write(line)
                last = line
        draft.finish()
    finally:
        draft.close()
    table.file.close()
    outcome = Message("save.salvaged", path=set_aside(table.path))
    store.notices.append(Message("save.damaged", path=table.path, outcome=outcome))
    replace(table.path + DRAFT, table.path)
    store.tables.append(Table(table.path))
