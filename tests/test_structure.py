"""The import rules of docs/architecture.md, and what a board's MicroPython lacks."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from wordchip_tools.resources import ROOT

# What each part of the firmware may use, by an import or an entry, besides itself and these.
FOR_ALL = ("", "limits", "loader")
MAY_USE = {
    "": "archive",
    "archive": "",
    "debug": "",
    "loader": "",
    "front_end": "",
    "memory": "",
    "rules": "",
    "clock": "rules",
    "pack": "rules",
    "solver": "rules pack",
    "games": "rules pack solver",
    "record": "rules pack games saving",
    "saving": "rules pack record",  # the record only for `migration`, which a test holds it to
    "game": "rules clock pack games record saving solver messages",
    "messages": "rules pack record game",
    "hardware": "rules clock strobe",
    "wifi": "rules clock hardware radio",
    "radio": "rules clock messages hardware",
    "console": "rules pack record saving game messages clock",
    "screen": "rules pack record game games messages clock hardware solver",
    "app": "rules pack game messages clock memory front_end console screen",
    "strobe": "",
    "sound": "rules clock game hardware app",
    "parts": "hardware screen sound",
    "on_board": "clock pack saving game messages memory hardware app stopping",
    "stopping": "rules pack app debug",
    "assembly": "rules clock saving hardware wifi parts app on_board",
    "start": "saving app assembly on_board debug",
}
# Each layer of screen/ imports only those before it. Routes lead anywhere.
SCREEN_LAYERS = ["routes", "power", "input", "drawing", "widgets", "pages", "controls", "mono"]
SCREEN_LAYERS += ["handheld"]
# All are built into MicroPython 1.23 and later, on every ESP32 chip.
BUILT_IN = {"array", "binascii", "deflate", "io", "json", "micropython", "os", "struct"}
FOR_ANNOTATIONS = {"typing", "collections.abc"}
ONLY_IN = {
    "machine": "assembly hardware wifi",
    "network": "radio",
    "socket": "radio",
    "_thread": "radio",
    "esp32": "assembly",
    "select": "hardware radio",
    "time": "clock",
    "random": "on_board",
    "framebuf": "assembly radio",
    "vfs": "archive",
    "gc": "memory assembly",
    "sys": "archive debug loader start hardware",
}


def modules_in(folder):
    for path in sorted((ROOT / folder).glob("wordchip*/**/*.py")):
        name = ".".join(path.relative_to(ROOT / folder).with_suffix("").parts)
        yield name.removesuffix(".__init__"), ast.parse(path.read_text("utf-8"))


FIRMWARE = dict(modules_in("firmware"))
HOST = dict(modules_in("host_tools"))


def imports(node, for_types=True):
    """The modules that are imported anywhere: in functions too, and just for the type checker."""
    is_for_types = isinstance(node, ast.If) and ast.unparse(node.test) in ("False", "TYPE_CHECKING")
    if is_for_types and not for_types:
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        for name in (f"{node.module}.{alias.name}" for alias in node.names):
            yield name if name in FIRMWARE or name in HOST else node.module
    for child in ast.iter_child_nodes(node):
        yield from imports(child, for_types)


def entries(tree):
    """The modules that it may have the loader open."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("on_demand", "resident"):
            yield "wordchip." + node.args[0].value.partition(":")[0]


def is_only_for_types(module):
    return ast.get_docstring(FIRMWARE[module]).endswith("Only the type checker reads this.")


def part_of(module):
    return module.partition(".")[2].partition(".")[0]


@pytest.mark.parametrize("module", FIRMWARE)
def test_firmware_imports_only_what_it_may(module):
    part = part_of(module)
    for imported in [*imports(FIRMWARE[module]), *entries(FIRMWARE[module])]:
        if imported in FIRMWARE:
            assert part_of(imported) in (*FOR_ALL, part, *MAY_USE[part].split()), imported
        elif imported in ONLY_IN:
            assert part in ONLY_IN[imported].split(), imported
        elif imported in FOR_ANNOTATIONS:
            is_run = imported in imports(FIRMWARE[module], for_types=False)
            assert not is_run or is_only_for_types(module)
        else:
            assert imported in BUILT_IN, imported
            assert part != "rules", imported


def test_there_are_no_import_cycles():
    graph = {name: set(imports(tree, name in HOST)) for name, tree in (FIRMWARE | HOST).items()}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("wordchip.game.game") < order.index("wordchip.app")


def test_the_store_knows_nothing_of_the_record():
    users = [name for name, tree in FIRMWARE.items() if "record" in map(part_of, imports(tree))]
    assert [name for name in users if part_of(name) == "saving"] == ["wordchip.saving.migration"]


def test_only_the_loader_and_the_heap_unload_code():
    users = [name for name, tree in FIRMWARE.items() if " unload(" in ast.unparse(tree)]
    assert set(users) == {"wordchip.loader", "wordchip.memory"}


def test_only_commands_import_commands():
    users = {name for name, tree in HOST.items() if "cli" in map(part_of, imports(tree))}
    assert {part_of(name) for name in users} == {"cli", "__main__"}


def test_imports_for_the_type_checker_are_seen():
    tree = ast.parse("if False:\n    from wordchip.app import App")
    assert (list(imports(tree)), list(imports(tree, for_types=False))) == (["wordchip.app"], [])


def test_the_layers_of_the_screen_look_only_downwards():
    def layer(module):
        return SCREEN_LAYERS.index(module.split(".")[2])

    for module, tree in FIRMWARE.items():
        if module.startswith("wordchip.screen."):
            below = [name for name in imports(tree) if name.startswith("wordchip.screen.")]
            assert all(layer(name) <= layer(module) for name in below), module


@pytest.mark.parametrize("front_end", ["console", "screen", "messages"])
def test_front_ends_see_neither_the_answer_nor_the_games_parts(front_end):
    for module, tree in FIRMWARE.items():
        if part_of(module) == front_end:
            assert not {"wordchip.game.puzzles", "wordchip.record.round_line"} & set(
                imports(tree)
            ), module
            for node in ast.walk(tree):
                if isinstance(node, ast.Attribute):
                    assert node.attr != "answer", module
                    assert node.attr[0] != "_" or not ast.unparse(node.value).endswith("game")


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
