"""Built code does what its source does, on MicroPython."""

import pytest

from building.probe_package import ProbePackage
from building.probes import CASES, NEIGHBOURS
from wordchip_tools.device.code.syntax import BuildError

# The line at which each of these stops the build. Every other probe must keep its meaning.
STOPPED = {"subscript_assign": 3, "getattr_dispatch": 5, "attr_on_instance": 2}

OTHER = """
    from wordchip import const
    STEP = const(-2)
    FIRST, SECOND = range(2)
    LONG = "more than " + "ten characters"
    seen = []
    def max(a, b):
        return "ours"
    def helper(value):
        return ("other", value)
    class Base:
        def __init__(self, size=1):
            self._size = size
        def size(self):
            return self._size
"""

PROGRAMS = {
    "a global that hides a built-in in another module": """
        from wordchip.other import max as ours
        def main():
            return max(1, 2), ours(1, 2)
    """,
    "two modules with one name": """
        from wordchip import other
        def helper(value):
            return ("start", value)
        def main():
            return helper(1), other.helper(2)
    """,
    "constants from another module": """
        from wordchip.other import LONG, SECOND, STEP
        def main():
            return STEP ** 2, -STEP, STEP // 3, 7 // STEP, SECOND << 40, LONG, ord("é")
    """,
    "a constant that is bound again": """
        SIZE = 1
        early = SIZE
        SIZE = 2
        for COUNT in range(3):
            SIZE += COUNT
        def main():
            return early, SIZE, COUNT
    """,
    "a class that reads a global before it has a member of that name": """
        size = [1]
        class Box:
            size = size + [2]
            twice = [each for each in size] * 2
            def outer(self, default=size):
                return size, default
        def main():
            return Box.size, Box.twice, Box().outer()
    """,
    "closures, comprehensions and handlers": """
        item = [0]
        def main():
            total = 0
            def add(amount, *more, scale=1):
                nonlocal total
                total += (amount + sum(more)) * scale
            add(1, 2, scale=3)
            squares = [last := item * item for item in range(3)]
            try:
                raise ValueError(total)
            except ValueError as error:
                return error.args, squares, last, item, (lambda item: item + total)(1)
    """,
    "locals whose names could be taken for something else": """
        table = [1]
        def main():
            debug, name = 2, 3
            def key(value):
                return table.index(value)
            return sorted(table, key=key), table, debug, name, main.key if not table else "key"
    """,
    "private members of a class and its base": """
        from wordchip.other import Base
        class Derived(Base):
            def __init__(self):
                super().__init__(5)
                self._count = 7
            def both(self, other):
                return self.size(), self._count, other._size
        def main():
            return Derived().both(Base())
    """,
    "a base that is computed": """
        from wordchip.other import Base
        Parent = [Base][0]
        class Derived(Parent):
            def count(self):
                self._count = 7
                return self.size(), self._count
        def main():
            return Derived().count()
    """,
    "a member that the object does not have": """
        class Cat:
            def __init__(self):
                self._lives = 9
            def purr(self):
                return self._lives
        class Dog:
            def __init__(self):
                self._bones = 1
            def bark(self):
                return self._bones
        def main():
            try:
                return Dog().purr()
            except AttributeError:
                return Dog().bark(), Cat().purr()
    """,
    "our member with the name of a foreign one": """
        import io
        class Ours:
            def getvalue(self):
                return "ours"
        def main():
            return [each.getvalue() for each in (Ours(), io.StringIO("theirs"))]
    """,
    "a method that only MicroPython calls": """
        import io
        class Sink(io.IOBase):
            got = b""
            def write(self, data):
                self.got += data
                return len(data)
        def main():
            sink = Sink()
            print("hello", file=sink)
            return sink.got
    """,
    "keywords from a table, to an inherited constructor": """
        from wordchip.other import Base
        class Derived(Base):
            pass
        def collect(first, **rest):
            return first, sorted(rest)
        def main():
            return Derived(**{"si" + "ze": 4}).size(), collect(1, **{"len": 2, "int": 3})
    """,
    "a property with a setter": """
        class Lamp:
            @property
            def glow(self):
                return self._glow
            @glow.setter
            def glow(self, amount):
                self._glow = amount * 2
        def main():
            lamp = Lamp()
            lamp.glow = 2
            return lamp.glow
    """,
    "f-strings and tuples": """
        def main():
            width, word = 6, "a"
            first, *rest = width, word, (1, 2)
            return f"{{{word!r}}} {width:>{width}} {rest}", first
    """,
    "an import that may fail": """
        try:
            import esp32 as chip
        except ImportError:
            chip = None
        def main():
            import time
            return chip, time.ticks_diff(2, 1)
    """,
    "a module that is imported only for what it does": """
        from wordchip import plugin
        from wordchip.other import seen
        def main():
            return seen
    """,
    "resident state that only on-demand code uses": """
        from wordchip import loader, tally
        def main():
            counts = []
            for _ in range(3):
                counts.append(loader.load(loader.on_demand("cold:visit"))())
                loader.unload()
            return counts
    """,
}
MODULES = {
    "other": OTHER,
    "plugin": """
        from wordchip.other import seen
        def register(name):
            seen.append(name)
        register("plugin")
    """,
    "tally": """
        _visits = []
        def note():
            _visits.append(1)
            return len(_visits)
    """,
    "cold": """
        from wordchip.tally import note
        def visit():
            return note()
    """,
}


@pytest.mark.parametrize("name", CASES)
def test_a_probe_keeps_its_meaning_or_stops_the_build(micropython, tmp_path, name):
    modules = {f"probe.{each}": text for each, text in NEIGHBOURS.items()}
    package = ProbePackage(tmp_path, modules | {"start": CASES[name]})
    expected = package.run_source(micropython)
    if name in STOPPED:
        with pytest.raises(BuildError, match=rf"start\.py, line {STOPPED[name]}: "):
            package.run_built(micropython)
    else:
        assert package.run_built(micropython) == expected


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_keeps_its_meaning(micropython, tmp_path, name):
    package = ProbePackage(tmp_path, MODULES | {"start": PROGRAMS[name]})
    assert package.run_built(micropython) == package.run_source(micropython)
