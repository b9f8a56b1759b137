"""Which board description to install: the one chosen, the one already there, or a plain one."""

from wordchip_tools.errors import ToolError
from wordchip_tools.installer.config import hardware_in

if False:
    from wordchip_tools.installer.host import Board, Config, Host, Release, Request


def own_board(chip: "str | None", release: "Release", installed: "Config") -> "Board | None":
    """What a board is set up as, with any wiring of its own. `installed` is its wordchip.json."""
    name, hardware = str(installed.get("board")), hardware_in(installed)
    same = [b for b in release["boards"] if b["name"] == name and chip in (None, b["chip"])]
    if not hardware:
        return same[0] if same and not same[0]["hardware"] else None
    # Keys that are new since it was set up take our values.
    defaults = same[0]["hardware"] if same else {}
    return {
        "name": name,
        "chip": chip or "esp32",
        "hardware": {table: defaults.get(table, {}) | hardware[table] for table in hardware},
    }


def requested_board(
    host: "Host", chip: "str | None", release: "Release", request: "Request"
) -> "Board":
    """Refuses one that is for another chip. `chip` is None if the board does not say."""
    board = request["board"]
    if board is None:
        return _plain_board(chip or "esp32", release)
    name, needed = board["name"], board["chip"]
    if chip not in (None, needed):
        raise ToolError(
            f"The board {name} is an {needed}, but the one that is connected is an {chip}, "
            "so nothing was changed. " + host.advice["wrong board"]
        )
    return board


def has_other_wiring(installed: "Config", board: "Board") -> bool:
    """Keys that only one of the two has are of another release, and no difference."""
    wanted = board["hardware"]
    return any(
        name not in wanted or any(wanted[name].get(key, table[key]) != table[key] for key in table)
        for name, table in hardware_in(installed).items()
    )


def _plain_board(chip: str, release: "Release") -> "Board":
    plain = [board for board in release["boards"] if not board["hardware"]]
    for board in plain:
        if board["chip"] == chip:
            return board
    chips = ", ".join(board["chip"] for board in plain)
    raise ToolError(
        f"The chip on this board ({chip}) is not one that wordchip knows, so nothing was changed. "
        f"Check the port; the chips are {chips}."
    )
