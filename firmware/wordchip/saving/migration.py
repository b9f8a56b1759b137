"""Reads a save of format 1 or 2 into a store, as much of it as makes sense."""

import struct
from binascii import a2b_base64, crc32

from wordchip.pack.container import is_plain_text
from wordchip.record.days import LOST, WON_IN_UNKNOWN, put_days, put_result
from wordchip.record.kept import FINISHED, WAITING, KeptRounds
from wordchip.record.round_line import RoundLine
from wordchip.record.seen import Seen
from wordchip.record.writing import MOVES_KEY, ROUND_KEY, answers_field
from wordchip.rules.message import Message
from wordchip.rules.round import CLASSIC, FRIEND
from wordchip.saving.files import exists, remove, set_aside
from wordchip.saving.repair import give_up_on, lines_of
from wordchip.saving.rewriting import write_changes
from wordchip.saving.store import Store

if False:
    from wordchip.saving.table import Table

_JOURNAL = "/journal"


def migrate(store: Store, table: "Table") -> None:
    order, old, checksum = _read(table)
    table.file.close()
    journal = store.folder + _JOURNAL
    if checksum is not None and exists(journal) and not _apply_journal(journal, checksum, old):
        give_up_on(store, journal, "save.damaged")
    new = Store("")
    new.is_open = True
    is_whole = _convert(order, old, new) and checksum is not None
    new.accept()
    if not new.changes and not is_whole:
        give_up_on(store, table.path, "save.damaged")
        return
    if not is_whole:
        outcome = Message("save.salvaged", path=set_aside(table.path))
        store.notices.append(Message("save.damaged", path=table.path, outcome=outcome))
    new.changes.update(store.changes)
    store.changes, store.is_unsaved = new.changes, True
    if not store.tables and store.may_write:
        try:
            store.is_open = True
            write_changes(store)
            store.is_unsaved = False
            remove(journal)
        except OSError as error:  # the old files stay as they are, until there is room
            store.fail(error)


def _read(table: "Table") -> tuple[list[str], dict[str, str], int | None]:
    """Its keys in their order, their values, and its checksum if that is right."""
    order, values, checksum, is_right = [], {}, 0, False
    for line in lines_of(table):
        if not line.strip(b"\0"):
            continue
        is_right = line == b"end %08x\n" % checksum
        if not is_right:
            checksum = crc32(line, checksum)
        try:
            key, value = line[:-1].decode().split("\t")
            if is_plain_text(line[:-1]):
                order.append(key)
                values[key] = value
        except ValueError:
            pass  # the first line, the last, or a damaged one
    return order, values, checksum if is_right else None


def _apply_journal(path: str, checksum: int, values: dict[str, str]) -> bool:
    """False if it is damaged."""
    with open(path, "rb") as file:
        data = file.read(128)
    lines = data[8:].rstrip(b"\0")
    if not lines:
        return not data
    follows, own_checksum = struct.unpack_from("<II", data)
    if crc32(lines, follows) != own_checksum:
        return False
    for line in lines.decode().split("\n")[:-1] if follows == checksum else ():
        key, _, values[key] = line.partition("\t")
    return True


def _convert(order: list[str], old: dict[str, str], new: Store) -> bool:
    """False if any line made no sense."""
    makes_sense = True
    for key in order + [key for key in old if key not in order]:
        try:
            if old[key]:
                _convert_line(key, old, new)
        except ValueError:
            makes_sense = False
    return makes_sense


def _convert_line(key: str, old: dict[str, str], new: Store) -> None:
    kind, _, series = key.partition("/")
    series += "/" + CLASSIC
    if kind == "round":
        _convert_round(old[key], old.get("moves", ""), key == old.get("active"), new)
    elif kind == "stats":
        _convert_stats(series, _numbers(old[key]), _numbers(old.get("day", "")), new)
    elif kind == "deck":
        _seed, _dealt = _numbers(old[key])
        new.put("deck/" + series, old[key])
    elif key not in ("active", "moves", "writes"):
        if key in ("day", "minute", "later"):
            (_number,) = _numbers(old[key])
        new.put(key, old[key])


def _convert_stats(series: str, numbers: list[int], known_day: list[int], new: Store) -> None:
    """A counted streak becomes the days that it stood for."""
    _played, _won, _streak, _best, daily_streak, _best_daily, last_day = numbers[:7]
    if not daily_streak <= last_day < 30_000:
        raise ValueError("no such day")
    new.put("stats/" + series, " ".join(map(str, numbers[:4] + numbers[5:6] + numbers[7:])))
    if daily_streak:
        put_days(new, series, last_day - daily_streak + 1, WON_IN_UNKNOWN * daily_streak)
    elif last_day:
        put_result(new, series, last_day, LOST, known_day[0] if known_day else last_day)


def _convert_round(value: str, latest_moves: str, is_active: bool, new: Store) -> None:
    fields = a2b_base64(value.encode()).decode().split("\t")[:13]
    kind, pack, length, number, tries, mode, flags = fields[:7]
    tiles, spelling, shape, emoji, clue, moves = fields[7:]
    if is_active and latest_moves:
        flags, _, moves = latest_moves.partition(":")
    answer = answers_field([[tiles, spelling, shape, emoji, clue]])
    rules = "\t".join([kind, pack, length, CLASSIC, number, tries, mode, answer, moves])
    saved = RoundLine(rules, flags.replace("o", "or") + ":")  # a finished one was counted
    if is_active:
        new.put(ROUND_KEY, rules)
        new.put(MOVES_KEY, saved.flags + ":")
    if saved.is_over:
        KeptRounds(new, FINISHED).add(saved, False)
        if kind != FRIEND:
            Seen(new, saved.series).add(saved.words, saved.result)
    elif saved.is_under_way and not is_active:
        KeptRounds(new, WAITING).add(saved, False)


def _numbers(value: str) -> list[int]:
    numbers = [int(field) for field in value.split()]
    if numbers and min(numbers) < 0:
        raise ValueError("negative count")
    return numbers
