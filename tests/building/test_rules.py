"""What the build cannot preserve stops it, with the file, the line and the rule."""

import pytest

from building.probe_package import ProbePackage
from wordchip_tools.device.code.files import built_files
from wordchip_tools.device.code.syntax import BuildError

OTHERS = {
    "other": "level = 0\nitems = []\ndef bump():\n    global level\n    level += 1\n",
    "cycle": "from wordchip.start import main\n",
}
LOADER = "from wordchip.loader import load, on_demand\n"

# Each breaks its rule on its last line.
BREACHES = [
    ("def main():\n    from wordchip.other import bump", "at the top level, or load them"),
    ("import wordchip.other", "with `from ... import ...`"),
    ("from wordchip.other import *", "each name that it takes"),
    ("from .other import bump", "in full"),
    ("from wordchip.nowhere import bump", "no module wordchip.nowhere"),
    ("from wordchip.other import nothing", "no `nothing` in wordchip.other"),
    ("from wordchip.other import level", "A function rebinds `level`"),
    ("bump = 1\nfrom wordchip.other import bump", "cannot be rebound"),
    ("from wordchip import other\ndef main():\n    return other", "not use the module itself"),
    ("from wordchip import other\ndef main():\n    other.items = 1", "not use the module itself"),
    ("from wordchip.other import items\nitems.append(1)", "only its own module's objects"),
    ("import bluetooth", "List the members of `bluetooth`"),
    ("import sys\ndef main():\n    return sys.modules", "Only the loader may"),
    ("def main():\n    return globals()", "`globals` cannot be used"),
    ("def main():\n    return main.__name__", "`__name__` cannot be used"),
    ("class A:\n    def __getattr__(self, name): pass", "`__getattr__` cannot be used"),
    ("def main():\n    return type('A', (), {})", "cannot make a class"),
    ("def main(name):\n    return hasattr(main, name)", "as a string literal"),
    ("def main():\n    return map(getattr, [], [])", "may only be called"),
    ("def main():\n    return __import__('wordchip.other')", "so that the build sees"),
    ("def main():\n    class Local: pass", "at the top level of its module"),
    ("class A:\n    for each in (): pass", "only define methods"),
    ("def main(call, values):\n    call(**values)", "must name a function"),
    ("END = 'the very end'\ndef main(a):\n    return a is END", "with `==`"),
    (LOADER + "def main(name):\n    on_demand('other:' + name)", "one string literal"),
    (LOADER + "def main():\n    load('other:bump')", "needs an entry"),
    (LOADER + "def main():\n    load(on_demand('other:bimp'))", "no `bimp` in wordchip.other"),
    ("def main():\n    pass\n    return [*main(), *main()]", "MicroPython cannot compile this"),
    ("def main():\n    return )", "unmatched"),
]


@pytest.mark.parametrize(("source", "rule"), BREACHES, ids=[rule for _, rule in BREACHES])
def test_a_breach_stops_the_build_at_its_line(tmp_path, source, rule):
    line = source.count("\n") + 1
    ending = "\n" if "def main" in source else "\ndef main(): pass\n"
    package = ProbePackage(tmp_path, OTHERS | {"start": source + ending})
    with pytest.raises(BuildError) as stop:
        built_files(package.plan)
    assert str(stop.value).startswith(f"{package.source / 'start.py'}, line {line}: ")
    assert rule in str(stop.value)


def test_a_cycle_of_imports_stops_the_build(tmp_path):
    package = ProbePackage(tmp_path, OTHERS | {"start": "from wordchip import cycle\nmain = 1"})
    with pytest.raises(BuildError, match=r"cycle\.py, line 1: Imports cannot form a cycle"):
        built_files(package.plan)
