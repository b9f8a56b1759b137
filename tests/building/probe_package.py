"""A small package named wordchip, to be run on MicroPython as source and as built."""

import shutil
import subprocess
from textwrap import dedent

from wordchip_tools.device.code.files import built_files
from wordchip_tools.device.code.program import Plan
from wordchip_tools.resources import FIRMWARE_PACKAGE

_RUN = """
from wordchip.start import main
print(repr(main()))
"""


class ProbePackage:
    """`modules` has the source of each module, by its name within the package."""

    def __init__(self, folder, modules):
        self.folder = folder
        self.source = folder / "source" / "wordchip"
        self.source.mkdir(parents=True)
        for name in ("__init__.py", "archive.py", "debug.py", "loader.py"):
            shutil.copy(FIRMWARE_PACKAGE / name, self.source)
        for name, text in modules.items():
            path = self.source / (name.replace(".", "/") + ".py")
            path.parent.mkdir(exist_ok=True)
            path.write_text(dedent(text).lstrip("\n"), "utf-8")
        self.plan = Plan(self.source, {"wordchip.start": ("main",)})

    def run_source(self, micropython, script=_RUN):
        return _run(micropython, self.source.parent, script)

    def run_built(self, micropython, script=_RUN, *, debug=False):
        built = self.folder / ("debug" if debug else "built")
        for name, data in built_files(self.plan, debug=debug).items():
            (built / name).parent.mkdir(parents=True, exist_ok=True)
            (built / name).write_bytes(data)
        return _run(micropython, built, script)


def _run(micropython, folder, script):
    command = [micropython, "-c", dedent(script)]
    result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=60)
    assert not result.returncode, result.stdout + result.stderr
    return result.stdout.strip()
