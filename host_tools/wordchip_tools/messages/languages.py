"""The shipped languages, compiled for a board or for the game on this computer."""

import io
from functools import cache
from pathlib import Path

from wordchip.messages.catalogue import ENGLISH, FOLDER, SUFFIX, Languages
from wordchip.pack.container import Container
from wordchip.rules.message import Message
from wordchip_tools.messages.compiler import compile_catalogue
from wordchip_tools.messages.po_file import english, read_translation
from wordchip_tools.resources import MESSAGES


def shipped_languages() -> dict[str, Path]:
    return {path.stem: path for path in sorted(MESSAGES.glob("*.po"))}


@cache
def catalogue_of(path: Path, with_glyphs: bool) -> bytes:
    """A screen needs glyphs for the characters that its own ASCII font lacks."""
    translation = read_translation(path, like=english())
    texts = "".join(text for each in translation.wordings.values() for text in each.texts())
    extra = "".join(sorted(char for char in set(texts) if not char.isascii()))
    if not (with_glyphs and extra):
        return compile_catalogue(translation)
    from wordchip_tools.packing.writing.screen_font import font_sections  # Pillow loads slowly

    return compile_catalogue(translation, font_sections(extra))


def catalogue_files(with_glyphs: bool) -> dict[str, bytes]:
    """Every catalogue, by its path on a board."""
    return {
        f"{FOLDER}/{code}{SUFFIX}": catalogue_of(path, with_glyphs)
        for code, path in shipped_languages().items()
    }


class DesktopLanguages(Languages):
    """Compiles each language when it is first asked for."""

    def __init__(self, with_glyphs: bool = False) -> None:
        super().__init__()
        self._with_glyphs = with_glyphs
        self._paths = shipped_languages()

    def codes(self) -> list[str]:
        return list(self._paths)

    def _container(self, code: str) -> Container:
        data = catalogue_of(self._paths[code], self._with_glyphs)
        return Container(code + SUFFIX, io.BytesIO(data))


def in_english(message: Message) -> str:
    """For the host tools' own errors."""
    return DesktopLanguages().catalogue(ENGLISH).say(message)
