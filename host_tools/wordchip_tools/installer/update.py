"""Bringing a stopped board's files into line with a bundle, without losing any of its owner's."""

from wordchip_tools.errors import ToolError
from wordchip_tools.installer.clearance import Clearance
from wordchip_tools.installer.config import CONFIG, config_text, read_config
from wordchip_tools.installer.errors import NoRoomError
from wordchip_tools.installer.layout import list_files, pack_name_of, pack_sizes
from wordchip_tools.installer.pack_plan import PackPlan
from wordchip_tools.installer.packs import report_replaced
from wordchip_tools.installer.transfer import deliver, differing

if False:
    from wordchip_tools.installer.host import Bundle, Config, Host, Pack, Release, Request


async def update(host: "Host", release: "Release", request: "Request", bundle: "Bundle") -> None:
    with host.step("Comparing files"):
        listing = await list_files(host)
        packs = PackPlan(host, request, listing)
        await packs.make(release)
        names = list(pack_sizes(listing)) + [pack_name_of(f["path"]) for f in packs.with_the_code]
        installed = await read_config(host)
        config = _with_defaults(bundle["config"], request, installed, names)
        changed = await differing(host, bundle["files"], listing)
        if config != installed:
            changed.append(await host.new_file(CONFIG, config_text(config)))
        clearance = Clearance(host, listing, release["source_digests"])
        await clearance.plan([f["path"] for f in bundle["files"]], [f["path"] for f in changed])

    await deliver(host, changed + packs.with_the_code, clearance.moves)
    for note in clearance.notes:
        host.say(note)
    report_replaced(host, packs.with_the_code, listing)
    for pack in packs.renewals:
        await _renew(host, pack)
    if not (changed or packs.with_the_code or packs.renewals):
        host.say("No file needed sending.")


def pack_to_play(request: "Request", present: object) -> "str | None":
    """The pack that should take the place of the `present` one, if any should."""
    is_due = request["packs_chosen"] and present not in request["packs_to_go_on_with"]
    return request["packs"][0]["name"] if is_due and request["packs"] else None


def _with_defaults(
    config: "Config", request: "Request", installed: "Config", pack_names: "list[str]"
) -> "Config":
    """A board keeps its default pack and language where no other was asked for."""
    present = installed.get("pack")
    candidates = [pack_to_play(request, present), present]
    candidates += [pack["name"] for pack in request["packs"]] + sorted(pack_names)
    usable = [name for name in candidates if name in pack_names]
    if not usable:
        raise ToolError("The board has no pack, so choose at least one.")
    config = config | {"pack": usable[0]}
    language = request["language"] or installed.get("language")
    return config | {"language": language} if language else config


async def _renew(host: "Host", pack: "Pack") -> None:
    """One at a time, to need the least room. An old pack still plays, so one may be left."""
    name = pack["name"]
    try:
        await deliver(host, [pack["file"]])
    except NoRoomError:
        advice = host.advice["make room"]
        host.say(f"There is no room to update the pack {name}, so the earlier one stays. {advice}")
    else:
        host.say(f"Updated the pack {name}.")
