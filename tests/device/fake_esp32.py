"""A stand-in for an ESP32's ROM loader and esptool's stub, at the serial boundary.

Real esptool talks to it. Once firmware has been written, a virtual board takes its place and runs
on the same flash. A pseudo-terminal has no reset lines, so traffic stands in for them: esptool's
greeting resets into the loader, and Ctrl-C boots.
"""

import contextlib
import hashlib
import os
import struct
import sys
import zlib

import pytest
from esptool.targets import ESP32ROM

from device.cable import Port
from wordchip_tools.simulator.virtual_board import VirtualBoard

MAC = "24000000abcd"

_COMMANDS = {code: name.lower() for name, code in ESP32ROM.ESP_CMDS.items()}
_SYNC = b"\xc0\x00\x08\x24\x00"
_END = b"\xc0"
_SECTOR = 4096
_OK = b"\0\0"


class FakeEsp32(Port):
    """`interpreters` maps each firmware image that can boot to the MicroPython that plays it."""

    def __init__(self, flash, interpreters):
        if sys.platform == "darwin":
            pytest.skip("macOS's pseudo-terminals refuse esptool's baud rates")
        super().__init__()
        self.mac = MAC
        self.flash = flash
        self.hardware = "esp32"  # the board that it is on
        self.frozen = {}  # the scripts that are built into an image, by the image
        self.registers = {}  # besides those that every chip has
        self.bauds = []
        self.fastest_baud = 921_600
        self.writes_before_cut = None
        self.can_boot = True
        self._interpreters = interpreters
        self._running = contextlib.ExitStack()
        self._baud = 115_200
        self._frame = b""

    def __exit__(self, *exception):
        super().__exit__(*exception)
        self._running.close()

    def from_host(self, data):
        if data.startswith(_SYNC):
            self.detach()
            self._running.close()
            self._baud, self._frame = 115_200, b""
        elif self.board is None and not self._frame and data.startswith(b"\x03"):
            self._boot()
            if self.board is None:
                return
        if self.board is not None:
            os.write(self.board, data)
            return
        self._frame += data
        while self._frame.count(_END) >= 2:
            _, packet, self._frame = self._frame.split(_END, 2)
            self._obey(packet.replace(b"\xdb\xdc", _END).replace(b"\xdb\xdd", b"\xdb"))

    def _boot(self):
        contents = self.flash.read_bytes()
        for image, micropython in self._interpreters.items():
            if contents.startswith(image, 0x1000) and self.can_boot:
                board = VirtualBoard(
                    self.flash,
                    board=self.hardware,
                    micropython=micropython,
                    frozen=self.frozen.get(image),
                )
                self.attach(self._running.enter_context(board).port)

    def _obey(self, packet):
        if len(packet) < 8 or self._baud > self.fastest_baud:
            return  # the acknowledgement of a read, or noise
        self._code = packet[1]
        getattr(self, f"_on_{_COMMANDS[self._code]}", self._agree)(packet[8:])

    def _send(self, packet):
        escaped = packet.replace(b"\xdb", b"\xdb\xdd").replace(_END, b"\xdb\xdc")
        self.to_host(_END + escaped + _END)

    def _reply(self, value=0, data=_OK):
        self._send(struct.pack("<BBHI", 1, self._code, len(data), value) + data)

    def _agree(self, _):
        self._reply()

    def _write(self, offset, data):
        with self.flash.open("r+b") as file:
            file.seek(offset)
            file.write(data)

    def _read(self, request):
        offset, size = struct.unpack_from("<II", request)
        return self.flash.read_bytes()[offset : offset + size]

    def _on_sync(self, _):
        for _ in range(8):
            self._reply(0x2012_0707)

    def _on_get_security_info(self, _):
        self._reply(data=b"\x01\x05\0\0")  # the original ESP32 does not know this command

    def _on_read_reg(self, request):
        flash_id = (self.flash.stat().st_size.bit_length() - 1) << 16 | 0x40EF
        registers = self.registers | {
            ESP32ROM.CHIP_DETECT_MAGIC_REG_ADDR: ESP32ROM.MAGIC_VALUE,
            ESP32ROM.SPI_REG_BASE + ESP32ROM.SPI_W0_OFFS: flash_id,
            ESP32ROM.EFUSE_RD_REG_BASE + 4: int(self.mac[4:], 16),
            ESP32ROM.EFUSE_RD_REG_BASE + 8: int(self.mac[:4], 16),
        }
        self._reply(registers.get(int.from_bytes(request, "little"), 0))

    def _on_mem_end(self, _):
        self._reply()
        self._send(b"OHAI")

    def _on_change_baudrate(self, request):
        self._reply()
        self._baud = struct.unpack_from("<I", request)[0]
        self.bauds.append(self._baud)

    def _on_erase_region(self, request):
        offset, size = struct.unpack("<II", request)
        self._write(offset, b"\xff" * size)
        self._reply()

    def _on_flash_defl_begin(self, request):
        self._offset = struct.unpack_from("<4I", request)[3]
        self._inflater = zlib.decompressobj()
        self._reply()

    def _on_flash_defl_data(self, request):
        data = self._inflater.decompress(request[16:])
        if self.writes_before_cut == 0:
            self._write(self._offset, data[: len(data) // 2])
            self.unplug()
            return
        if self.writes_before_cut is not None:
            self.writes_before_cut -= 1
        self._write(self._offset, data)
        self._offset += len(data)
        self._reply()

    def _on_spi_flash_md5(self, request):
        self._reply(data=hashlib.md5(self._read(request)).digest() + _OK)

    def _on_read_flash(self, request):
        self._reply()
        data = self._read(request)
        for start in range(0, len(data), _SECTOR):
            self._send(data[start : start + _SECTOR])
        self._send(hashlib.md5(data).digest())
