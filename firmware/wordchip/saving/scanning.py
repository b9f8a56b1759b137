"""Goes through a part of the save, for the rare jobs that do not know their keys."""

from wordchip.saving.table import Damaged

if False:
    from collections.abc import Iterator

    from wordchip.saving.store import Store


def keys_under(store: "Store", prefix: str) -> "Iterator[str]":
    """A key may come twice, and may have been removed since. Write nothing meanwhile."""
    store.open()
    yield from [key for key in store.changes if key.startswith(prefix)]
    for table in store.tables[:]:
        try:
            at = table.find(prefix.encode())[0]
            while at < table.end and (line := table.line_at(at)).startswith(prefix.encode()):
                at += len(line)
                yield line[: line.index(b"\t")].decode()
        except (Damaged, OSError, ValueError):
            pass  # the store repairs it, at its next check
