"""The licences that travel with a site."""

from collections.abc import Mapping
from pathlib import Path

from wordchip_tools.packing.checking import credits_in, opened
from wordchip_tools.resources import ROOT
from wordchip_tools.site.runtime import MICROPYTHON

CREDITS = "credits.txt"


def credits_of(packs: Mapping[str, Path]) -> bytes:
    licence = (ROOT / "LICENSE").read_text("utf-8")
    # MicroPython's npm package names the same licence, but has no file of it.
    terms = licence[licence.index("Permission") :]
    sections = {
        "wordchip": licence,
        f"MicroPython {MICROPYTHON.version}": (
            f"MIT License\n\nCopyright (c) Damien P. George and contributors\n\n{terms}"
        ),
    }
    for name, path in packs.items():
        with opened(path) as pack:
            said = "\n\n".join(filter(None, credits_in(pack).values()))
            sections[f"The pack {name}: {pack.title}"] = said or "Its maker named no licence."
    text = "\n\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{body.strip()}" for title, body in sections.items()
    )
    return f"{text}\n".encode("utf-8-sig", "replace")  # the mark tells a browser what no host does
