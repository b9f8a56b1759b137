"""From whatever is on a board to our game at its prompt."""

from wordchip_tools.errors import ToolError
from wordchip_tools.installer import console, obstacles
from wordchip_tools.installer.board_choice import has_other_wiring, own_board, requested_board
from wordchip_tools.installer.clearance import spare_name
from wordchip_tools.installer.config import read_config
from wordchip_tools.installer.console import Greeting
from wordchip_tools.installer.errors import NOTHING_CHANGED, HandOverError
from wordchip_tools.installer.layout import MAIN
from wordchip_tools.installer.obstacles import BOOT
from wordchip_tools.installer.packs import take_inventory
from wordchip_tools.installer.provision import write_micropython
from wordchip_tools.installer.update import pack_to_play, update

if False:
    from wordchip_tools.installer.host import (
        Board,
        Bundle,
        Host,
        InstallHost,
        Inventory,
        Listing,
        Release,
        Request,
    )
    from wordchip_tools.installer.runtime import Runtime

_NOT_STARTED = "The game is on the board, but does not start."


async def stop(host: "Host") -> "Runtime":
    """As `Host.stop`, for a board that has to have MicroPython."""
    runtime = await host.stop()
    if runtime is None:
        raise _no_micropython(host)
    return runtime


def _no_micropython(host: "Host") -> ToolError:
    return ToolError("MicroPython does not answer on that port. " + host.advice["no MicroPython"])


