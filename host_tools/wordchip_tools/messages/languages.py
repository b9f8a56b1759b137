"""The shipped languages, compiled for a board or for the game on this computer."""

import io
import re
from functools import cache
from pathlib import Path

from wordchip.messages.catalogue import ENGLISH, FOLDER, SUFFIX, Catalogue, Languages
from wordchip.pack.container import Container, PackError
from wordchip.rules.message import Message
from wordchip_tools.errors import ToolError
from wordchip_tools.messages.compiler import compile_catalogue, is_for_page
from wordchip_tools.messages.po_file import english, read_translation
from wordchip_tools.resources import MESSAGES

_CODE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8})?")
_MOST_NAMED = 10


def shipped_languages() -> dict[str, Path]:
    return {path.stem: path for path in sorted(MESSAGES.glob("*.po"))}


@cache
def catalogue_of(path: Path, with_glyphs: bool) -> bytes:
    """A screen needs glyphs for the characters that its own ASCII font lacks."""
    translation = read_translation(path, like=english())
    shown = [each for key, each in translation.wordings.items() if not is_for_page(key)]
    texts = "".join(text for each in shown for text in each.texts())
    extra = "".join(sorted(char for char in set(texts) if not char.isascii()))
    if not (with_glyphs and extra):
        return compile_catalogue(translation)
    from wordchip_tools.packing.writing import screen_font  # Pillow loads slowly

    if lacking := screen_font.lacking(extra):
        raise ToolError(
            f"{path}: the screen's font cannot draw {' '.join(lacking[:_MOST_NAMED])}. "
            "Use other characters, or a board with no screen."
        )
    return compile_catalogue(translation, screen_font.font_sections(extra))


def find_language(code_or_path: str) -> Path:
    """The .po file behind a --language option. Its name, less `.po`, is the language's code."""
    shipped, path = shipped_languages(), Path(code_or_path)
    if code_or_path.lower() in shipped:
        return shipped[code_or_path.lower()]
    if path.suffix.lower() != ".po" or not path.is_file():
        raise ToolError(
            f"There is no language '{code_or_path}'. "
            f"Give the path of a .po file, or one of: {', '.join(shipped)}."
        )
    if not _CODE.fullmatch(path.stem):
        raise ToolError(f"Name {path} after its language's code, in small letters, such as it.po.")
    return path


def catalogue_files(with_glyphs: bool, own: Path | None = None) -> dict[str, bytes]:
    """Every shipped catalogue and the maker's `own`, by their paths on a board."""
    return {
        f"{FOLDER}/{code}{SUFFIX}": catalogue_of(path, with_glyphs)
        for code, path in _languages_with(own).items()
    }


def _languages_with(own: Path | None) -> dict[str, Path]:
    return shipped_languages() | ({own.stem: own} if own else {})


class DesktopLanguages(Languages):
    """Compiles each language when it is first asked for."""

    def __init__(self, with_glyphs: bool = False, own: Path | None = None) -> None:
        super().__init__()
        self._with_glyphs = with_glyphs
        self._paths = _languages_with(own)

    def codes(self) -> list[str]:
        return list(self._paths)

    def _container(self, code: str) -> Container:
        if code not in self._paths:
            raise PackError("pack.cannot-open", code + SUFFIX)
        data = catalogue_of(self._paths[code], self._with_glyphs)
        return Container(code + SUFFIX, io.BytesIO(data))


def page_catalogue(code: str) -> Catalogue:
    """The `web.` messages, in English if that language is not shipped."""
    paths = shipped_languages()
    translation = read_translation(paths.get(code, paths[ENGLISH]), like=english())
    return Catalogue(
        Container(code, io.BytesIO(compile_catalogue(translation, wanted=is_for_page)))
    )


def in_english(message: Message) -> str:
    """For the host tools' own errors."""
    return DesktopLanguages().catalogue(ENGLISH).say(message)
