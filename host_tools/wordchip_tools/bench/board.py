"""True times, from somebody's board."""

import json
from pathlib import Path

from wordchip.pack.shelf import SUFFIX
from wordchip_tools.bench.figure import Figure
from wordchip_tools.bench.lookup import time_figures
from wordchip_tools.device.install import board_packs
from wordchip_tools.device.install.bundle import pack_name, pack_path
from wordchip_tools.device.install.update import installed_config
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import ONBOARD

_PATIENCE = 600  # seconds; one word-by-word scan of a large pack can take several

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


def board_figures(port: str, name: str | None) -> tuple[str, list[Figure]]:
    """What was measured on, and the figures for a pack that is on the board."""
    with BoardLink.open(port) as link:
        installed = board_packs.installed(link)
        if not installed:
            raise ToolError("The game is not on this board. Install it with `wordchip flash`.")
        if name is None:
            default = installed_config(link).get("pack")
            name = str(default) if default in installed else min(installed)
        name = pack_name(Path(name)) if name.endswith(SUFFIX) else name
        if name not in installed:
            raise ToolError(
                f"The board has no pack '{name}', only: {', '.join(installed)}. "
                "Add it with `wordchip packs add`."
            )
        link.run((ONBOARD / "lookup_bench.py").read_text("utf-8"), timeout=_PATIENCE)
        script = _SCRIPT.format(path=pack_path(name))
        result = json.loads(link.run(script, timeout=_PATIENCE))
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
