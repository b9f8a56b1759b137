"""Slurs and obscenities, which may be guessed but which the packer never chooses."""

from collections.abc import Callable, Mapping
from functools import cache

from wordchip_tools.resources import LANGUAGES
from wordchip_tools.toml_file import Table, read_toml

FOLDER = LANGUAGES.with_name("offensive")
_EVERY_LANGUAGE = "all"
_SAME_WORDS = {"nb": "no", "nn": "no", "bs": "hr", "sr": "hr", "und": "en"}
_LENDERS = {"uk": "ru", "no": "da"}  # whose obscenities are used as they are


class _Changes(Table):
    more: Mapping[str, str]
    harmless: Mapping[str, str]


class Offensive:
    """Words are compared as `key` gives them, so that accents count as they do on the tiles."""

    def __init__(self, code: str, key: Callable[[str], bytes | None]) -> None:
        code, changes = _SAME_WORDS.get(code, code), _changes()
        self.knows_language = code in changes.more or (FOLDER / f"{code}.txt").is_file()
        listed: set[str] = set()
        harmless: set[str] = set()
        for each in (_EVERY_LANGUAGE, code, _LENDERS.get(code, code)):
            path = FOLDER / f"{each}.txt"
            listed.update(path.read_text("utf-8").split() if path.is_file() else ())
            listed.update(changes.more.get(each, "").split())
            harmless.update(changes.harmless.get(each, "").split())
        self._harmless = set(map(key, harmless))
        self._words = set(map(key, listed))
        stems = (key(word[:-1]) for word in listed if word.endswith("*"))
        self._stems = tuple(filter(None, stems))

    def __contains__(self, word: object) -> bool:
        assert isinstance(word, bytes)
        return (word in self._words or word.startswith(self._stems)) and word not in self._harmless


@cache
def _changes() -> _Changes:
    return read_toml(FOLDER / "changes.toml", _Changes)
