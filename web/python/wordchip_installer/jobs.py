"""What the page's controls do to a board. Each job leaves the game running.

A job returns what has changed of the `Status` in web/install/session.js, and a `message`.
"""

from wordchip_tools.errors import ToolError
from wordchip_tools.installer import console, packs
from wordchip_tools.installer.doctor import report as doctor
from wordchip_tools.installer.install import Installation, stop
from wordchip_tools.installer.layout import has_our_main, pack_name_of

if False:
    from typing import Any

    from wordchip_installer.page_host import PageHost
    from wordchip_tools.installer.host import File, Request

    Result = dict[str, Any]


async def install(host: "PageHost", request: "Request") -> "Result":
    installation = Installation(host, host.manifest["release"], request)
    await installation.run()
    board = installation.board
    (title,) = [each["title"] for each in host.manifest["boards"] if each["name"] == board["name"]]
    where = "on the board, or " if "panel" in board["hardware"] else ""
    message = f"Done: set up as {board['name']} ({title}). Play {where}in the console on this page."
    return await look(host) | {"inventory": installation.inventory, "message": message}


async def connect(host: "PageHost") -> "Result":
    result = await rejoin(host)
    await console.setting(host, "date", await host.now())
    return result | await look(host) | {"message": "Connected, and the clock is set."}


async def rejoin(host: "PageHost") -> "Result":
    await _stop_game(host)
    return await _resume_game(host)


async def add_pack(host: "PageHost", file: "File") -> "Result":
    await _stop_game(host)
    await packs.add_packs(host, [file], is_typed=False)
    message = (
        f"{pack_name_of(file['path'])} is on the board. To switch to it, press Play beside it."
    )
    return await _resume_game(host) | {"message": message}


async def remove_pack(host: "PageHost", name: str) -> "Result":
    await _stop_game(host)
    await packs.remove_packs(host, [name], is_typed=False)
    message = f"Removed {name}. Its rounds and statistics stay in the save."
    return await _resume_game(host) | {"message": message}


async def choose_pack(host: "PageHost", name: str) -> "Result":
    message = await console.choose_pack(host, name)
    return await look(host) | {"message": message}


async def set_clock(host: "PageHost", moment: str) -> "Result":
    """With no `moment`, to this computer's time."""
    date = await console.setting(host, "date", moment or await host.now())
    return await look(host) | {"message": f"The board's clock says {date}."}


async def report(host: "PageHost") -> "Result":
    """Its message is the doctor's report, whether or not the game runs afterwards."""
    result: Result = {"message": "\n".join(await doctor.report(host))}
    try:
        await _stop_game(host)
        result |= await _resume_game(host, sets_date=False)  # the save would note it
    except ToolError:
        pass  # the report has said why
    return result


async def look(host: "PageHost") -> "Result":
    chosen = await console.setting(host, "pack")
    date = await console.setting(host, "date")
    return {
        "chosenPack": chosen,
        "packInPlay": await console.pack_in_play(host) or chosen,
        "date": "" if date == console.UNKNOWN_DATE else date,
    }


async def _stop_game(host: "PageHost") -> None:
    with host.step("Looking for MicroPython"):
        runtime = await stop(host)
    if runtime.shortcoming or not await has_our_main(host, await host.call("entries", "")):
        raise ToolError("The game is not on this board. " + host.advice["install"])


async def _resume_game(host: "PageHost", sets_date: bool = True) -> "Result":
    inventory = await packs.take_inventory(host)
    with host.step("Starting the game"):
        greeting = console.Greeting(await host.restart())
        if not greeting.is_at_game:
            raise ToolError(greeting.why_no_game(host.advice["install"]))
    if sets_date and await console.setting(host, "date") == console.UNKNOWN_DATE:
        await console.setting(host, "date", await host.now())  # it was reset to wake it
    return await look(host) | {"inventory": inventory}
