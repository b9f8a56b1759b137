"""Runs other folders' tests again, with what the passes make of the firmware in its place.

Those tests and the host tools use the source's names. So this build keeps every name that they
mention, and has a stub for each module. The build that ships is run by tests/on_micropython.
"""

import ast
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import wordchip_tools
from wordchip_tools.device.code.files import plan_for
from wordchip_tools.device.code.modules import Modules
from wordchip_tools.device.code.passes import build
from wordchip_tools.device.code.syntax import is_ours
from wordchip_tools.resources import FIRMWARE_PACKAGE

TESTS = Path(__file__).parents[1]
FOLDERS = ("rules", "pack", "game", "console")

# Setting a global of a stub would not reach the code behind it.
SKIP_IF_PATCHED = """
import sys, pytest
class Stub(type(sys)):
    def __setattr__(self, name, value):
        pytest.skip("it patches a module, which the build has joined with others")
sys.modules[__name__].__class__ = Stub
"""


def names_used_outside():
    """The members and keywords that the tests and tools name, and the modules that they import."""
    paths = [*Path(wordchip_tools.__file__).parent.rglob("*.py"), *TESTS.glob("*.py")]
    paths += [path for folder in FOLDERS for path in (TESTS / folder).rglob("*.py")]
    paths += [TESTS / "web/game/tabs.py", *(TESTS.parent / "web/python").rglob("*.py")]
    names, modules = set(), set()
    for node in (node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))):
        match node:
            case ast.Attribute(attr=name) | ast.keyword(arg=str(name)) | ast.FunctionDef(name=name):
                names.add(name)
            case ast.Constant(str(text)) if re.fullmatch(r"[\w.:]+", text):
                names.update(re.split("[.:]", text))
                modules.update(text.rsplit(".", cut)[0] for cut in range(3))
                modules.add("wordchip." + text.partition(":")[0] if ":" in text else "")
            case ast.ImportFrom(str(module), aliases):
                names.update(alias.name for alias in aliases)
                modules.update([module, *(f"{module}.{alias.name}" for alias in aliases)])
    return frozenset(names), set(filter(is_ours, modules))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    names, imported = names_used_outside()
    plan, source = plan_for({}), Modules(FIRMWARE_PACKAGE)
    exposed = {}
    for module in sorted(imported - {"wordchip.archive"}):
        if (path := source.path_of(module)) and path.name != "__init__.py" and module.islower():
            usable = {
                spelling
                for spelling, name in source[module].globals.items()
                if name not in source.variables and not (is_ours(name) and name.endswith(":"))
            }
            exposed[module] = tuple(sorted(usable & names | set(plan.public.get(module, ()))))
    public = {module: exposed.pop(module, exported) for module, exported in plan.public.items()}
    plan = replace(plan, public=public, exposed=exposed, kept_names=plan.kept_names | names)

    folder = tmp_path_factory.mktemp("built")
    for name, module in build(plan).modules.items():
        path = folder / (name.replace(".", "/") + ".py")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(module.text + ("" if module.places else SKIP_IF_PATCHED), "utf-8")
    shutil.copy(FIRMWARE_PACKAGE / "__init__.py", folder / "wordchip")
    return folder


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_built_code_passes_the_tests_of(built, folder):
    check = "import pytest, sys, wordchip; print(wordchip.__file__); sys.exit(pytest.main())"
    search_path = [str(built), *filter(None, [os.environ.get("PYTHONPATH")])]
    result = subprocess.run(
        [sys.executable, "-c", check, "-q", "-p", "no:cacheprovider", folder],
        cwd=TESTS,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(search_path), "PYTEST_ADDOPTS": ""},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.stdout.startswith(str(built))
    assert result.returncode == 0, result.stdout[-5000:] + result.stderr
