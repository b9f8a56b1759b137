"""A board's wordchip.json."""

import json

if False:
    from wordchip_tools.installer.host import Config, Host

CONFIG = "wordchip.json"


async def read_config(host: "Host") -> "Config":
    """Just as the game reads it, which forgives some slips. Empty if it cannot be read."""
    config: Config = await host.call("read_object", CONFIG)
    return config


def hardware_in(config: "Config") -> "Config":
    return {name: table for name, table in config.items() if isinstance(table, dict)}


def config_text(value: object, indent: str = "") -> str:
    """JSON with a line for each key, in their order of sorting.

    MicroPython's `json` neither indents nor keeps the order, and both hosts must write alike.
    """
    if isinstance(value, dict) and value:
        inner = indent + " "
        lines = [
            inner + _quoted(key) + ": " + config_text(value[key], inner) for key in sorted(value)
        ]
        return "{\n" + ",\n".join(lines) + "\n" + indent + "}"
    return _quoted(value) if isinstance(value, str) else json.dumps(value)


def _quoted(text: str) -> str:
    """Only ASCII is escaped, since MicroPython misreads an escaped emoji."""
    return '"' + "".join(json.dumps(char)[1:-1] if char < "\x7f" else char for char in text) + '"'
