"""TOML files whose keys and types are checked, so that a slip is never ignored."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args, get_origin

import tomli

from wordchip_tools.errors import ToolError

_MAX_BYTES = 1_000_000
_DESCRIPTIONS: dict[object, str] = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list[str]: "a list of texts",
    list[int]: "a list of whole numbers",
    dict[str, str]: "a table of texts",
}


def parse_toml(text: str, name: str) -> dict[str, Any]:
    try:
        return tomli.loads(text)
    except (ValueError, RecursionError) as error:
        raise ToolError(f"{name} is not valid TOML: {error}. Mend it and try again.") from error


def read_settings(path: Path, types: Mapping[str, object], required: str) -> dict[str, Any]:
    """The file's keys, each of which is in `types` and of the type given there."""
    with path.open("rb") as file:
        data = file.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise ToolError(f"{path} is over 1 MB, too large for settings. Check the path.")
    try:
        settings = parse_toml(data.decode("utf-8-sig"), str(path))
    except UnicodeDecodeError as error:
        raise ToolError(f"{path} is not UTF-8, as TOML must be. Save it as UTF-8.") from error
    for key, value in settings.items():
        if key not in types:
            raise ToolError(f"{path} has the unknown key '{key}'. Use: {', '.join(types)}.")
        if not _is_a(value, types[key]):
            raise ToolError(f"In {path}, make '{key}' {_DESCRIPTIONS[types[key]]}.")
    if required not in settings:
        raise ToolError(f"{path} has no '{required}'. Add it.")
    return settings


def _is_a(value: Any, wanted: object) -> bool:
    container = get_origin(wanted)
    if container is None:
        return type(value) is wanted
    if type(value) is not container:
        return False
    items = value.values() if container is dict else value
    return all(type(item) is get_args(wanted)[-1] for item in items)
