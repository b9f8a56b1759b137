"""The files that the firmware becomes on a board."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from wordchip import parts
from wordchip.debug import LINE_MAP
from wordchip_tools.device.code.archive import ARCHIVE, write_archive
from wordchip_tools.device.code.compiler import compile_source
from wordchip_tools.device.code.line_map import write_line_map
from wordchip_tools.device.code.name_map import NAME_MAP
from wordchip_tools.device.code.passes import build
from wordchip_tools.device.code.program import Plan, Program
from wordchip_tools.device.code.syntax import PACKAGE, BuildError
from wordchip_tools.device.code.writing import Written
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import FIRMWARE_PACKAGE

Hardware = Mapping[str, Mapping[str, Any]]

# As docs/compatibility.md lists them.
PUBLIC = {
    "wordchip.start": ("main",),
    "wordchip.rules.scoring": ("score",),
    "wordchip.pack.reader": ("Pack", "PackError"),
}
_PUBLIC_MEMBERS_AND_PARAMETERS = frozenset(("has_word", "close", "answer", "guess", "path", "text"))

_OUTSIDE_ARCHIVE = ("__init__.py", "archive.py")  # they mount it
_NO_LINE_NUMBERS = "-O3"
_NATIVE_ARCH = "-march=xtensawin"  # only an ESP32-S3 has a part with viper code


def firmware_files(
    hardware: Hardware, *, source: bool = False, debug: bool = False
) -> dict[str, bytes]:
    """The game's code for a board with that hardware, by its paths there."""
    if source:
        return source_files(modules_for(hardware))
    return dict(_built_for(_absent_parts(hardware), debug))


def modules_for(hardware: Hardware) -> tuple[str, ...]:
    """The modules that such a board runs, by their paths in the package."""
    program = Program(_plan(_absent_parts(hardware)))
    found = [*(each.path for each in program.modules.read.values()), *program.native.values()]
    paths = [path.relative_to(FIRMWARE_PACKAGE) for path in found]
    return tuple(sorted({"__init__.py", *(path.as_posix() for path in paths)}))


def source_files(modules: Sequence[str]) -> dict[str, bytes]:
    return {f"{PACKAGE}/{name}": (FIRMWARE_PACKAGE / name).read_bytes() for name in modules}


def plan_for(hardware: Hardware) -> Plan:
    return _plan(_absent_parts(hardware))


def _absent_parts(hardware: Hardware) -> frozenset[str]:
    present = {entry for part in parts.parts_of(hardware) for entry in part.entries}
    return frozenset(entry for part in parts.PARTS for entry in part.entries) - present


def _plan(absent: frozenset[str]) -> Plan:
    entries = frozenset((FIRMWARE_PACKAGE / "parts.py", entry) for entry in absent)
    return Plan(FIRMWARE_PACKAGE, PUBLIC, _PUBLIC_MEMBERS_AND_PARAMETERS, entries)


@cache
def _built_for(absent: frozenset[str], debug: bool) -> dict[str, bytes]:
    return built_files(_plan(absent), debug=debug)


def built_files(plan: Plan, *, debug: bool = False) -> dict[str, bytes]:
    built = build(plan)
    options = () if debug else (_NO_LINE_NUMBERS,)
    compiled = {name: _compiled(name, module, options) for name, module in built.modules.items()}
    for name, path in built.native.items():
        [compiled[name]] = compile_module(path, name, _NATIVE_ARCH).values()
    archived = {
        name.removeprefix(PACKAGE).replace(".", "/") + ".mpy": code
        for name, code in compiled.items()
    }
    files = {ARCHIVE: write_archive(archived), NAME_MAP: built.names.to_bytes()}
    for name in _OUTSIDE_ARCHIVE:
        files |= compile_module(plan.folder / name, f"{PACKAGE}/{name}")
    if debug:
        files[LINE_MAP] = write_line_map(built, plan.folder)
    return files


def _compiled(name: str, module: Written, options: tuple[str, ...]) -> bytes:
    try:
        return compile_source(module.text.encode(), name, *options)
    except SyntaxError as error:
        place = module.places[error.lineno or min(module.places)]
        rule = f"MicroPython cannot compile this. {error.msg}."
        raise BuildError(place.path, place.line, rule) from error


def compile_module(path: Path, name: str, *options: str) -> dict[str, bytes]:
    """The source at `path`, compiled as it stands, to be the file `name` on a board."""
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    try:
        compiled = compile_source(path.read_bytes(), module, *options)
    except SyntaxError as error:
        raise ToolError(f"{path} does not compile for MicroPython: {error}") from error
    return {name.removesuffix(".py") + ".mpy": compiled}
