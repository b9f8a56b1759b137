"""What to build a pack from: the command line's arguments, or a recipe.toml."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wordchip import limits
from wordchip_tools.errors import ToolError
from wordchip_tools.toml_file import Table, read_toml

DEFAULT_LENGTH = 5
DEFAULT_TRIES = 6
_MAX_CREDIT = 200


class Edit(Table):
    """A change to a shipped pack's answers. Its puzzle numbers are worked out from these."""

    date: datetime.date
    removed: Sequence[str] = ()
    added: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Recipe:
    words: Sequence[Path] = ()
    answers: Sequence[Path] = ()
    exclude: Sequence[Path] = ()
    meanings: Sequence[Path] = ()
    theme: Path | None = None
    after: Path | None = None  # an earlier build, whose puzzle numbers are kept
    renumber: bool = False  # else those of the pack that is being replaced are kept
    edits: Sequence[Edit] = ()
    common: int | None = None
    everyday: int | None = None
    lengths: Sequence[int] = ()
    language: str | None = None
    rules: Path | None = None
    columns: Sequence[str] = ()
    encoding: str | None = None
    suggest_any_word: bool = True  # else the solver suggests answers only
    # Never a file's name by default: the same words must give the same pack.
    name: str = "custom"
    title: str | None = None  # else the name of the language, or "Custom"
    tries: int = DEFAULT_TRIES
    in_order: bool = False
    open_clues: bool = False
    no_check: bool = False
    check: bool = False  # even in a theme that lacks ordinary words to guess
    licence: str = ""
    credit: str = ""
    notice: str = ""

    def __post_init__(self) -> None:
        if not self.words and not self.theme:
            raise ToolError("There is nothing to pack. Give a word list, or - for standard input.")
        if self.after and self.renumber:
            raise ToolError("--after keeps puzzle numbers, and --renumber does not. Give only one.")
        if self.check and self.no_check:
            raise ToolError("--check and --no-check say opposite things. Give only one.")
        if self.everyday:
            self._check_everyday()
        for length in self.lengths:
            _check_range("A word's length", length, limits.MIN_LENGTH, limits.MAX_LENGTH)
        _check_range("The number of tries", self.tries, 1, limits.MAX_TRIES)
        for text in (self.name, self.name if self.title is None else self.title):
            _check_text("name", text, 1, limits.MAX_NAME)
        _check_text("licence", self.licence, 0, _MAX_CREDIT)
        _check_text("credit", self.credit, 0, _MAX_CREDIT)

    @property
    def dictionary(self) -> Path | None:
        """With `everyday`, the source that is a hunspell dictionary."""
        found = (path for path in self.words if self.everyday and path.suffix == ".dic")
        return next(found, None)

    @property
    def chooses_words(self) -> bool:
        """Whether flags ask for only some of a list's words."""
        return bool(self.lengths or self.common or self.everyday)

    def titled(self, name: str | None) -> "Recipe":
        """With --name, which is both the pack's name and its title."""
        return self if name is None else replace(self, name=name, title=name)

    @property
    def lists(self) -> list[Path]:
        lists = (self.theme, *self.words, *self.answers, *self.exclude, *self.meanings)
        return [path for path in lists if path]

    def _check_everyday(self) -> None:
        if sum(path.suffix == ".dic" for path in self.words) != 1:
            raise ToolError(
                "--everyday needs one hunspell dictionary among the sources, such as it_IT.dic. "
                "For a list with counts, use --common."
            )
        if not self.language:
            raise ToolError("--everyday needs to know the language. Add --language CODE.")
        if self.common or self.theme:
            raise ToolError("--everyday chooses the answers. Leave out --common and --theme.")


class _RecipeFile(Table):
    title: str
    language: str | None = None
    rules: str | None = None
    lengths: Sequence[int] = ()
    words: Sequence[str] = ()
    answers: Sequence[str] = ()
    exclude: Sequence[str] = ()
    meanings: Sequence[str] = ()
    edits: Sequence[Edit] = ()
    theme: str | None = None
    tries: int = DEFAULT_TRIES
    licence: str = ""
    credit: str = ""
    notice: str | None = None


def read_recipe(folder: Path) -> Recipe:
    """The recipe of a shipped pack. Its paths are relative to its folder."""
    file = read_toml(folder / "recipe.toml", _RecipeFile)
    return Recipe(
        name=folder.name,
        title=file.title,
        language=file.language,
        rules=folder / file.rules if file.rules else None,
        lengths=file.lengths,
        words=[folder / name for name in file.words],
        answers=[folder / name for name in file.answers],
        exclude=[folder / name for name in file.exclude],
        meanings=[folder / name for name in file.meanings],
        edits=file.edits,
        renumber=True,  # the recipe alone decides the pack, whatever was built before
        theme=folder / file.theme if file.theme else None,
        tries=file.tries,
        licence=file.licence,
        credit=file.credit,
        notice=(folder / file.notice).read_text(encoding="utf-8") if file.notice else "",
        suggest_any_word=False,  # only a shipped pack's answers have been screened for slurs
    )


def _check_range(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise ToolError(f"{what} cannot be {value}. Choose from {least} to {most}.")


def _check_text(what: str, text: str, least: int, most: int) -> None:
    if not least <= len(text) <= most:
        raise ToolError(f"The {what} has {len(text)} characters. Use {least} to {most}.")
    if not text.isprintable():
        raise ToolError(f"The {what} '{text}' holds a control character. Remove it.")
