"""What a board is told of a network. No message here may quote the password."""

import getpass
import json
import re
import sys
from dataclasses import dataclass, field
from datetime import tzinfo

from wordchip_tools.device.wifi.zone import offsets
from wordchip_tools.errors import ToolError

_LONGEST_SSID = 32  # bytes
_PASSPHRASE = re.compile(rb"[^\x00-\x1f\x7f]{8,63}|[0-9A-Fa-f]{64}")
_SERVER = re.compile(r"(?P<host>[A-Za-z0-9][A-Za-z0-9.-]{0,252})(:(?P<port>[0-9]{1,5}))?")
_NTP_PORT = 123
_PORTS = range(1, 65536)
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")


@dataclass(frozen=True)
class Server:
    host: str
    port: int


@dataclass(frozen=True)
class Network:
    ssid: str
    password: str = field(repr=False)
    server: Server
    zone: tzinfo

    def file(self) -> bytes:
        """In UTF-8, since MicroPython's `json` misreads an emoji that is escaped."""
        contents = {
            "ssid": self.ssid,
            "password": self.password,
            "server": self.server.host,
            "port": self.server.port,
            "zone": offsets(self.zone),
        }
        return json.dumps(contents, ensure_ascii=False).encode()


def check_ssid(ssid: str) -> str:
    try:
        size = len(ssid.encode())
    except UnicodeError:
        raise ToolError("The network's name is not valid text. Type it again.") from None
    if not 1 <= size <= _LONGEST_SSID:
        raise ToolError(f"A network's name has 1 to {_LONGEST_SSID} bytes, and this has {size}.")
    return ssid


def parse_server(text: str) -> Server:
    parts = _SERVER.fullmatch(text)
    if not parts or int(parts["port"] or _NTP_PORT) not in _PORTS:
        raise ToolError(f"'{text}' is no time server. Give --server a HOST, or HOST:PORT.")
    return Server(parts["host"], int(parts["port"] or _NTP_PORT))


def read_password() -> str:
    """From the keyboard, unseen, or else piped. Spaces are part of it, and line ends are not."""
    try:
        if sys.stdin.isatty():
            password = getpass.getpass("Password (just Enter for an open network): ")
        else:
            password = _piped_line(sys.stdin.buffer.read())
        is_valid = not password or _PASSPHRASE.fullmatch(password.encode())
    except UnicodeError:
        raise ToolError("The password is not UTF-8 text. Save it as that, or type it.") from None
    if not is_valid:
        raise ToolError(
            "A Wi-Fi password is one line of 8 to 63 characters, or of 64 hexadecimal digits. "
            "This is not, so nothing was changed."
        )
    return password


def _piped_line(data: bytes) -> str:
    if not data:
        raise ToolError(
            "No password was piped in, and there is no terminal to ask in. "
            "For an open network, pipe in an empty line."
        )
    return data.decode("utf-16" if data.startswith(_UTF_16_MARKS) else "utf-8-sig").rstrip("\r\n")
