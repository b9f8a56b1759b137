"""Stores, tries and removes the network on a board."""

from wordchip.start import WIFI_FOLDER
from wordchip_tools.device.code.installed import names_on
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.command_host import finish, stopped
from wordchip_tools.device.link.errors import ScriptError
from wordchip_tools.device.wifi.network import Network
from wordchip_tools.errors import ToolError
from wordchip_tools.installer.transfer import deliver
from wordchip_tools.onboard.update_agent import STAGING
from wordchip_tools.resources import ONBOARD

NETWORK_FILE = f"{WIFI_FOLDER}/network.json"


def store(port: str, dialogue: Dialogue, network: Network) -> str:
    """Have the board try it too. Returns what the board said went wrong, or nothing."""
    with stopped(port, dialogue) as host:
        link = host.link
        try:
            link.run(names_on(link).translate((ONBOARD / "wifi_trial.py").read_text("utf-8")))
        except ScriptError as error:
            raise ToolError(
                "This board has no game, or one that is too old for Wi-Fi. "
                "Run `wordchip flash` first."
            ) from error
        file = host.contents.file(NETWORK_FILE, network.file())
        finish(deliver(host, [file], first=[(WIFI_FOLDER, None)]))
        with dialogue.progress("Fetching the date"):
            said = link.run("try_network()")
    return said.partition("trouble: ")[2].partition("\n")[0]


def remove(port: str) -> bool:
    """False if there was none. A copy that a cut transfer had left goes too."""
    with stopped(port, Dialogue()) as host:
        was_there = WIFI_FOLDER in host.link.entries()
        host.link.remove(WIFI_FOLDER, STAGING)
    return was_there
