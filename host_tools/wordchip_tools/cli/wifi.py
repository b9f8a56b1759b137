"""`wordchip wifi`."""

import click

from wordchip_tools.cli.options import at_most_one, port_option


# It takes stray words itself, since click would print them, and one may be the password.
@click.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
@port_option
@click.option("--ssid", metavar="NAME", help="The name of a 2.4 GHz network.")
@click.option("--off", is_flag=True, help="Remove the network from the board.")
@click.option(
    "--zone", metavar="ZONE", help="A time zone, such as Europe/Dublin. [default: this computer's]"
)
@click.option(
    "--server",
    default="time.cloudflare.com",  # the NTP Pool forbids its own name as a product's default
    show_default=True,
    metavar="HOST[:PORT]",
    help="The time server.",
)
@click.pass_context
def wifi(
    context: click.Context,
    port: str | None,
    ssid: str | None,
    off: bool,
    zone: str | None,
    server: str,
) -> None:
    """Have a board fetch the date by Wi-Fi.

    The password is asked for, or piped in. Anyone who has the board can read it there.
    """
    if context.args:
        raise click.UsageError(
            "There is a word or an option too many. The password is asked for or piped in, "
            "and is never an argument. A name with spaces needs quotes."
        )
    at_most_one(ssid=ssid, off=off, zone=zone if off else None)
    if ssid is None and not off:
        raise click.UsageError("Give --ssid NAME to store a network, or --off to remove it.")

    from wordchip_tools.device.dialogue import Dialogue
    from wordchip_tools.device.link.ports import find_port
    from wordchip_tools.device.wifi import board_network
    from wordchip_tools.device.wifi.network import Network, check_ssid, parse_server, read_password
    from wordchip_tools.device.wifi.zone import find_zone

    dialogue = Dialogue()
    if ssid is None:
        removed = board_network.remove(find_port(dialogue, port))
        dialogue.say("The network is removed." if removed else "The board had no network.")
        return
    network = Network(
        ssid=check_ssid(ssid),
        server=parse_server(server),
        zone=find_zone(zone),
        password=read_password(),  # last, so that it is not typed in vain
    )
    trouble = board_network.store(find_port(dialogue, port), dialogue, network)
    dialogue.say(f"Stored the network {ssid}, with the time zone {network.zone}.")
    dialogue.say(
        f"The board tried it, and says: {trouble}" if trouble else "The board has the date."
    )
