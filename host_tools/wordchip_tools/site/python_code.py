"""What runs in the game's page: the firmware's core, the page's front end, and their messages."""

import re
from functools import cache

from wordchip.messages.catalogue import FOLDER, SUFFIX
from wordchip_tools.device.code.files import compile_module
from wordchip_tools.messages.compiler import compile_catalogue
from wordchip_tools.messages.languages import shipped_languages
from wordchip_tools.messages.po_file import english, read_translation
from wordchip_tools.resources import FIRMWARE_PACKAGE, WEB
from wordchip_tools.site.runtime import join_files

PYTHON = "game/python.bin"

_CORE = (
    *("clock.py", "limits.py", "loader.py"),
    *("game", "messages", "pack", "rules", "saving", "solver"),
)


@cache
def python_code() -> bytes:
    modules = {
        path.relative_to(folder.parent).as_posix(): path
        for folder in (FIRMWARE_PACKAGE, WEB / "python" / "wordchip_page")
        for path in sorted(folder.rglob("*.py"))
        if folder != FIRMWARE_PACKAGE or path.relative_to(folder).parts[0] in _CORE
    }
    # As source, or it would look for a board's archive of the other modules.
    files = {"wordchip/__init__.py": (FIRMWARE_PACKAGE / "__init__.py").read_bytes()}
    for name, path in modules.items():
        files |= compile_module(path, name)

    # The messages that the page can show are those whose whole key stands in its code.
    sources = [*modules.values(), *WEB.glob("game/**/*.js"), WEB / "game" / "index.html"]
    keys = set(re.findall(r'"([a-z]+\.[a-z-]+)"', "".join(p.read_text("utf-8") for p in sources)))
    for code, path in shipped_languages().items():
        translation = read_translation(path, like=english())
        files[f"{FOLDER}/{code}{SUFFIX}"] = compile_catalogue(translation, wanted=keys.__contains__)
    return join_files(files)
