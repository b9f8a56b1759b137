"""The official MicroPython images: pinned, fetched once, and checked every time they are used."""

import hashlib
import ssl
from dataclasses import dataclass
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import platformdirs
import truststore

from wordchip_tools.device.dialogue import Advance, Dialogue
from wordchip_tools.errors import ToolError
from wordchip_tools.files import write_whole

SITE = "https://micropython.org/resources/firmware"

_TIMEOUT = 30
_CHUNK = 64 * 1024
_LARGEST = 4 * 1024 * 1024


@dataclass(frozen=True)
class Release:
    name: str
    sha256: str


RELEASES = {
    "esp32": Release(
        "ESP32_GENERIC-20260824-v1.29.0.bin",
        "e67ad6015a0a504c1fec9aa9bbf589d0432ed28e62546f4f8dd8a147f8bd95f6",
    ),
    "esp32s2": Release(
        "ESP32_GENERIC_S2-20260824-v1.29.0.bin",
        "c7e30ea6978437432cbb6233886a8037db766e84d6ae844acb6ed20d00cf5873",
    ),
    "esp32s3": Release(
        "ESP32_GENERIC_S3-20260824-v1.29.0.bin",
        "1dd9dcd27ba2d6a1cb7f7b49a063f46d3d807d68b0151161233920228285e300",
    ),
    "esp32c3": Release(
        "ESP32_GENERIC_C3-20260824-v1.29.0.bin",
        "bf72ed9eb88ad3a8f49d02c3d371f9ea34c90a8a303aeb9e324d8efd4a2a655a",
    ),
    "esp32c6": Release(
        "ESP32_GENERIC_C6-20260824-v1.29.0.bin",
        "3688ba4e2c3949e639f5772e99fdb0efa1258b162a496133f78c108434195c89",
    ),
}


def cache_folder() -> Path:
    return platformdirs.user_cache_path("wordchip") / "firmware"


def official_image(chip: str, dialogue: Dialogue) -> Path:
    """The pinned image for `chip`, downloaded unless a sound copy is in the cache."""
    release = RELEASES[chip]
    path, url = cache_folder() / release.name, f"{SITE}/{release.name}"
    if path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == release.sha256:
        return path
    try:
        with dialogue.progress("Downloading MicroPython") as advance:
            data = _fetch(url, advance)
    except (OSError, HTTPException) as error:
        raise _failure(url, _cause(error)) from error
    if hashlib.sha256(data).hexdigest() != release.sha256:
        raise _failure(url, "its SHA-256 is not the expected one, so it was thrown away")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, data)
    return path


def _fetch(url: str, advance: Advance) -> bytes:
    # The system's certificates: python.org's Python for macOS has none of its own, and the
    # certificate of a company's proxy is in no other list.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with urlopen(url, timeout=_TIMEOUT, context=context) as reply:
        data, size = b"", int(reply.length or 0)
        while len(data) <= _LARGEST and (chunk := reply.read(_CHUNK)):
            data += chunk
            advance(len(data), max(size, len(data)))
    if len(data) < min(size, _LARGEST):
        raise IncompleteRead(data)
    return data[:_LARGEST]


def _cause(error: Exception) -> str:
    if isinstance(error, HTTPError):
        return f"the server answered {error.code}"
    if isinstance(getattr(error, "reason", error), ssl.SSLError):
        return "no secure connection was made, so check this computer's date and certificates"
    if isinstance(error, IncompleteRead):
        return "it was cut off"
    return "the server or the proxy is out of reach, or fell silent"


def _failure(url: str, cause: str) -> ToolError:
    return ToolError(
        f"Downloading {url} failed: {cause}. "
        "Try again, or fetch it another way and pass it with --firmware FILE."
    )
