"""Used, full, damaged and foreign boards, and what an install must make of each.

tests/web/install/test_one_installer.py runs each through the command and through the page.
"""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field

from device.helpers import less_the_save, with_room_for
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install import manifest
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.installer.config import CONFIG
from wordchip_tools.resources import find_pack

# Each differs from today's pack of its name, as an earlier release's copy does.
EARLIER = {name: find_pack(name).read_bytes() + b"\0" for name in ("de", "nl", "pt")}

# UIFlow2's boot.py imports modules that only its own firmware has.
UIFLOW_BOOT = b"if __name__ == '__main__':\n    from startup import startup\n"
# It ends well, and then the game finds no memory. With `exec`, the traceback does not name it.
GREEDY_BOOT = b"""exec('''
import builtins
def load(name, *rest, real=__import__):
    if name.startswith('wordchip'):
        raise MemoryError('memory allocation failed')
    return real(name, *rest)
builtins.__import__ = load
''')"""
# What is built into other people's firmware.
LAUNCHER = {"main.py": "print('Launcher')\nimport time\nwhile True: time.sleep_ms(20)"}
PSRAM = {
    "_boot.py": """
import machine
def Pin(number, *mode, real=machine.Pin, **level):
    if number in (16, 17):
        raise ValueError('invalid pin')
    return real(number, *mode, **level)
machine.Pin = Pin
"""
}
FILES_IN_A_FOLDER = {
    "_boot.py": """
import os, vfs
(filesystem, _), = vfs.mount()
vfs.umount('/')
vfs.mount(filesystem, '/flash')
os.chdir('/flash')
"""
}


def record_earlier_release(monkeypatch, folder):
    lines = [f"{hashlib.sha256(data).hexdigest()}  {name}.wpk\n" for name, data in EARLIER.items()]
    (folder / "digests").write_text("".join(lines))
    monkeypatch.setattr(manifest, "RELEASED_PACKS", folder / "digests")


def packs(*names):
    return {f"packs/{name}.wpk": find_pack(name).read_bytes() for name in names}


def rewired(used):
    files = used | build_bundle(load_board("ttgo-t-display"), [find_pack("en")])
    config = json.loads(files[CONFIG])
    config["panel"] |= {"dc": 17, "invert": False}
    return files | {CONFIG: json.dumps(config).encode()}


@dataclass
class Case:
    """`before` and `after` are given the files of a used English board, played over serial."""

    before: Callable[[dict], dict]
    says: str
    after: Callable[[dict], dict] | None = None  # the files that must be there; None for gone
    packs: tuple[str, ...] = ()  # the choices, if any are made
    board: str | None = None
    hardware: str = "esp32"
    frozen: dict[str, str] = field(default_factory=dict)  # MicroPython is replaced if it has any
    agrees_to: tuple[str, ...] = ()  # the page's buttons, for which the command has --yes
    plays: str | None = "en"  # None if the install is refused


CASES = {
    "up to date, with packs removed": Case(
        lambda used: used,
        "No file needed sending",
        lambda used: used | {"packs/fr.wpk": None, "packs/maker.wpk": None},
    ),
    "an earlier release, with room for one pack at a time": Case(
        lambda used: with_room_for(
            128,
            used
            | {f"packs/{name}.wpk": data for name, data in EARLIER.items()}
            | {"wordchip/gone/old.mpy": b"M"},
        ),
        "Updated the pack pt",
        lambda used: packs(*EARLIER) | {"wordchip/gone/old.mpy": None},
        packs=("en", "de", "nl", "pt"),
    ),
    "full": Case(
        lambda used: with_room_for(128, used),
        "KB free, so nothing was changed",
        lambda used: used | {"packs/maker.wpk": None},
        packs=("en", "maker"),
        plays=None,
    ),
    "cut-off packs, and the owner's own fr": Case(
        lambda used: (
            used
            | {"packs/nl.wpk": find_pack("nl").read_bytes()[:9000], "packs/de.wpk": b""}
            | {"packs/fr.wpk": find_pack("nl").read_bytes()}
        ),
        "pack fr differs from the one on offer, and is kept",
        lambda used: packs("nl", "de") | {"packs/fr.wpk": find_pack("nl").read_bytes()},
    ),
    "English, with only Polish chosen": Case(
        less_the_save,
        "Done: set up as esp32",
        lambda used: packs("en", "pl"),
        packs=("pl",),
        plays="pl",
    ),
    "edited by its owner": Case(
        lambda used: (
            used
            | {"main.py": used["main.py"] + b"print('mine')\n", CONFIG: b'{"board": "cy'}
            | {"wordchip/rules/mine.py": b"x = 1", "wordchip/languages/xx.wmc": b"?"}
        ),
        "are kept in wordchip_edited/",
        lambda used: {
            "main_before_wordchip.py": used["main.py"] + b"print('mine')\n",
            "wordchip_before_wordchip.json": b'{"board": "cy',
            "wordchip_edited/rules/mine.py": b"x = 1",
            "wordchip/rules/mine.py": None,
            "wordchip/languages/xx.wmc": b"?",
            CONFIG: used[CONFIG],
        },
        board="esp32",
    ),
    "a T-Display with wiring of its own": Case(
        rewired, "set up as ttgo-t-display", rewired, hardware="ttgo-t-display"
    ),
    "with the boot.py of UIFlow2": Case(
        lambda used: {"boot.py": UIFLOW_BOOT, "main.py": b"# theirs", "apps/hello.py": b"1"},
        "boot.py fails with 'ImportError: no module named 'startup''",
        lambda used: {
            "boot.py": None,
            "boot_before_wordchip.py": UIFLOW_BOOT,
            "main_before_wordchip.py": b"# theirs",
            "apps/hello.py": b"1",
        },
        packs=("nl",),
        board="esp32",
        plays="nl",
    ),
    "with a boot.py that leaves the game no memory": Case(
        lambda used: used | {"boot.py": GREEDY_BOOT},
        "boot.py is kept as boot_before_wordchip.py",
        lambda used: used | {"boot.py": None, "boot_before_wordchip.py": GREEDY_BOOT},
        agrees_to=("Rename it",),
    ),
    "with a frozen main.py, as MicroHydra has": Case(
        lambda used: {"apps/game.py": b"1"},
        "has a main.py built in",
        lambda used: {"apps/game.py": b"1"},
        packs=("nl",),
        board="esp32",
        frozen=LAUNCHER,
        agrees_to=("Erase and install",),
        plays="nl",
    ),
    "a T-Display with a build for PSRAM": Case(
        lambda used: used,
        "withholds GPIO 16.",
        board="ttgo-t-display",
        hardware="ttgo-t-display",
        frozen=PSRAM,
        agrees_to=("Erase and install",),
    ),
}
