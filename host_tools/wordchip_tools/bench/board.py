"""True times, from somebody's board."""

import json
import time
from pathlib import Path

from wordchip.messages.catalogue import FOLDER
from wordchip.pack.shelf import SUFFIX
from wordchip_tools.bench.figure import Figure
from wordchip_tools.bench.lookup import time_figures
from wordchip_tools.bench.waits import ACTIONS, parse_costs, summary
from wordchip_tools.device.code.compiler import compile_source
from wordchip_tools.device.code.installed import names_on
from wordchip_tools.device.console.game_console import GameConsole
from wordchip_tools.device.install import board_packs
from wordchip_tools.device.install.bundle import pack_name, pack_path
from wordchip_tools.device.link import repl
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.errors import ToolError
from wordchip_tools.installer.config import CONFIG
from wordchip_tools.resources import ONBOARD

_TIMEOUT = 600  # seconds; one word-by-word scan of a large pack can take several
_SCRATCH = "wordchip.bench"

_WAITS = """
import sys
sys.path.append({folder!r})
from waits_bench import time_on_board
sys.path.pop()
time_on_board({folder!r}, {pack!r}, {buttons})
"""
_SCRIPT = """
import json, machine, wordchip
free = gc.mem_free()
pack = Pack({path!r})
length = pack.lengths[0] or max(pack.word_lengths, key=lambda n: len(pack.words(n)))
pack.close()
del pack
result = run({path!r}, length, 200, 1)
result.update(free=free, version=wordchip.__version__)
result['megahertz'] = machine.freq() // 1000000 if hasattr(machine, 'freq') else 0
print(json.dumps(result))
"""


def board_waits(port: str, name: str | None) -> tuple[str, list[Figure]]:
    """What was measured on, and its times. It plays on a save of its own, and removes that."""
    with BoardLink.open(port) as link:
        name = _installed_pack(link, name)
        config = link.call("read_object", CONFIG)
        if FOLDER not in link.entries("wordchip"):
            raise ToolError("This board's game is too old to be timed. Run `wordchip flash` first.")
        # Compiling it there would scatter the heap that the game is about to need.
        source = names_on(link).translate((ONBOARD / "waits_bench.py").read_text("utf-8"))
        compiled = compile_source(source.encode(), "waits_bench")
        link.remove(_SCRATCH)
        link.put(f"{_SCRATCH}/waits_bench.mpy", compiled)
        script = _WAITS.format(folder=_SCRATCH, pack=name, buttons=4 if "buttons" in config else 0)
    try:
        with SerialLine(port) as line:
            repl.reach_prompt(line)
            repl.restart(line)
            began = time.monotonic()
            GameConsole(line)
            start_ms = 1000 * (time.monotonic() - began)
        with BoardLink.open(port) as link:
            output = link.run(script, timeout=_TIMEOUT)
    finally:
        with BoardLink.open(port) as link:
            link.remove(_SCRATCH)
    costs = parse_costs(output)
    figures = [Figure("start_ms", "ms from a soft reset", start_ms, group=ACTIONS["start"])]
    for action in filter(costs.__contains__, ACTIONS):
        figures += summary(action, "ms", "ms", [readings[0] / 1000 for readings in costs[action]])
    return f"True times in {name}, {link.runtime.title}, {link.runtime.machine}", figures


def board_figures(port: str, name: str | None) -> tuple[str, list[Figure]]:
    """What was measured on, and the figures for a pack that is on the board."""
    with BoardLink.open(port) as link:
        name = _installed_pack(link, name)
        names = names_on(link)
        source = names.translate((ONBOARD / "lookup_bench.py").read_text("utf-8"))
        link.run(source, timeout=_TIMEOUT)
        script = names.translate(_SCRIPT.format(path=pack_path(name)))
        result = json.loads(link.run(script, timeout=_TIMEOUT))
    speed = f" at {result['megahertz']} MHz" if result["megahertz"] else ""
    return (
        f"wordchip {result['version']}, pack {name}, {link.runtime.title}, "
        f"{link.runtime.machine}{speed}",
        [
            Figure("words", f"words of {result['length']} letters", result["words"]),
            Figure("free_bytes", "bytes of free heap before", result["free"]),
            *time_figures(result),
        ],
    )


def _installed_pack(link: BoardLink, name: str | None) -> str:
    installed = board_packs.installed(link)
    if not installed:
        raise ToolError("The game is not on this board. Install it with `wordchip flash`.")
    if name is None:
        default = link.call("read_object", CONFIG).get("pack")
        name = str(default) if default in installed else min(installed)
    name = pack_name(Path(name)) if name.endswith(SUFFIX) else name
    if name not in installed:
        raise ToolError(
            f"The board has no pack '{name}', only: {', '.join(installed)}. "
            "Add it with `wordchip packs add`."
        )
    return name
