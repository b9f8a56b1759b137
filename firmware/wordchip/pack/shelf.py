"""The packs that are installed, by name. Only the one in play is kept open."""

import os

from wordchip import const
from wordchip.pack.container import Container, is_plain_text
from wordchip.pack.dictionary import OneDictionary
from wordchip.pack.reader import Pack, PackError
from wordchip.rules.message import Message

SUFFIX = ".wpk"
_USUAL_PAGES = const(1024)  # enough for every shipped pack


class NoPack(Exception):
    """There is nothing to play."""

    message = Message("pack.none")


def packs_in(folder: str) -> dict[str, str]:
    try:
        files = os.listdir(folder)
    except OSError:
        return {}
    return {
        file[: -len(SUFFIX)]: f"{folder}/{file}"
        for file in files
        if file.endswith(SUFFIX) and _can_be_named(file)
    }


def _can_be_named(file: str) -> bool:
    return not file.startswith(".") and "\t" not in file and is_plain_text(file.encode())


class Shelf:
    def __init__(self, paths: dict[str, str], when_missing: str = "pack.missing") -> None:
        """`when_missing` is the key of the message that says how to get a pack back."""
        self.reported: list[str] = []  # the packs whose errors have been reported
        self._paths = dict(paths)
        self._when_missing = when_missing
        self._open: dict[str, Pack] = {}
        self._dictionary = OneDictionary(_USUAL_PAGES)

    def names(self) -> list[str]:
        return sorted(self._paths)

    def open(self, name: str) -> Pack:
        if name not in self._paths:
            raise PackError(self._when_missing, name + SUFFIX)
        if name not in self._open:
            self._open[name] = Pack(self._paths[name], self._dictionary)
        return self._open[name]

    def title(self, name: str) -> str:
        try:
            container = Container(self._paths[name])
            try:
                return container.text_fields(container.load(b"META"))[1]
            finally:
                container.close()
        except (PackError, IndexError):
            return name

    def close_all_but(self, keep: str | None) -> None:
        for name in list(self._open):
            if name != keep:
                self._open.pop(name).close()

    def discard(self, path: str) -> str | None:
        """Stop offering a damaged pack until the next start, and give its name. Its file stays."""
        for name in self.names():
            if self._paths[name] == path:
                del self._paths[name]
                if name in self._open:
                    self._open.pop(name).close()
                return name
        return None
