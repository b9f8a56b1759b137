"""The examination, in order. It changes no file, and needs neither a screen nor a working game."""

import json
import re

from wordchip import __version__
from wordchip.parts import PARTS
from wordchip_tools.errors import ToolError
from wordchip_tools.installer import console
from wordchip_tools.installer.config import read_config
from wordchip_tools.installer.doctor import scripts
from wordchip_tools.installer.doctor.controls import try_controls
from wordchip_tools.installer.doctor.files import NAMES, examine_files
from wordchip_tools.installer.doctor.findings import Findings
from wordchip_tools.installer.doctor.panel_id import examine_panel_id
from wordchip_tools.installer.doctor.screen import Screen
from wordchip_tools.installer.doctor.scripts import BoardError, call, evaluate
from wordchip_tools.installer.layout import list_files
from wordchip_tools.installer.obstacles import missing_pins
from wordchip_tools.wording import kilobytes

if False:
    from wordchip_tools.installer.host import Config, Host
    from wordchip_tools.installer.runtime import Runtime

_SCRATCH = "wordchip.doctor"  # a save for the timed round
_SOURCE = "wordchip/parts.py"  # of a game that was installed with its names as they are written
_MOST_FRAMES = 8


async def report(host: "Host") -> "list[str]":
    """The report's lines. It leaves the board stopped, and asks only what `host.ask` can refuse."""
    findings = Findings("wordchip doctor " + __version__)
    with host.step("Looking for MicroPython"):
        runtime = await host.stop()
    findings.section("Board")
    if runtime is None:
        findings.note("MicroPython", "DOES NOT ANSWER")
        findings.advise("Press the board's reset button, and try again. " + host.advice["install"])
    else:
        try:
            await _Examination(host, findings, runtime).run()
        except ToolError as error:  # what was found so far may say why
            findings.advise(f"The examination ended early. {error}")
    return findings.lines()


