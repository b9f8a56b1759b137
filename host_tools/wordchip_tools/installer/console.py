"""Reading the game's serial console, by what docs/compatibility.md promises of it."""

import json
import re

from wordchip_tools.errors import ToolError

if False:
    from wordchip_tools.installer.host import Host

UNKNOWN_DATE = "unknown"

_BANNER = "wordchip "
_REPL_PROMPT = ">>> "
_REPL_BANNER_LINES = 3  # with its prompt
_STATE = "state: "


class Greeting:
    """What a board printed after a restart, up to a prompt or a timeout."""

    def __init__(self, lines: "list[str]") -> None:
        self.lines = lines
        self.is_at_game = bool(re.match(r"(\d+/\d+|new)> ", lines[-1]))
        self.is_at_repl = lines[-1] == _REPL_PROMPT
        banners = [at for at, line in enumerate(lines) if re.match(_BANNER + r"\d", line)]
        self._banner_at = banners[-1] if banners else 0
        self.version = lines[self._banner_at].split()[1] if banners else None

    @property
    def notices(self) -> "list[str]":
        """What the game had to say between its two lines of greeting and the round."""
        rest = self.lines[self._banner_at + 2 :]
        return rest[: rest.index("")] if "" in rest else []

    @property
    def last_words(self) -> str:
        """Of a board that is at the REPL: its exception, or else the last thing that it said."""
        said = [line for line in self.lines[:-_REPL_BANNER_LINES] if line]
        errors = [line for line in said if re.match(r"\w*(Error|Exception)(:|$)", line)]
        return (errors or said or [""])[-1]

    def has_traceback_in(self, file: str) -> bool:
        return self.is_at_repl and any(f'File "{file}"' in line for line in self.lines)

    def why_no_game(self, install_advice: str) -> str:
        if not self.is_at_repl:
            cause = ": the board's boot.py or main.py is running something else"
        elif self.last_words:
            cause = f"; the board said '{self.last_words}'"
        else:
            return "The game is not on this board. " + install_advice
        return f"The game did not start{cause}. Installing it again finds the cause."


def value_in(reply: "list[str]", name: str) -> str:
    """The value of a setting, from the reply to `/set NAME`."""
    for line in reply:
        if line.startswith(name + ": "):
            return line[len(name) + 2 :].partition("  ")[0]
    raise ToolError(f"The game refused to set its {name}: " + " ".join(reply))


async def setting(host: "Host", name: str, value: str = "") -> str:
    """Change a setting, or with no `value` just ask. Returns what it is now."""
    return value_in(await host.enter(f"/set {name} {value}".rstrip()), name)


async def pack_in_play(host: "Host") -> "str | None":
    """That of the open round, which a newly chosen pack may have to wait for."""
    for line in await host.enter("/state"):
        if line.startswith(_STATE):
            return str(json.loads(line[len(_STATE) :])["pack"])
    return None


async def choose_pack(host: "Host", name: str) -> str:
    """Returns what to tell the player."""
    await setting(host, "pack", name)
    waits = await pack_in_play(host) not in (name, None)
    return f"The pack is {name}." + (" The begun round is finished first." if waits else "")
