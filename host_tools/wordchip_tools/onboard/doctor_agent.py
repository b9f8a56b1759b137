"""What the doctor asks of a board whose game may be broken, so it uses none of the game's code.

It is sent through the raw REPL, and never stored. It writes to no file.
"""

import gc
import os
import struct
import sys
import time
from binascii import crc32

import machine

if False:
    from typing import Any

_ARCHIVE_CHUNK = 252
_READ_ID = 0x04
_READ_BAUDRATE = 1_000_000
_OLED_ADDRESSES = (0x3C, 0x3D)
_OLED_OFF = b"\x80\xae"
_POWER_UP_MS = 150


def chip_facts() -> "dict[str, Any]":
    gc.collect()
    block, _, blocks, free = os.statvfs("")[:4]
    facts = {
        "build": sys.version.rpartition("MicroPython ")[2],
        "heap": gc.mem_free(),
        "files": block * blocks,
        "free": block * free if 0 <= free <= blocks else 0,
    }
    if sys.platform == "esp32":
        import esp

        facts.update(hertz=machine.freq(), flash=esp.flash_size())
    return facts


def has_checksums(path: str, spans: "list[list[int]]") -> bool:
    """Each span is an offset, a size and the CRC-32 of those bytes."""
    with open(path, "rb") as file:
        return all(_checksum(file, offset, size) == expected for offset, size, expected in spans)


def is_whole_table(path: str) -> bool:
    """Of a save in any format, whose last line has the checksum of the others."""
    checksum = 0
    with open(path, "rb") as file:
        while line := file.readline(1024):
            if line == b"end %08x\n" % checksum:
                return True
            checksum = crc32(line, checksum)
    return False


def is_whole_archive(path: str) -> bool:
    """Of a file in the form that wordchip/archive.py describes."""
    with open(path, "rb") as file:
        size = int.from_bytes(file.read(2), "little")
        table = file.read(size)
        if size % 8 or len(table) != size:
            return False
        entries = [struct.unpack_from("<II", table, at) for at in range(0, size, 8)]
        modules = [entry for entry in entries if entry[1]]
        ends = [offset for _, offset in modules[1:]] + [file.seek(0, 2)]
        for (checksum, start), end in zip(modules, ends):
            file.seek(start)
            for _ in range(start, max(end, start + 1), _ARCHIVE_CHUNK + 4):
                checksum = crc32(file.read(_ARCHIVE_CHUNK), checksum)
                if file.read(4) != struct.pack("<I", checksum):
                    return False
    return bool(modules)


def oled_addresses(wiring: "dict[str, Any]") -> list[int]:
    _power_up(wiring)
    bus = machine.I2C(0, scl=machine.Pin(wiring["scl"]), sda=machine.Pin(wiring["sda"]))
    found = []
    for address in _OLED_ADDRESSES:
        try:
            bus.writeto(address, _OLED_OFF)
            found.append(address)
        except OSError:
            pass
    return found


def panel_id(wiring: "dict[str, Any]", touch_cs: int | None) -> list[int]:
    """The three bytes with which a colour panel answers RDDID."""
    _output(touch_cs, 1)
    select, is_data = _output(wiring["cs"], 1), _output(wiring["dc"], 0)
    _power_up(wiring)
    if "data" in wiring:
        ask = _ask_on_8_bits
    else:
        ask = _ask_on_one_line if wiring.get("miso") is None else _ask_on_spi
    try:
        return ask(wiring, select, is_data)
    finally:
        select.value(1)


def _checksum(file: "Any", offset: int, size: int) -> int:
    file.seek(offset)
    checksum = 0
    for done in range(0, size, 2048):
        checksum = crc32(file.read(min(2048, size - done)), checksum)
        print(end=" ")  # the host takes a long silence for a pulled cable
    return checksum


def _ask_on_spi(wiring: "dict[str, Any]", select: "Any", is_data: "Any") -> list[int]:
    sck, mosi, miso = [machine.Pin(wiring[name]) for name in ("sck", "mosi", "miso")]
    spi = machine.SPI(
        wiring["spi"], baudrate=_READ_BAUDRATE, polarity=0, phase=0, sck=sck, mosi=mosi, miso=miso
    )
    try:
        select.value(0)
        spi.write(bytes([_READ_ID]))
        is_data.value(1)
        answer = spi.read(4)
    finally:
        spi.deinit()
    return [(answer[at] << 1 | answer[at + 1] >> 7) & 0xFF for at in range(3)]  # one bit late


def _ask_on_one_line(wiring: "dict[str, Any]", select: "Any", is_data: "Any") -> list[int]:
    """An ST7789 answers on the line that it listens on, which the chip's SPI cannot turn round."""
    clock, line = _output(wiring["sck"], 0), _output(wiring["mosi"], 0)
    select.value(0)
    for bit in range(7, -1, -1):
        clock.value(0)
        line.value(_READ_ID >> bit & 1)
        clock.value(1)
    line.init(machine.Pin.IN, machine.Pin.PULL_UP)  # before the edge at which the panel takes it
    answer = 0
    for _ in range(25):  # the first is a dummy
        clock.value(0)
        clock.value(1)
        answer = answer << 1 | line.value()
    return [answer >> shift & 0xFF for shift in (16, 8, 0)]


def _ask_on_8_bits(wiring: "dict[str, Any]", select: "Any", is_data: "Any") -> list[int]:
    write, read = _output(wiring["write"], 1), _output(wiring["read"], 1)
    lines = [_output(number, _READ_ID >> bit & 1) for bit, number in enumerate(wiring["data"])]
    select.value(0)
    write.value(0)
    write.value(1)
    is_data.value(1)
    for line in lines:
        line.init(machine.Pin.IN, machine.Pin.PULL_UP)
    answer = []
    for _ in range(4):  # the first is a dummy
        read.value(0)
        answer.append(sum(line.value() << bit for bit, line in enumerate(lines)))
        read.value(1)
    return answer[1:]


def _power_up(wiring: "dict[str, Any]") -> None:
    _output(wiring.get("power"), 1)
    _output(wiring.get("reset"), 1)
    time.sleep_ms(_POWER_UP_MS)


def _output(number: int | None, level: int) -> "Any":
    return None if number is None else machine.Pin(number, machine.Pin.OUT, value=level)