class _Examination:
    def __init__(self, host: "Host", findings: "Findings", runtime: "Runtime") -> None:
        self._host = host
        self._findings = findings
        self._runtime = runtime

    async def run(self) -> None:
        host, findings, runtime = self._host, self._findings, self._runtime
        findings.note("Chip", f"{runtime.chip} ({runtime.machine})")
        if runtime.shortcoming:
            findings.note("MicroPython", runtime.title)
            findings.advise(runtime.shortcoming + " " + host.advice["repair"])
            return
        await host.run(str(await host.script(scripts.AGENT, "")))
        await self._examine_chip()
        config = await read_config(host)
        # Only the tables of parts, since an owner may keep anything in that file.
        hardware = {p.table: config[p.table] for p in PARTS if type(config.get(p.table)) is dict}
        await self._examine_set_up(config, hardware)
        with host.step("Checking the files"):
            listing = await list_files(host)
            await examine_files(host, findings, listing, config)
            names = await host.call("digest", NAMES) if listing.get(NAMES) else ""
            waits = parts = None  # for an earlier release
            if names or _SOURCE in listing:
                waits = await host.script(scripts.WAITS, names)
                parts = await host.script(scripts.PARTS, names)
        pack = await self._start_game()
        if pack:
            await self._time_game(waits, pack)
        if "panel" in hardware:
            await examine_parts(host, findings, parts, hardware)

    async def _examine_chip(self) -> None:
        note = self._findings.note
        facts = await call(self._host, "chip_facts")
        if "hertz" in facts:
            note("Speed", f"{facts['hertz'] // 1_000_000} MHz")
        note("MicroPython", f"{self._runtime.title} ({facts['build']})")
        size = f"{facts['flash'] >> 20} MB; " if "flash" in facts else ""
        room = f"{kilobytes(facts['files'])} for files, of which {kilobytes(facts['free'])} free"
        note("Flash", size + room)
        note("Free heap, with no game", kilobytes(facts["heap"]))

    async def _examine_set_up(self, config: "Config", hardware: "Config") -> None:
        findings, name = self._findings, str(config.get("board", "nothing"))
        findings.note("Set up as", name + ("" if "panel" in hardware else ", with no screen"))
        if config and "panel" not in hardware:
            findings.advise("If this board has a screen: " + self._host.advice["choose board"])
        for table, values in sorted(hardware.items()):
            given = [key for key in sorted(values) if values[key] is not None]
            findings.note(f"[{table}]", " ".join(f"{k}={json.dumps(values[k])}" for k in given))
        chip = self._runtime.chip or ""
        for pin in await missing_pins(
            self._host, {"name": name, "chip": chip, "hardware": hardware}
        ):
            findings.note(f"GPIO {pin}", "WITHHELD by this MicroPython, which is built for PSRAM")
            findings.advise(self._host.advice["repair"])

    async def _start_game(self) -> "str | None":
        """Returns the pack in play, if it starts."""
        host, findings, pack = self._host, self._findings, None
        findings.section("Game")
        with host.step("Starting the game"):
            greeting = console.Greeting(await host.restart())
            if greeting.is_at_game:
                findings.note("Start", f"wordchip {greeting.version} starts")
                for notice in greeting.notices:
                    findings.note("It says", notice)
                findings.note("Date", await console.setting(host, "date"))
                pack = await console.pack_in_play(host) or await console.setting(host, "pack")
            else:
                self._note_no_start(greeting)
            await self._stop()
        return pack

    def _note_no_start(self, greeting: "console.Greeting") -> None:
        """Reports only a traceback's frames and type. Other people's code may print a password."""
        findings = self._findings
        ending = "ends at the REPL" if greeting.is_at_repl else "never shows a prompt"
        findings.note("Start", "FAILS: the board " + ending)
        frames = [line.strip() for line in greeting.lines if line.startswith('  File "')]
        for frame in frames[-_MOST_FRAMES:]:
            findings.note("In", frame)
        error = greeting.last_words if frames else ""
        if re.match(r"\w*(Error|Exception)(:|$)", error):
            is_ours = frames[-1].startswith('File "wordchip') or error.startswith("MemoryError")
            findings.note("Error", error if is_ours else error.partition(":")[0])
        findings.advise(self._host.advice["repair"])

    async def _time_game(self, script: "str | None", pack: str) -> None:
        host, findings = self._host, self._findings
        findings.section("Waits in " + pack + ", on a new save")
        if script is None:
            _note_unknown_build(host, findings)
            return
        with host.step("Timing a round"):
            await host.run(script)
            try:
                timed = await evaluate(host, f"Timing({_SCRATCH!r}).time_all({pack!r})")
            except BoardError as error:
                findings.note("The round", f"FAILS with {error}")
                findings.advise(host.advice["repair"])
                return
            finally:
                await self._stop()
                await host.call("remove", _SCRATCH)
        waits: dict[str, list[str]] = {}
        for name, wait in timed["waits"]:
            waits.setdefault(name, []).append("OUT OF MEMORY" if wait is None else f"{wait} ms")
            if wait is None:
                findings.advise("The game ran short of memory. Please send us this report.")
        for name, _ in timed["waits"]:
            if name in waits:
                findings.note(name, ", ".join(waits.pop(name)))
        findings.note("Free heap, in play", kilobytes(timed["heap"]))

    async def _stop(self) -> None:
        """With a soft reset, which frees the heap and the pins."""
        if await self._host.stop() is None:
            raise ToolError("The board stopped answering.")


async def examine_parts(
    host: "Host", findings: "Findings", script: "str | None", hardware: "Config"
) -> None:
    findings.section("Screen and controls")
    await host.run(str(await host.script(scripts.AGENT, "")))
    controller = await examine_panel_id(host, findings, hardware)
    if script is None:
        _note_unknown_build(host, findings)
        return
    await host.run(script)
    try:
        await evaluate(host, "globals().update(parts=Parts())")
        millivolts = await call(host, "parts.start_parts", hardware)
        findings.note("Drivers", "start")
        if "battery" in hardware:
            unread = "no reading, which is usual on USB power"
            findings.note("Battery", f"{millivolts} mV" if millivolts else unread)
        if await host.ask("Try the screen and the controls? Have the board at hand.", "Yes", "No"):
            screen = Screen(host, findings, hardware, controller)
            await screen.examine()
            await try_controls(host, findings, screen)
        else:
            findings.note("Test card and controls", "not tried")
        await call(host, "parts.stop_parts")
    except BoardError as error:
        findings.note("Drivers", f"FAIL with {error}")
        findings.advise("The game cannot use the screen. " + host.advice["choose board"])


def _note_unknown_build(host: "Host", findings: "Findings") -> None:
    findings.note("Not tried", "this build of the game is unknown here")
    findings.advise("To have the rest examined: " + host.advice["repair"])
