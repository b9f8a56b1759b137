"""Turns `Contents` into a pack. docs/pack-format.md is the specification."""

import json
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from wordchip.limits import MAX_CELLS, THEME
from wordchip.pack.alphabet import ENTRY_MARK, LETTERS_MARK
from wordchip.pack.answers import MAX_TEXT, PADDING
from wordchip.pack.tree import HARD_TREE, NORMAL_TREE, node_key
from wordchip.screen.drawing.fonts import is_drawable
from wordchip_tools.packing.contents import Answer, Contents
from wordchip_tools.packing.languages.scripts import joined_forms
from wordchip_tools.packing.tally import shorten
from wordchip_tools.packing.writing.emoji_clues import CREDIT, EmojiClues
from wordchip_tools.packing.writing.glyphs import Typeface
from wordchip_tools.packing.writing.meanings import meanings_section
from wordchip_tools.packing.writing.sections import (
    USUAL_VERSION,
    VERSION_WITH_DECK,
    Section,
    join_sections,
)
from wordchip_tools.packing.writing.strategy import (
    MAX_ANSWERS,
    MAX_PAIRS,
    Node,
    best_opener,
    best_trees,
    is_searchable,
)
from wordchip_tools.packing.writing.word_pages import index_and_pages, next_letter_counts
from wordchip_tools.resources import FONT


@dataclass(frozen=True)
class WrittenPack:
    data: bytes
    notes: list[str]  # what the maker should know, as sentences


def write_pack(contents: Contents, *, font: Path = FONT, strategy: bool = True) -> WrittenPack:
    notes: list[str] = []
    clues = EmojiClues((each.emoji for each in contents.answers.get(THEME, ())), contents.language)
    pictures = clues.sections()
    if pictures:
        contents = replace(contents, notice=f"{contents.notice}\n{CREDIT}".lstrip())
    sections = [*_description(contents), *_glyphs(contents, clues, font, notes), *pictures]
    if contents.meanings:
        sections.insert(0, meanings_section(contents.meanings))
    for length in contents.lengths:
        sections += _answers(contents, clues, length)
        if length != THEME:
            sections += _strategy(contents, length, strategy, notes)
    for length in sorted(contents.words, key=lambda n: (n == contents.lengths[0], -n)):
        sections += _words(contents.words[length], length, len(contents.letters))
    # littlefs seeks from the end of a file, so what a guess or a tap reads goes last.
    pages = sections[-1]
    sections.sort(key=lambda section: section.tag == b"TILE" or section is pages)
    has_deck = any(section.tag == b"DECK" for section in sections)
    version = VERSION_WITH_DECK if has_deck else USUAL_VERSION
    return WrittenPack(join_sections(sections, version), notes)


def _traits(contents: Contents) -> list[str]:
    traits = {
        "right-to-left": contents.right_to_left,
        "in-order": contents.in_order,
        "open-clues": contents.open_clues,
        "no-check": not contents.check,
    }
    return [trait for trait, holds in traits.items() if holds]


def _description(contents: Contents) -> Iterator[Section]:
    lengths = " ".join(map(str, contents.lengths))
    fields = [contents.name, contents.title, contents.language, lengths, str(contents.tries)]
    if traits := _traits(contents):
        fields.append(" ".join(traits))
    yield Section(b"META", 0, "\t".join(fields).encode())
    yield Section(b"ALPH", 0, "\t".join(contents.letters).encode())
    folds = (
        ENTRY_MARK + typed.encode() + LETTERS_MARK + tiles
        for typed, tiles in sorted(contents.folds.items())
    )
    yield Section(b"FOLD", 0, b"".join(folds) + ENTRY_MARK)
    if contents.finals:
        finals = (contents.finals.get(letter, "") for letter in range(len(contents.letters)))
        yield Section(b"LAST", 0, "\t".join(finals).encode())
    if contents.spelt_out:
        entries = (bytes([letter]) + tiles for letter, tiles in sorted(contents.spelt_out.items()))
        yield Section(b"ALSO", 0, ENTRY_MARK.join(entries))
    if contents.keyboard:
        yield Section(b"KEYS", 0, ENTRY_MARK.join(contents.keyboard))
    credits = {"licence": contents.licence, "credit": contents.credit, "notice": contents.notice}
    yield Section(b"NOTE", 0, json.dumps(credits, ensure_ascii=False).encode())


