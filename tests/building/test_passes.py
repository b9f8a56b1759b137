"""Each pass makes the saving that it is there for."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

from building.probe_package import ProbePackage
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.code import foreign
from wordchip_tools.device.code.chunks import Layout
from wordchip_tools.device.code.files import plan_for
from wordchip_tools.device.code.passes import build
from wordchip_tools.device.code.program import Program
from wordchip_tools.device.code.spare_names import IN_ROM

MODULES = {
    "start": """
        from wordchip.loader import keep, load, resident
        from wordchip.parts import BUZZER
        def main():
            game = keep(resident("game.game:Game"))()
            return game.take_turn(), [load(page)() for page in game.pages], bool(BUZZER)
    """,
    "parts": """
        from wordchip.loader import resident
        BUZZER = resident("buzzer:Buzzer")
    """,
    "buzzer": "class Buzzer: pass",
    "game.game": """
        from wordchip.game.rules import MOST_TRIES, judge_guess
        from wordchip.loader import on_demand
        class Game:
            pages = on_demand("menu:show"), on_demand("result:show")
            def take_turn(self):
                return judge_guess(MOST_TRIES)
            def for_the_web(self):
                return "never named"
    """,
    "game.rules": """
        MOST_TRIES = 2 * 3
        def judge_guess(tries_left):
            return tries_left
        def explain():
            return "only for a page"
        def unused():
            return "never named"
    """,
    "menu": """
        from wordchip.game.rules import explain
        from wordchip.items import first
        from wordchip.sheet import lines
        def show():
            return explain(), first(), lines()
    """,
    "result": "from wordchip.sheet import lines\ndef show(): return lines()",
    "items": "def first(): return 1",
    "sheet": "def lines(): return 2",
}


@pytest.fixture
def package(tmp_path):
    return ProbePackage(tmp_path, MODULES)


def groups(plan):
    chunks = Layout(Program(plan)).chunks
    return [(c.is_resident, {name.removeprefix("wordchip.") for name in c.modules}) for c in chunks]


def test_modules_are_joined_by_what_reaches_them(package):
    found = groups(package.plan)
    assert (True, {"game.game", "game.rules"}) in found
    assert [each for is_resident, each in found if not is_resident] == [
        {"sheet"},
        {"items", "menu"},
        {"result"},
    ]


def test_only_an_absent_parts_own_entry_is_left_out(package):
    assert any("buzzer" in each for _, each in groups(package.plan))
    absent = frozenset(
        (package.source / "parts.py", entry) for entry in ("buzzer:Buzzer", "menu:show")
    )
    shipped = set().union(*(each for _, each in groups(replace(package.plan, absent_parts=absent))))
    assert "buzzer" not in shipped
    assert "menu" in shipped


def test_unused_code_and_the_sources_names_are_gone(package):
    text = "".join(module.text for module in build(package.plan).modules.values())
    for word in ("never named", "MOST_TRIES", "judge_guess", "take_turn", "tries_left", "Game"):
        assert word not in text


def test_a_function_that_only_a_page_calls_moves_to_that_page(package):
    built = build(package.plan)
    (home,) = [name for name, module in built.modules.items() if "only for a page" in module.text]
    assert built.names.globals["wordchip.menu"]["show"].startswith(home + ":")


def test_the_loader_cannot_unload_resident_code_that_an_entry_names(micropython, tmp_path):
    start = """
        from wordchip.loader import before_each_load, load, on_demand, unload
        from wordchip.state import items
        def main():
            load(on_demand("state:items")).append(1)
            before_each_load(list)
            unload()
            return load(on_demand("state:items")), items
    """
    package = ProbePackage(tmp_path, {"start": start, "state": "items = []"})
    assert package.run_built(micropython) == "([1], [1])"


def test_other_code_runs_beside_the_build_once_translated(micropython, package):
    script = """
from wordchip.game.game import Game
from wordchip.game.rules import MOST_TRIES as tries
class Twice(Game):
    def take_turn(self):
        return 2 * super().take_turn()
print(f"{Twice().take_turn()}", tries)
try:
    from wordchip.game.rules import unused
except ImportError as error:
    print(error)
"""
    output = package.run_built(micropython, build(package.plan).names.translate(script))
    assert output.splitlines() == ["12 6", "wordchip.game.rules.unused is not in this build"]


def test_the_spare_names_take_no_heap(micropython, package):
    script = f"""
        import micropython
        for name in {" ".join([*IN_ROM, "a_new_name"])!r}.split():
            hasattr(0, name)
        micropython.qstr_info(1)
    """
    in_heap = package.run_source(micropython, script).splitlines()
    assert "Q(a_new_name)" in in_heap
    assert [name for name in IN_ROM if f"Q({name})" in in_heap] == []


def test_the_members_of_micropythons_own_types_are_all_listed(micropython, package):
    script = """
        import array, io
        kinds = str, bytes, bytearray, list, dict, set, int, tuple, memoryview, property, slice
        others = OSError(1), (each for each in ()), array.array, io.BytesIO, io.StringIO
        print(*[name for each in kinds + others for name in dir(each) if name[0] != "_"])
    """
    names = set(package.run_source(micropython, script).split())
    assert len(names) > 50
    assert names <= foreign.MEMBERS


@pytest.mark.parametrize("module", ["esp32", "framebuf", "machine", "network", "socket", "vfs"])
def test_the_methods_in_the_esp32s_stubs_are_all_listed(module):
    stub = Path(__file__).parents[2] / ".venv" / "esp32-stubs" / f"{module}.pyi"
    if not stub.is_file():
        pytest.skip("`make test` installs the stubs")
    classes = [each for each in ast.parse(stub.read_bytes()).body if isinstance(each, ast.ClassDef)]
    methods = {m.name for each in classes for m in each.body if isinstance(m, ast.FunctionDef)}
    assert methods
    assert {name for name in methods if not name.startswith("_")} <= foreign.MEMBERS


def test_the_drivers_and_the_public_modules_load_without_the_game():
    layout = Layout(Program(plan_for(load_board("ttgo-t-display").hardware)))
    game = layout.chunk_of_module["wordchip.game.game"]
    for name in ("start", "pack.reader", "rules.scoring", "hardware.panel", "radio.attempt"):
        assert game not in layout.chunk_of_module[f"wordchip.{name}"].loads(), name
