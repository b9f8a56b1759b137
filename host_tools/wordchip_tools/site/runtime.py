"""MicroPython's WebAssembly build, and the files that a page gives it."""

import json
from collections.abc import Mapping

from wordchip_tools.site.npm import Package

MICROPYTHON = Package(
    "@micropython/micropython-webassembly-pyscript",
    "1.29.0-6",
    "sha512-kLwGPJFsLY/2aUPmzZxpvauFSmKc0SlJWVvvEttULR0poVQ6W9HV//1fUJyxrGWAxCVDw9aYqJ0LAog0ZLjYVA==",
)


def runtime_files() -> dict[str, bytes]:
    return {
        # Some hosts do not know that .mjs is JavaScript, and a browser then refuses to run it.
        "vendor/micropython.js": MICROPYTHON.read("micropython.mjs"),
        "vendor/micropython.wasm": MICROPYTHON.read("micropython.wasm"),
    }


def join_files(files: Mapping[str, bytes]) -> bytes:
    """Many files as one download: a line of JSON with each path and size, then their bytes.

    `splitFiles` in web/common/python.js undoes it.
    """
    listing = [{"path": path, "size": len(data)} for path, data in files.items()]
    return json.dumps(listing).encode() + b"\n" + b"".join(files.values())
