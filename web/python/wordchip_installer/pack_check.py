"""Reads every section of a pack, as `wordchip packs add` does before it sends one."""

from wordchip.messages.catalogue import ENGLISH, Languages
from wordchip.pack.reader import Pack, PackError


def fault_in(path: str, name: str) -> str:
    """A sentence that calls the file `name`, or nothing if the pack is whole."""
    try:
        container = Pack(path).container
        for tag, key, _offset, _size, _checksum in container.sections():
            container.load(tag, key)
    except PackError as error:
        return Languages().catalogue(ENGLISH).say(error.message).replace(path, name)
    return ""
