"""The game's index.html. web/game/types.d.ts describes the data that is written into it.

Each file is asked for as PATH?v=DIGEST. So no cache can mix two versions of a site, and a file
that has not changed is not downloaded again.
"""

import hashlib
import json
from collections.abc import Mapping
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from babel import Locale

from wordchip.rules.message import Message
from wordchip_tools.device.install.bundle import PACK_FOLDER, pack_path
from wordchip_tools.messages.languages import page_catalogue, shipped_languages
from wordchip_tools.packing.checking import opened
from wordchip_tools.packing.keyboard import keyboard_rows
from wordchip_tools.resources import WEB
from wordchip_tools.site.credits import CREDITS
from wordchip_tools.site.home_screen import ICON, LARGE_ICON, MANIFEST
from wordchip_tools.site.npm import integrity_of
from wordchip_tools.site.python_code import PYTHON

PAGE = "index.html"

_STYLES = ("common/base", "game/page", "game/keyboard", "game/grid", "game/sheet")
_NOT_NEEDED_OFFLINE = (f"{PACK_FOLDER}/", LARGE_ICON, CREDITS)


def page_for(
    files: Mapping[str, bytes], packs: Mapping[str, Path], title: str, has_installer: bool
) -> bytes:
    urls = {path: f"{quote(path)}?v={_digest(data)}" for path, data in files.items()}

    def listed(path: str) -> dict[str, object]:
        return {"url": urls[path], "integrity": integrity_of(files[path])}

    site = {
        "version": _digest(json.dumps([urls, list(packs), has_installer]).encode()),
        "packs": [listed(pack_path(name)) | _about(name, path) for name, path in packs.items()],
        "languages": {code: _own_name(code) for code in shipped_languages()},
        "python": listed(PYTHON),
        "wasm": urls["vendor/micropython.wasm"],
        "credits": urls[CREDITS],
        "files": [listed(path) for path in files if not path.startswith(_NOT_NEEDED_OFFLINE)],
        "hasInstaller": has_installer,
    }
    modules = {f"./{path}": f"./{url}" for path, url in urls.items() if path.endswith(".js")}
    parts = [
        f'<link rel="icon" href="{urls[ICON]}">',
        f'<link rel="apple-touch-icon" href="{urls[ICON]}">',
        f'<link rel="manifest" href="{urls[MANIFEST]}">',
        *(f'<link rel="stylesheet" href="{urls[f"{name}.css"]}">' for name in _STYLES),
        f'<script type="application/json" id="site">{_as_script(site)}</script>',
        f'<script type="importmap">{_as_script({"imports": modules})}</script>',
        *(f'<link rel="modulepreload" href="{url}">' for url in modules.values()),
        f'<script type="module" src="{urls["game/main.js"]}"></script>',
    ]
    with opened(next(iter(packs.values()))) as default:
        catalogue = page_catalogue(default.language)
        aim = catalogue.say(Message("web.aim", count=default.tries))
    texts = {"title": title, "description": aim, "no_start": catalogue.say("web.no-start")}
    template = Template((WEB / "game" / PAGE).read_text("utf-8"))
    return template.substitute(
        {name: escape(text) for name, text in texts.items()},
        icon=urls[ICON],
        parts="\n    ".join(parts),
    ).encode()


def _about(name: str, path: Path) -> dict[str, object]:
    """What the page needs before it has the pack, and what is settled on the host."""
    with opened(path) as pack:
        return {
            "name": name,
            "title": pack.title,
            "language": pack.language,
            "rightToLeft": pack.right_to_left,
            "lengths": pack.lengths,
            "letters": pack.alphabet.letters,
            "keyboard": keyboard_rows(pack),
        }


def _own_name(code: str) -> str:
    return (Locale.parse(code).get_display_name() or code).capitalize()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def _as_script(data: object) -> str:
    """JSON in which no title can end its element."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
