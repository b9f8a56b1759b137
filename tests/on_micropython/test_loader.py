"""The loader's source on MicroPython, with modules that are made for the test."""

import shutil
import subprocess

import pytest

from wordchip_tools.resources import FIRMWARE_PACKAGE

MODULES = {
    "__init__": "const = int",
    "large": "table = bytearray(50_000)",
    "inner": "from wordchip.large import table\nraise MemoryError",
    "outer": "from wordchip.large import table\nfrom wordchip.inner import name",
}
SCRIPT = """
import gc
from wordchip.loader import before_each_load, load, unload

def fail():
    try:
        load("outer:name")
    except MemoryError:
        unload()

before_each_load(gc.collect)
gc.collect()
before = gc.mem_alloc()
fail()
gc.collect()
print(gc.mem_alloc() - before)
"""


@pytest.mark.parametrize("version", ["micropython", "previous_micropython"])
def test_a_load_that_runs_short_leaves_nothing_in_the_heap(request, version, tmp_path):
    (package := tmp_path / "wordchip").mkdir()
    shutil.copy(FIRMWARE_PACKAGE / "loader.py", package)
    for name, source in MODULES.items():
        (package / f"{name}.py").write_text(source)
    command = [request.getfixturevalue(version), "-c", SCRIPT]
    assert int(subprocess.check_output(command, cwd=tmp_path)) < 2000
