"""Runs a script on MicroPython's unix port, with a littlefs image as its only filesystem."""

import os
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordchip_tools.device.code.files import compile_module
from wordchip_tools.device.install.littlefs_image import DEFAULT_SIZE, build_image, read_image
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import ONBOARD
from wordchip_tools.unix_port import VERSION, find_micropython

# The script runs in the image's folder on this computer, and mounts the image itself.
MOUNT = """\
from wordchip_tools.onboard.flash import FileFlash, mount_as_root
flash = FileFlash('flash.img')
mount_as_root(flash)
"""
_PACKAGE = "wordchip_tools/onboard"


@dataclass(frozen=True)
class Run:
    output: str
    image: bytes
    trace: bytes  # whatever the script wrote to the file `trace`

    @property
    def files(self) -> dict[str, bytes]:
        return read_image(self.image)


@cache
def onboard_files() -> dict[str, bytes]:
    """`onboard/`, compiled: compiling on MicroPython would need more heap than the game."""
    files: dict[str, bytes] = {}
    for path in sorted(ONBOARD.glob("*.py")):
        files |= compile_module(path, f"{_PACKAGE}/{path.name}")
    return files


def image_with_tools(files: Mapping[str, bytes]) -> bytes:
    needed = 2 * sum(map(len, files.values()))
    return build_image({**files, **onboard_files()}, DEFAULT_SIZE * (1 + needed // DEFAULT_SIZE))


def run_on_flash(
    image: bytes, script: str, *, heap_kb: int = 16_384, stdin: bytes = b"", version: str = VERSION
) -> Run:
    micropython = find_micropython(version)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, data in {**onboard_files(), "flash.img": image, "trace": b""}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        (folder / "script.py").write_text(script, "utf-8")
        (folder / "script.mpy").write_bytes(*compile_module(folder / "script.py", "s.py").values())
        (folder / "script.py").unlink()
        result = subprocess.run(
            [micropython, "-X", f"heapsize={heap_kb}K", "-c", "import script"],
            cwd=folder,
            env={name: value for name, value in os.environ.items() if name != "MICROPYPATH"},
            input=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=600,
        )
        output = result.stdout.decode(errors="replace")
        if result.returncode:
            raise ToolError(f"MicroPython stopped with an error: {output[-1000:]}")
        return Run(output, (folder / "flash.img").read_bytes(), (folder / "trace").read_bytes())
