"""What the answers mean: from --meanings, or from a column `meaning` beside the words."""

from collections.abc import Iterable
from dataclasses import replace

from wordchip.limits import THEME
from wordchip.pack.meanings import MAX_MEANING
from wordchip_tools.packing.contents import Contents
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.lists.entry import Entry
from wordchip_tools.packing.report import Report
from wordchip_tools.packing.tally import Reason
from wordchip_tools.wording import counted


def with_meanings(
    contents: Contents, language: Language, entries: Iterable[Entry], report: Report
) -> Contents:
    """The first meaning of each answer counts, but one for its exact spelling comes before that."""
    answers = {each.letters: each for group in contents.answers.values() for each in group}
    meanings: dict[bytes, str] = {}
    exact: set[bytes] = set()
    has_entries = False
    for entry in entries:
        has_entries = True
        is_themed = THEME in contents.answers
        letters = contents.tiles_of(entry.text) if is_themed else language.tiles(entry.text) or b""
        text = " ".join(entry.meaning.split())
        if letters not in answers or letters in exact or not text:
            continue
        if "\N{REPLACEMENT CHARACTER}" in text or not _is_printable(text):
            report.tally("Meanings left out").add(Reason.DAMAGED, entry.text)
            continue
        if language.upper(entry.text) == answers[letters].spelling:
            exact.add(letters)
        elif letters in meanings:
            continue
        if len(text) > MAX_MEANING:
            report.tally("Meanings cut short").add(Reason.LONG_MEANING, entry.text)
            text = cut_short(text, MAX_MEANING)
        meanings[letters] = text
    if has_entries:
        lacking = [each.spelling for letters, each in answers.items() if letters not in meanings]
        report.meanings = f"{len(meanings):,} of {counted(len(answers), 'answer')}"
        report.meanings += f"; none for {', '.join(lacking[:3])}" * bool(lacking)
        report.meanings += " and others" * (len(lacking) > 3)
    return replace(contents, meanings=meanings)


def cut_short(text: str, most: int) -> str:
    """Between words, if it can."""
    return (text[: most - 2].rpartition(" ")[0] or text[: most - 3]) + "..."


def _is_printable(text: str) -> bool:
    # Persian and emoji need the two joiners.
    return text.replace("\u200c", "").replace("\u200d", "").isprintable()
