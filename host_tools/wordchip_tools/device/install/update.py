"""Bringing a board's files into line with a bundle, without losing any that are not ours."""

import json
from collections.abc import Mapping
from typing import Any

from wordchip.start import CONFIG
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install import board_packs, released_packs
from wordchip_tools.device.install.bundle import PACK_FOLDER
from wordchip_tools.device.install.transfer import NoRoomError, deliver, differing
from wordchip_tools.device.link.board_link import BoardLink

_PACKAGE = "wordchip"
_LARGEST_CONFIG = 16384


def installed_config(link: BoardLink) -> dict[str, Any]:
    """The board's wordchip.json; empty if it has none that can be read."""
    size = link.entries().get(CONFIG) or 0
    try:
        config = json.loads(link.read(CONFIG, min(size, _LARGEST_CONFIG)))
    except ValueError:
        return {}
    return config if isinstance(config, dict) else {}


def update(
    link: BoardLink,
    dialogue: Dialogue,
    bundle: Mapping[str, bytes],
    installed: Mapping[str, Any],
    *,
    packs_chosen: bool,
) -> None:
    """Make the board's files match `bundle`. `installed` is the board's wordchip.json.

    If `packs_chosen`, the user named the bundle's packs, and they replace the board's. Otherwise
    they are only a default, and what the owner has done with those packs comes first.
    """
    with dialogue.progress("Comparing files"):
        there = link.entries() | link.tree(_PACKAGE) | link.entries(PACK_FOLDER)
        bundle = _with_defaults(bundle, installed, there, keep_pack=not packs_chosen)
        changed = differing(link, bundle, there)
        if json.loads(bundle[CONFIG]) == installed:  # the install page spells some values otherwise
            changed.pop(CONFIG, None)
        settled = bundle.keys() if packs_chosen else bundle.keys() - changed.keys()
        newer_packs = released_packs.newer_copies(link, there, skip=settled)
        changed = {path: data for path, data in changed.items() if path not in newer_packs}
        if not packs_chosen:
            changed = _less_owners_packs(link, dialogue, changed, there)
        clearance = link.clearance(bundle, changed)

    deliver(link, dialogue, changed, clearance)
    for step in clearance:
        if step.new_path:
            dialogue.say(f"The board's own {step.path} is kept as {step.new_path}.")
    board_packs.report_replaced(dialogue, changed, there)
    _renew_packs(link, dialogue, newer_packs)
    if not changed and not newer_packs:
        dialogue.say("No file needed sending.")


def _renew_packs(link: BoardLink, dialogue: Dialogue, files: Mapping[str, bytes]) -> None:
    """One at a time, to need the least room. An old pack still plays, so one may be left."""
    for path, data in files.items():
        name = board_packs.name_of(path)
        try:
            deliver(link, dialogue, {path: data})
        except NoRoomError:
            dialogue.say(
                f"There is no room to update the pack {name}, so the earlier one stays. "
                "`wordchip packs remove NAME` makes room."
            )
        else:
            dialogue.say(f"Updated the pack {name}.")


def _less_owners_packs(
    link: BoardLink,
    dialogue: Dialogue,
    changed: Mapping[str, bytes],
    there: Mapping[str, int | None],
) -> dict[str, bytes]:
    """A pack that the owner removed stays away, and one that they replaced stays theirs."""
    is_set_up = link.has_our_main() and any(board_packs.name_of(path) for path in there)
    wanted = dict(changed)
    for path in changed:
        name, size = board_packs.name_of(path), there.get(path)
        if name and size and board_packs.is_sound(link, path, size):
            del wanted[path]
            dialogue.say(
                f"The board's pack {name} differs from the one shipped, and is kept. "
                f"`wordchip packs add {name}` replaces it."
            )
        elif name and is_set_up and path not in there:
            del wanted[path]
    return wanted


def _with_defaults(
    bundle: Mapping[str, bytes],
    installed: Mapping[str, Any],
    there: Mapping[str, int | None],
    keep_pack: bool,
) -> dict[str, bytes]:
    """The bundle, but with the board's default pack and language where none was asked for."""
    config = json.loads(bundle[CONFIG])
    packs = [board_packs.name_of(path) for path, size in there.items() if size is not None]
    default = installed.get("pack")
    if keep_pack and isinstance(default, str) and default in packs:
        config["pack"] = default
    if "language" in installed:
        config.setdefault("language", installed["language"])
    return {**bundle, CONFIG: json.dumps(config, indent=1).encode()}
