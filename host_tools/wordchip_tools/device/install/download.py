"""The official MicroPython images: pinned, fetched once, and checked every time they are used."""

import logging
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import pooch
import requests
import truststore

from wordchip_tools.device.dialogue import Advance, Dialogue
from wordchip_tools.errors import ToolError

SITE = "https://micropython.org/resources/firmware"

_TIMEOUT = 30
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
    url = f"{SITE}/{release.name}"

    def download(url: str, file: str, _pooch: None) -> None:
        with dialogue.progress("Downloading MicroPython") as advance:
            pooch.HTTPDownloader(progressbar=_Progress(advance), timeout=_TIMEOUT)(url, file, None)

    pooch.get_logger().setLevel(logging.WARNING)
    # The system's certificates: python.org's Python for macOS has none of its own, and the
    # certificate of a company's proxy is in no other list.
    truststore.inject_into_ssl()
    try:
        return Path(
            pooch.retrieve(url, release.sha256, release.name, cache_folder(), downloader=download)
        )
    except (requests.RequestException, ValueError) as error:
        raise ToolError(
            f"Downloading {url} failed: {_cause(error)}. "
            "Try again, or fetch it another way and pass it with --firmware FILE."
        ) from error
    finally:
        truststore.extract_from_ssl()


def _cause(error: Exception) -> str:
    match error:
        case requests.HTTPError(response=requests.Response(status_code=status)):
            return f"the server answered {status}"
        case requests.exceptions.SSLError():
            return "no secure connection was made, so check this computer's date and certificates"
        case requests.exceptions.ProxyError():
            return "the proxy is out of reach"
        case requests.exceptions.ChunkedEncodingError():
            return "it was cut off"
        case requests.RequestException():
            return "the server is out of reach, or fell silent"
    return "its SHA-256 is not the expected one, so it was thrown away"


@dataclass
class _Progress:
    """A progress bar, with the methods that pooch calls. It also stops an endless download."""

    advance: Advance
    total: int = 0
    done: int = 0

    def update(self, size: int) -> None:
        self.done += size
        if self.done > _LARGEST:
            raise ValueError("larger than any image, so its hash cannot match")
        if self.total:
            self.advance(min(self.done, self.total), self.total)

    def reset(self) -> None:
        self.done = 0

    def close(self) -> None:
        """The bar belongs to the dialogue, which closes it."""
