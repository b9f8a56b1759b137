"""The files that a board's modules become."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import mpy_cross

from wordchip.messages.catalogue import key_number
from wordchip_tools.device.code.archive import ARCHIVE, write_archive
from wordchip_tools.device.code.link import link
from wordchip_tools.device.code.parts import PART_MODULES, Hardware, module_name, modules_for
from wordchip_tools.device.code.shrink import shrink, source_of
from wordchip_tools.errors import ToolError
from wordchip_tools.messages.po_file import english
from wordchip_tools.resources import FIRMWARE_PACKAGE, ONBOARD

_OUTSIDE_ARCHIVE = ("__init__.py", "archive.py")  # they mount it
# The functions and parameters of docs/compatibility.md.
_PUBLIC = ("main", "score", "has_word", "close", "answer", "guess", "path", "text")
_NO_LINE_NUMBERS = "-O3"  # they would take 4 KB of heap, and be those of the linked code


def firmware_files(
    hardware: Hardware, *, source: bool = False, debug: bool = False
) -> dict[str, bytes]:
    """The game's code for a board with that hardware, by its paths there."""
    modules = modules_for(hardware)
    if source:
        return source_files(modules)
    if not debug:
        return compiled_files(modules)
    files: dict[str, bytes] = {}
    for name in modules:
        form = source_files([name]) if name == "__init__.py" else None
        files |= form or compile_module(FIRMWARE_PACKAGE / name, f"wordchip/{name}")
    return files


def source_files(modules: Sequence[str]) -> dict[str, bytes]:
    return {f"wordchip/{name}": (FIRMWARE_PACKAGE / name).read_bytes() for name in modules}


@cache
def compiled_files(modules: tuple[str, ...]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for name in _OUTSIDE_ARCHIVE:
        files |= compile_module(FIRMWARE_PACKAGE / name, f"wordchip/{name}", _NO_LINE_NUMBERS)
    # A package needs no __init__ on MicroPython, and the inner ones hold only a docstring.
    inside = [n for n in modules if n not in _OUTSIDE_ARCHIVE and not n.endswith("__init__.py")]
    sources = {module_name(path): data.decode() for path, data in source_files(inside).items()}
    archived = {}
    for name, tree in link(
        shrink(sources, _names_used_outside(), _key_numbers()), PART_MODULES
    ).items():
        path = name.removeprefix("wordchip").replace(".", "/")
        path += ".mpy" if name in sources else "/__init__.mpy"
        archived[path] = _compile(source_of(tree).encode(), name, (_NO_LINE_NUMBERS,))
    return files | {ARCHIVE: write_archive(archived)}


def compile_module(path: Path, name: str, *options: str) -> dict[str, bytes]:
    """The source at `path`, compiled as it stands, to be the file `name` on a board."""
    try:
        compiled = _compile(path.read_bytes(), module_name(name), options)
    except SyntaxError as error:
        raise ToolError(f"{path} does not compile for MicroPython: {error}") from error
    return {name.removesuffix(".py") + ".mpy": compiled}


@cache
def _compile(source: bytes, module: str, options: tuple[str, ...]) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        given, output = Path(scratch) / "in.py", Path(scratch) / "out.mpy"
        given.write_bytes(source)
        # Tracebacks name the module: that string is in the heap anyway, and a path would not be.
        arguments = (*options, "-s", module, "-o", str(output), str(given))
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        messages = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode:
            raise SyntaxError(" ".join(messages.replace(str(given), module).split()))
        return output.read_bytes()


def _names_used_outside() -> set[str]:
    benchmarks = "".join(path.read_text("utf-8") for path in ONBOARD.glob("*.py"))
    imports = re.findall(r"from wordchip\.[\w.]+ import (.*)", benchmarks)
    calls = re.findall(r"\.([a-z]\w*)", benchmarks)
    return {*_PUBLIC, *re.findall(r"\w+", " ".join(imports)), *calls}


def _key_numbers() -> dict[str, int]:
    """A pack's errors keep their keys, since other people's programs may print them."""
    return {key: key_number(key) for key in english().wordings if not key.startswith("pack.")}
