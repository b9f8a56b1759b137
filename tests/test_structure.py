"""The import rules of docs/architecture.md, and what a board's MicroPython lacks."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from wordchip.overlays import _OVERLAYS
from wordchip_tools.resources import ROOT

# What each part of the firmware may import, besides itself and the package's `const` and `limits`.
MAY_IMPORT = {
    "rules": "",
    "clock": "rules",
    "overlays": "",
    "phrases": "rules",
    "pack": "rules",
    "solver": "rules pack",
    "saving": "rules pack",
    "settings": "rules saving",
    "dealer": "rules pack saving settings",
    "game": "rules pack saving settings dealer solver overlays",
    "hardware": "rules clock",
    "console": "rules pack settings game clock phrases overlays",
    "screen": "rules pack settings game clock phrases overlays hardware",
    "app": "pack dealer game clock console",
    "start": "pack saving dealer game hardware app screen",
}
# All are built into MicroPython 1.23 and later, on every ESP32 chip.
BUILT_IN = {"array", "binascii", "errno", "gc", "json", "micropython", "os", "struct", "sys"}
ONLY_IN = {
    "machine": "hardware",
    "esp32": "hardware",
    "select": "hardware",
    "time": "clock",
    "random": "start",
    "framebuf": "start",
}


def modules_in(folder):
    for path in sorted((ROOT / folder).glob("wordchip*/**/*.py")):
        name = ".".join(path.relative_to(ROOT / folder).with_suffix("").parts)
        yield name.removesuffix(".__init__"), ast.parse(path.read_text("utf-8"))


FIRMWARE = dict(modules_in("firmware"))
HOST = dict(modules_in("host_tools"))


def imports(node):
    """The modules that are imported when the code runs, in functions too."""
    if isinstance(node, ast.If) and ast.unparse(node.test) in ("False", "TYPE_CHECKING"):
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        for name in (f"{node.module}.{alias.name}" for alias in node.names):
            yield name if name in FIRMWARE or name in HOST else node.module
    for child in ast.iter_child_nodes(node):
        yield from imports(child)


def part_of(module):
    return module.partition(".")[2].partition(".")[0]


@pytest.mark.parametrize("module", FIRMWARE)
def test_firmware_imports_only_what_it_may(module):
    part = part_of(module)
    for imported in imports(FIRMWARE[module]):
        if imported in FIRMWARE:
            assert part_of(imported) in ("", "limits", part, *MAY_IMPORT[part].split()), imported
        elif imported in ONLY_IN:
            assert ONLY_IN[imported] == part, imported
        else:
            assert imported in BUILT_IN, imported
            assert part != "rules", imported


def test_there_are_no_import_cycles():
    graph = {name: set(imports(tree)) for name, tree in (FIRMWARE | HOST).items()}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("wordchip.game") < order.index("wordchip.app")


def test_only_commands_import_commands():
    users = {name for name, tree in HOST.items() if "cli" in map(part_of, imports(tree))}
    assert {part_of(name) for name in users} == {"cli", "__main__"}


def test_an_overlay_is_never_imported_for_good():
    overlays = {f"wordchip.{name}" for name in _OVERLAYS}
    assert overlays < FIRMWARE.keys()
    for name in FIRMWARE.keys() - overlays:
        statements = [s for s in FIRMWARE[name].body if isinstance(s, ast.Import | ast.ImportFrom)]
        assert not overlays & {i for statement in statements for i in imports(statement)}, name


@pytest.mark.parametrize("module", FIRMWARE)
def test_firmware_has_no_floats_long_integers_or_recursion(module):
    """A board has single floats, 31-bit small integers and 15 KB of stack; the unix port more."""
    for node in ast.walk(FIRMWARE[module]):
        if isinstance(node, ast.Constant):
            assert not isinstance(node.value, float)
            assert not isinstance(node.value, int) or node.value < 2**30
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            assert module == "wordchip.clock"  # seconds for `time.sleep`
        if isinstance(node, ast.FunctionDef):
            called = {ast.unparse(n.func) for n in ast.walk(node) if isinstance(n, ast.Call)}
            assert f"self.{node.name}" not in called
            assert node.name not in called or node not in FIRMWARE[module].body


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("d*/*.md"))], ids=lambda p: p.name
)
def test_links_in_the_docs_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
