"""A save as one file, which the firmware's own `Store` makes and checks."""

import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from wordchip.saving.files import DRAFT, JOURNAL, MAIN, RECENT
from wordchip.saving.rewriting import compact
from wordchip.saving.store import Store
from wordchip_tools.errors import ToolError
from wordchip_tools.files import write_keeping, write_whole
from wordchip_tools.installer.errors import NOTHING_CHANGED

# All that a `Store` reads in its folder. Format 2 had its journal beside the table.
PARTS = (MAIN, MAIN + DRAFT, RECENT, RECENT + DRAFT, JOURNAL, "/journal")
INCOMING = "/incoming"  # stands for a file that the game would take in at its next start

_SIGNATURE = "wordchip save "
_LARGEST = 2_000_000  # bytes, as on the web page; far more than years of play take
_DAMAGE = {"save.damaged", "save.unreadable"}


@dataclass(frozen=True)
class Save:
    data: bytes  # in today's format
    values: dict[str, str]
    was_damaged: bool  # so that `data` has only what could be read

    @property
    def rounds_played(self) -> int:
        counts = [v.partition(" ")[0] for key, v in self.values.items() if key.startswith("stats/")]
        return sum(int(count) for count in counts if count.isdecimal())


def join(parts: Mapping[str, bytes], name: str, changes: Mapping[str, str] | None = None) -> Save:
    """What the game would make of these PARTS, with `changes`. Errors call the save `name`."""
    with tempfile.TemporaryDirectory() as folder:
        for part, data in parts.items():
            Path(folder + part).parent.mkdir(exist_ok=True)
            Path(folder + part).write_bytes(data)
        store = Store(folder, incoming=folder + INCOMING)
        try:
            store.open()
            for key, value in (changes or {}).items():
                store.put(key, value)
            store.accept()
            compact(store)
        finally:
            store.close()
        data = Path(folder + MAIN).read_bytes()
    troubles = {notice.key for notice in store.notices}
    if "save.too-new" in troubles:
        raise ToolError(f"{name} is from a newer wordchip. Update these tools. {NOTHING_CHANGED}")
    lines = (line.rpartition("\t")[0] for line in data.decode(errors="replace").split("\n")[1:-2])
    values = dict(line.partition("\t")[::2] for line in lines if not line.startswith("writes\t"))
    return Save(data, values, was_damaged=bool(troubles & _DAMAGE))


def read_save(path: Path) -> Save:
    """Of any format, and whole. Mail or an editor may have changed its line ends."""
    text = _text_of_save(path)
    if text is None:
        raise ToolError(
            f"{path} is not a wordchip save, which is UTF-8 text of at most 2 MB that begins "
            f"'{_SIGNATURE.strip()}'. {NOTHING_CHANGED}"
        )
    save = join({MAIN: text.rstrip("\n\0").encode() + b"\n"}, str(path))  # format 2 was padded
    if save.was_damaged:
        raise ToolError(f"{path} is cut off, edited or damaged. {NOTHING_CHANGED}")
    return save


def require_writable(path: Path) -> None:
    is_empty = path.is_file() and not path.stat().st_size
    if path.exists() and not is_empty and _text_of_save(path) is None:
        raise ToolError(f"{path} exists, and is not a wordchip save. Choose another name.")


def write_save(path: Path, save: Save) -> str | None:
    """Returns the new name of the save that was there, which may be the only copy of a streak."""
    require_writable(path)
    if path.exists() and path.read_bytes() not in (b"", save.data):
        return write_keeping(path, save.data)
    write_whole(path, save.data)
    return None


def _text_of_save(path: Path) -> str | None:
    if not path.is_file() or path.stat().st_size > _LARGEST:
        return None
    text = path.read_text("utf-8-sig", errors="replace")
    return text if text.startswith(_SIGNATURE) else None