class Installation:
    """One install or update. When `run` has returned, `board` and `inventory` tell the result."""

    board: "Board"
    inventory: "Inventory"

    def __init__(self, host: "InstallHost", release: "Release", request: "Request") -> None:
        self._host = host
        self._release = release
        self._request = request
        self.wrote_micropython = False

    async def run(self) -> None:
        host = self._host
        with host.step("Looking for MicroPython"):
            runtime = await host.stop()
        if runtime is None or runtime.shortcoming:
            runtime = await self._provide_micropython(runtime)
        bundle = await self._choose_bundle(runtime)
        objection = await self._objection_to_the_build()
        if objection:
            runtime = await self._replace_micropython(runtime, objection, NOTHING_CHANGED)
            bundle = await self._bundle_for(self.board, runtime)
        if not self.wrote_micropython:
            host.say(f"The board runs {runtime.title}, and keeps it.")
        await self._send(bundle, runtime)
        greeting = await self._start_game()
        await self._apply_settings()
        for notice in greeting.notices:
            host.say(f"The game says: {notice}")

    # MicroPython

    async def _provide_micropython(self, old: "Runtime | None") -> "Runtime":
        if old:
            requested_board(self._host, old.chip, self._release, self._request)
        elif self._request["keep_micropython"]:
            raise _no_micropython(self._host)
        return await self._replace_micropython(
            old, old.shortcoming if old else None, NOTHING_CHANGED
        )

    async def _objection_to_the_build(self) -> "str | None":
        """Why a MicroPython that is recent enough has to go all the same."""
        if self.wrote_micropython:
            return None
        if await obstacles.has_frozen_main(self._host):
            return "The board's firmware has a main.py built in, which runs in place of the game."
        pins = " and ".join(map(str, await obstacles.missing_pins(self._host, self.board)))
        if not pins:
            return None
        objection = (
            f"The board's MicroPython is a build for PSRAM (SPIRAM), and withholds GPIO {pins}. "
            "The screen or its controls will not work with it."
        )
        if not self._request["keep_micropython"]:
            return objection
        self._host.say(objection)  # serial play needs no pin
        return None

    async def _replace_micropython(
        self, old: "Runtime | None", reason: "str | None", refusal: str
    ) -> "Runtime":
        host = self._host
        if self._request["keep_micropython"]:
            raise ToolError(f"{reason} Leave out --app-only to have it reinstalled.")
        if reason:
            host.say(reason)
        try:
            with host.step("Identifying the chip"):
                chip = await host.enter_loader()
            if old is None or old.chip != chip["name"]:
                requested_board(host, chip["name"], self._release, self._request)
            await write_micropython(host, chip, old is None or old.has_filesystem, refusal)
        finally:
            await host.leave_loader()
        self.wrote_micropython = True
        with host.step("Starting MicroPython"):
            return await host.await_first_boot()

    # The files

    async def _choose_bundle(self, runtime: "Runtime") -> "Bundle":
        """An update must not switch a screen off, so a board keeps its set-up by default."""
        host, request = self._host, self._request
        installed = await read_config(host)
        own = None if request["board_chosen"] else own_board(runtime.chip, self._release, installed)
        bundle = await host.bundle(own, self._needs_source(runtime)) if own else None
        if own and bundle:
            self.board = own
            return bundle
        self.board = requested_board(host, runtime.chip, self._release, request)
        bundle = await self._bundle_for(self.board, runtime)
        if not request["is_typed"] and has_other_wiring(installed, self.board):
            old_name, new_name = installed.get("board"), self.board["name"]
            warning = (
                f"The board is set up as {old_name}, with a screen or wiring of its own. This "
                f"sets it up as {new_name} instead. `wordchip flash` updates it as it is."
            )
            await host.confirm(warning, "Change its set-up", NOTHING_CHANGED)
        return bundle

    async def _bundle_for(self, board: "Board", runtime: "Runtime") -> "Bundle":
        bundle = await self._host.bundle(board, self._needs_source(runtime))
        if bundle is None:
            raise HandOverError(
                f"This {runtime.title} cannot load the game's compiled files, so nothing was "
                "changed. The command line can send it the source."
            )
        return bundle

    def _needs_source(self, runtime: "Runtime") -> bool:
        return runtime.mpy_version != self._release["mpy_version"]

    async def _send(self, bundle: "Bundle", runtime: "Runtime") -> None:
        if self._needs_source(runtime):
            self._host.say("It cannot load our compiled files, so it gets the source.")
        await update(self._host, self._release, self._request, bundle)
        self.inventory = await take_inventory(self._host)

    # The game

    async def _start_game(self) -> Greeting:
        while True:
            with self._host.step("Starting the game"):
                greeting = Greeting(await self._host.restart())
            if greeting.is_at_game and greeting.version == self._release["version"]:
                return greeting
            with self._host.step("Finding out why it did not start"):
                runtime = await stop(self._host)
            await self._remove_a_cause(greeting, runtime)

    async def _remove_a_cause(self, greeting: Greeting, runtime: "Runtime") -> None:
        """Each cure can be taken only once. With none left, it raises."""
        host = self._host
        root = await host.call("entries", "")
        said = greeting.last_words if greeting.is_at_repl else ""
        symptom = f"The board said '{said}'." if said else "The board runs something else."
        main_ran = greeting.version == self._release["version"] or greeting.has_traceback_in(MAIN)
        reason = f"The game did not start. {symptom} The likely cause is its"
        if greeting.has_traceback_in(BOOT) and BOOT in root:
            host.say(f"The board's {BOOT} fails with '{said}', so the game would never start.")
            await self._rename_boot(root)
        elif main_ran and not said.startswith("MemoryError"):  # the fault is the game's own
            raise ToolError(f"{_NOT_STARTED} {symptom}")
        elif await obstacles.has_boot_code(host, root):
            warning = f"{reason} own {BOOT}. This gives that file another name."
            await host.confirm(warning, "Rename it", _NOT_STARTED)
            await self._rename_boot(root)
        elif not self.wrote_micropython:
            runtime = await self._replace_micropython(runtime, f"{reason} firmware.", _NOT_STARTED)
            await self._send(await self._bundle_for(self.board, runtime), runtime)
        else:
            raise ToolError(f"{_NOT_STARTED} {symptom}")

    async def _rename_boot(self, root: "Listing") -> None:
        new_path = spare_name(BOOT, root)
        await self._host.call("rearrange", [(BOOT, new_path)])
        self._host.say(f"The board's own {BOOT} is kept as {new_path}.")

    async def _apply_settings(self) -> None:
        host, language = self._host, self._request["language"]
        await console.setting(host, "date", await host.now())  # its clock has no battery
        chosen = await console.setting(host, "pack")
        pack = pack_to_play(self._request, chosen)
        if pack or pack_to_play(self._request, await console.pack_in_play(host)):
            host.say(await console.choose_pack(host, pack or chosen))
        if language and await console.setting(host, "language") != language:
            await console.setting(host, "language", language)
