"""The words of a hunspell dictionary, inflected forms included.

spylls parses the affix rules, and libhunspell has the last word on every form. Neither can list
a dictionary's forms, so this module applies the rules: one prefix and up to two suffixes.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from hunspell import Hunspell
from spylls.hunspell.readers import FileReader, read_aff

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.opening import check_size

_MAX_AFFIX_BYTES = 20_000_000
_MAX_DICTIONARY_BYTES = 50_000_000
_MAX_FORMS = 50_000
_ENTRY = re.compile(r"(?P<word>[^\s/#]+)(?:/(?P<flags>\S*))?(?P<notes>(?:\t| +\w\w:| +#).*)?\s*")
# French dictionaries list common errors, Roman numerals, prefixes and suffixes.
_NO_WORD = re.compile(r"po:(err|nbro|pfx|sfx)")


@dataclass(frozen=True, slots=True)
class Headword:
    text: str
    flags: Collection[str]  # each names a set of affix rules, or a property of the word


class Dictionary:
    """A `.dic` file, with the `.aff` file that lies beside it."""

    def __init__(self, path: Path) -> None:
        affixes = path.with_suffix(".aff")
        for needed in (path, affixes):
            if not needed.is_file():
                raise ToolError(
                    f"There is no file {needed}. A hunspell dictionary is a .dic file and an .aff "
                    "file of the same name, side by side."
                )
        check_size(affixes.stat().st_size, _MAX_AFFIX_BYTES, str(affixes), "an affix file")
        check_size(path.stat().st_size, _MAX_DICTIONARY_BYTES, str(path), "a dictionary")
        try:
            self._aff, self._context = read_aff(FileReader(affixes))
        except Exception as error:  # spylls has no error of its own
            raise ToolError(f"{affixes} is not a hunspell affix file ({error}).") from error
        self._checker = Hunspell(path.stem, hunspell_data_dir=str(path.parent))
        self._path = path
        self._suffixes = {flag: sorted(rules, key=_growth) for flag, rules in self._aff.SFX.items()}
        self._most_stripped = -min([0, *(_growth(rules[0]) for rules in self._suffixes.values())])

    def accepts(self, word: str) -> bool:
        try:
            return bool(self._checker.spell(word))
        except UnicodeEncodeError:  # the dictionary's code page lacks one of its letters
            return False

    def headwords(self, longest: int) -> Iterator[Headword]:
        """The entries that may give a form of up to `longest` characters."""
        # KEEPCASE marks unit symbols and abbreviations.
        unwanted = {self._aff.FORBIDDENWORD, self._aff.KEEPCASE, self._aff.ONLYINCOMPOUND}
        with self._path.open(encoding=self._context.encoding, errors="surrogateescape") as file:
            next(file, None)  # the number of entries
            for entry in filter(None, map(_ENTRY.fullmatch, file)):
                if len(entry["word"]) > longest + self._most_stripped:
                    continue
                flags = tuple(self._context.parse_flags(entry["flags"] or None))
                if unwanted.isdisjoint(flags) and not _NO_WORD.search(entry["notes"] or ""):
                    yield Headword(entry["word"], flags)

    def is_discouraged(self, headword: Headword) -> bool:
        """Whether a spelling checker must never suggest it, which mostly marks obscenities."""
        return self._aff.NOSUGGEST in headword.flags

    def forms(self, headword: Headword, longest: int) -> set[str]:
        """The headword and its inflections, of up to `longest` characters and not yet checked."""
        affixed = self._affixed(headword.text, headword.flags, longest, suffixes=2)
        forms = list(islice(affixed, _MAX_FORMS + 1))
        if len(forms) > _MAX_FORMS:
            raise ToolError(
                f"In {self._path}, '{headword.text}' is over the limit of {_MAX_FORMS:,} forms for "
                "one word. Choose a shorter --length, or leave out --everyday to take headwords."
            )
        return {form for form in forms if len(form) <= longest}

    def _affixed(
        self, word: str, flags: Collection[str], longest: int, suffixes: int
    ) -> Iterator[str]:
        yield word
        prefixes = [rule for flag in flags for rule in self._aff.PFX.get(flag, ())]
        for rule in prefixes:
            onward = [flag for flag in rule.flags if flag not in self._aff.PFX]
            for form in _prefixed(word, [rule]):
                yield from self._affixed(form, onward, longest, min(suffixes, 1))
        crossing = [rule for rule in prefixes if rule.crossproduct]
        for flag in flags if suffixes else ():
            for rule in self._suffixes.get(flag, ()):
                if len(word) + _growth(rule) > longest:
                    break
                if word.endswith(rule.strip) and rule.cond_regexp.search(word):
                    stem = word.removesuffix(rule.strip)
                    for form in self._affixed(stem + rule.add, rule.flags, longest, suffixes - 1):
                        yield form
                        if rule.crossproduct and len(form) < longest:
                            yield from _prefixed(form, crossing)


def _prefixed(word: str, rules: list[Any]) -> Iterator[str]:
    for rule in rules:
        if word.startswith(rule.strip) and rule.cond_regexp.search(word):
            yield rule.add + word.removeprefix(rule.strip)


def _growth(rule: Any) -> int:
    return len(rule.add) - len(rule.strip)
