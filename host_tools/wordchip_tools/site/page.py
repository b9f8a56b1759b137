"""The game's index.html. web/game/types.d.ts describes the data that is written into it.

Each file is asked for as PATH?v=DIGEST. So no cache can mix two versions of a site, and a file
that has not changed is not downloaded again.
"""

import base64
import hashlib
import json
from collections.abc import Mapping
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from babel import Locale

from wordchip.games.table import GAME_NAMES, rules_of
from wordchip.pack.meanings import MEANINGS_SUFFIX
from wordchip.rules.message import Message
from wordchip_tools.device.install.bundle import PACK_FOLDER, pack_path
from wordchip_tools.messages.languages import page_catalogue, shipped_languages
from wordchip_tools.packing.checking import opened
from wordchip_tools.packing.keyboard import keyboard_rows
from wordchip_tools.resources import WEB
from wordchip_tools.site.credits import CREDITS
from wordchip_tools.site.home_screen import ICON, LARGE_ICON, MANIFEST
from wordchip_tools.site.python_code import OTHER_GAMES, PYTHON, language_path

PAGE = "index.html"

_STYLES = ("common/base", "game/page", "game/keyboard", "game/grid", "game/sheet", "game/record")
_FETCHED_IF_WANTED = (f"{PACK_FOLDER}/", "game/languages/", OTHER_GAMES, LARGE_ICON, CREDITS)


def page_for(
    files: Mapping[str, bytes], packs: Mapping[str, Path], title: str, has_installer: bool
) -> bytes:
    urls = {path: f"{quote(path)}?v={_digest(data)}" for path, data in files.items()}

    def listed(path: str) -> dict[str, str] | None:
        return {"url": urls[path], "integrity": _integrity(files[path])} if path in files else None

    def pack_entry(name: str) -> dict[str, object]:
        path = pack_path(name)
        parts = {"file": listed(path), "meanings": listed(path + MEANINGS_SUFFIX)}
        return _about(name, packs[name]) | parts

    site = {
        "version": _digest(json.dumps([urls, list(packs), has_installer]).encode()),
        "packs": [pack_entry(name) for name in packs],
        "languages": {
            code: {"name": _own_name(code), "file": listed(language_path(code))}
            for code in shipped_languages()
        },
        "python": listed(PYTHON),
        "otherGames": listed(OTHER_GAMES),
        "wasm": urls["vendor/micropython.wasm"],
        "credits": urls[CREDITS],
        "files": [listed(path) for path in files if not path.startswith(_FETCHED_IF_WANTED)],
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
            "isList": pack.in_order,
            "games": {
                length: [game for game in GAME_NAMES if rules_of(game).suits(pack, length)]
                for length in pack.lengths
            },
            "letters": pack.alphabet.letters,
            "keyboard": keyboard_rows(pack),
        }


def _own_name(code: str) -> str:
    return (Locale.parse(code).get_display_name() or code).capitalize()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _as_script(data: object) -> str:
    """JSON in which no title can end its element."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
