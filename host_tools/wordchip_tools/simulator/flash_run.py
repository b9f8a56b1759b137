"""Runs a script on MicroPython's unix port, with a littlefs image as its only filesystem."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordchip.parts import models_of
from wordchip_tools.device.code.compiler import compile_source
from wordchip_tools.device.code.name_map import NAME_MAP, NameMap
from wordchip_tools.device.install.littlefs_image import DEFAULT_SIZE, build_image, read_image
from wordchip_tools.errors import ToolError
from wordchip_tools.onboard.stand_ins import MODELS
from wordchip_tools.resources import ONBOARD
from wordchip_tools.unix_port import VERSION, find_micropython

# The script runs in the image's folder on this computer, and mounts the image itself.
MOUNT = """\
from wordchip_tools.onboard.flash import FileFlash, mount_as_root
flash = FileFlash('flash.img')
mount_as_root(flash)
"""
_PACKAGE = "wordchip_tools/onboard"
_SIMULATED = ("chip", "flash", "stand_in", "wire")  # what scripts call the simulated hardware
_FIRMWARE_IMPORT = re.compile(r"^\s*from wordchip\.", re.MULTILINE)


@dataclass(frozen=True)
class Run:
    output: str
    image: bytes
    trace: bytes  # whatever the script wrote to the file `trace`

    @property
    def files(self) -> dict[str, bytes]:
        return read_image(self.image)


@cache
def _onboard_sources() -> dict[str, str]:
    return {path.stem: path.read_text("utf-8") for path in sorted(ONBOARD.glob("*.py"))}


def _uses_firmware(source: str) -> bool:
    """Such code is translated to the build's names. The simulated hardware must not be."""
    imported = re.findall(r"^\s*from wordchip_tools\.onboard\.(\w+) ", source, re.MULTILINE)
    sources = [source, *(_onboard_sources()[name] for name in imported)]
    return any(map(_FIRMWARE_IMPORT.search, sources))


def _compiled(source: str, module: str, names: NameMap) -> bytes:
    """Compiling on MicroPython would need more heap than the game."""
    source = names.translate(source, _SIMULATED) if _uses_firmware(source) else source
    return compile_source(source.encode(), module)


@cache
def onboard_files(name_map: bytes | None = None) -> dict[str, bytes]:
    """`onboard/`, compiled to run beside the build that has this map."""
    names, package = NameMap.from_bytes(name_map), _PACKAGE.replace("/", ".")
    return {
        f"{_PACKAGE}/{name}.mpy": _compiled(
            source, f"{package}.{name}".removesuffix(".__init__"), names
        )
        for name, source in _onboard_sources().items()
    }


def image_with_tools(files: Mapping[str, bytes]) -> bytes:
    needed = 2 * sum(map(len, files.values()))
    tools = onboard_files(files.get(NAME_MAP))
    with suppress(KeyError, ValueError, AttributeError):  # a board with no readable description
        models = models_of(json.loads(files["wordchip.json"]))
        tools = tools | {MODELS: json.dumps(models).encode()}
    return build_image({**files, **tools}, DEFAULT_SIZE * (1 + needed // DEFAULT_SIZE))


def run_on_flash(
    image: bytes, script: str, *, heap_kb: int = 16_384, stdin: bytes = b"", version: str = VERSION
) -> Run:
    micropython = find_micropython(version)
    name_map = read_image(image).get(NAME_MAP) if _uses_firmware(script) else None
    own = {"script.mpy": _compiled(script, "s", NameMap.from_bytes(name_map)), "trace": b""}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, data in {**onboard_files(name_map), "flash.img": image, **own}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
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