def _glyphs(contents: Contents, clues: EmojiClues, font: Path, notes: list[str]) -> list[Section]:
    """Tiles for the alphabet, and text for whatever the firmware's ASCII font lacks."""
    tiles = [*contents.letters, *(final for _, final in sorted(contents.finals.items()))]
    shown = {*contents.title, *"".join(tiles)}
    shown.update(*(clue.caption for clue in clues.shown.values()))
    for answers in contents.answers.values():
        for answer in answers:
            shown.update(answer.spelling, answer.shape, answer.clue)
    # Each glyph here costs a little heap, and a screen's own font has those of most meanings.
    shown.update(char for char in set().union(*contents.meanings.values()) if not is_drawable(char))
    joins = "".join(map(joined_forms, sorted(shown))) if contents.right_to_left else ""
    extra = sorted(char for char in {*shown, *joins} if not char.isascii())
    typeface = Typeface(font)
    if lacking := typeface.lacking(sorted({*tiles, *extra})):
        notes.append(
            f"{font.name} has no glyph for {shorten(' '.join(lacking))}, so a screen shows a box "
            "instead. Serial play is not affected; --font takes another font."
        )
    sections = [*typeface.tile_sections(tiles), typeface.font_section("".join(extra))]
    return [*sections, Section(b"JOIN", 0, joins.encode())] if joins else sections


def _answers(contents: Contents, clues: EmojiClues, length: int) -> Iterator[Section]:
    answers = contents.answers[length]
    width = MAX_CELLS if length == THEME else length
    yield Section(b"ANSW", length, b"".join(a.letters.ljust(width, PADDING) for a in answers))
    if length in contents.schedules:
        yield from _order(contents, length)
    texts = [_text(answer, contents, clues) for answer in answers]
    if any(texts):
        offsets = accumulate(map(len, texts), initial=4 * (len(texts) + 1))
        table = struct.pack(f"<{len(texts) + 1}I", *offsets)
        yield Section(b"TEXT", length, table + b"".join(texts))


def _order(contents: Contents, length: int) -> Iterator[Section]:
    schedule = contents.schedules[length]
    places = {answer.letters: place for place, answer in enumerate(contents.answers[length])}
    order = [places[word] for word in schedule.listed]
    yield Section(b"ORDR", length, struct.pack(f"<{len(order)}I", *order))
    if not contents.in_order:
        deck = [*schedule.first_numbers().values(), len(schedule.cycle)]
        yield Section(b"DECK", length, struct.pack(f"<{len(deck)}I", *deck))


def _text(answer: Answer, contents: Contents, clues: EmojiClues) -> bytes:
    tiles = [contents.letters[letter] for letter in answer.letters]
    as_tiles = "".join(tiles[:-1]) + contents.finals.get(answer.letters[-1], tiles[-1])
    spelling = "" if answer.spelling == as_tiles else answer.spelling
    fields = [spelling, answer.shape, answer.emoji, answer.clue]
    if answer.emoji:
        shown = clues.shown[answer.emoji]
        fields += [" ".join(map(str, shown.pictures)), shown.caption]
    # Only a caption can exceed the limit, past which a reader takes the pack for damaged.
    return "\t".join(fields).rstrip("\t").encode()[:MAX_TEXT].decode(errors="ignore").encode()


def _strategy(contents: Contents, length: int, search: bool, notes: list[str]) -> list[Section]:
    answers = [answer.letters for answer in contents.answers[length]]
    probes = contents.probes.get(length, ())
    if search and not is_searchable(len(answers), len(answers) + len(probes)):
        notes.append(
            f"For {length} letters the solver gets an opening word but no full strategy, which is "
            f"searched for up to {MAX_ANSWERS:,} answers and {MAX_PAIRS:,} answer-guess pairs. "
            "It still works the rest out on the board; --answers or --common narrows the answers."
        )
        search = False
    if not search:
        return [Section(NORMAL_TREE, length, _records(Node(best_opener(answers, probes))))]
    trees = best_trees(answers, probes, contents.tries)
    return [
        Section(NORMAL_TREE, length, _records(trees.normal)),
        Section(HARD_TREE, length, _records(trees.hard)),
    ]


def _records(root: Node) -> bytes:
    records = []
    queue = [(node_key(0, 0), root)]
    for number, (key, node) in enumerate(queue):  # breadth first, which leaves the keys sorted
        records.append(key + node.guess)
        queue += [(node_key(number, marks), child) for marks, child in sorted(node.after.items())]
    return b"".join(records)


def _words(words: Sequence[bytes], length: int, letters: int) -> Iterator[Section]:
    index, pages = index_and_pages(words, letters)
    yield Section(b"NEXT", length, next_letter_counts(words, letters))
    yield Section(b"INDX", length, index)
    yield Section(b"WORD", length, pages)
