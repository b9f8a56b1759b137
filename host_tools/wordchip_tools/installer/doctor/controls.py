"""Has the owner work each control, and turns what the board notices into corrections."""

from wordchip.hardware.keyboard import LEGENDS
from wordchip_tools.installer.doctor.screen import WHITE
from wordchip_tools.installer.doctor.scripts import call

if False:
    from wordchip_tools.installer.doctor.findings import Findings
    from wordchip_tools.installer.doctor.screen import Screen
    from wordchip_tools.installer.host import Config, Host

HEARS_NOTES = "Did you hear three rising notes?"

_BUTTONS = {
    "left": "left button",
    "right": "right button",
    "back": "third button",
    "button": "knob",
}
_BUTTON_ORDER = ("left", "right", "back", "button")  # as the driver numbers them
_KEY_NAMES = {" ": "Space", "\b": "Delete", "\t": "Tab", "\n": "Enter"}
_CLICKS = 4
_CORNERS = ("top left", "top right", "bottom right", "bottom left")
_INSET = 24  # of each cross from the two nearest edges
_ARM = 11
_MOST_ERROR = 8  # pixels
_LEAST_SPAN = 600  # between the readings at opposite edges
_FULL_SCALE = 4095


async def try_controls(host: "Host", findings: "Findings", screen: "Screen") -> None:
    hardware = screen.hardware
    if "encoder" in hardware:
        await _try_turning(host, findings, hardware["encoder"])
    for table in ("buttons", "encoder"):
        if table in hardware:
            await _try_buttons(host, findings, table, hardware[table])
    if "keyboard" in hardware:
        await _try_keys(host, findings)
    if "touch" in hardware:
        await _try_touch(host, findings, screen)
    if "buzzer" in hardware:
        await _try_buzzer(host, findings, hardware["buzzer"])


async def _try_buttons(host: "Host", findings: "Findings", table: str, wiring: "Config") -> None:
    names = [name for name in _BUTTON_ORDER if name in wiring]
    stuck = await call(host, "parts.held_buttons", len(names))
    found = {}  # the pin that each button turned out to be on
    for number, name in enumerate(names):
        label, pin = "The " + _BUTTONS[name], wiring[name]
        if number in stuck:
            findings.note(label, "READS AS PRESSED when it is not")
            findings.advise(f"GPIO {pin} is low at rest. It needs a pull-up, and a button to GND.")
            continue
        with host.step("Press the " + _BUTTONS[name]):
            pressed = await call(host, "parts.await_button", len(names), stuck)
        if pressed is None:
            findings.note(label, "NO PRESS was seen")
            findings.advise(f"Check that the {_BUTTONS[name]} joins GPIO {pin} to GND.")
        else:
            found[name] = wiring[names[pressed]]
            findings.note(label, "works" if pressed == number else f"IS ON GPIO {found[name]}")
    if sorted(found.values()) == sorted(wiring[name] for name in found):
        findings.correct(table, {name: pin for name, pin in found.items() if pin != wiring[name]})
    else:
        findings.advise("A press came from another button's pin. Check the wires, and try again.")


async def _try_turning(host: "Host", findings: "Findings", wiring: "Config") -> None:
    with host.step(f"Turn the knob {_CLICKS} clicks clockwise"):
        edges = await call(host, "parts.await_turn")
    if abs(edges) < _CLICKS:  # with one line cut, the count only steps back and forth
        findings.note("Turning", "NO TURN was seen")
        findings.advise(
            f"Check that the knob's CLK is on GPIO {wiring['a']}, its DT on GPIO {wiring['b']}, "
            "and its GND on GND."
        )
        return
    changes = {"a": wiring["b"], "b": wiring["a"]} if edges < 0 else {}
    in_click = 4 if abs(edges) >= 3 * _CLICKS else 2
    if in_click != wiring["edges"]:
        changes["edges"] = in_click
    counted = f"{edges} edges in {_CLICKS} clicks"
    findings.note("Turning", "WRONG: " + counted if changes else "works")
    findings.correct("encoder", changes)


async def _try_keys(host: "Host", findings: "Findings") -> None:
    host.say("Press every key once, except Fn, Shift, Ctrl, Opt and Alt.")
    with host.step("Press each key"):
        unseen = await call(host, "parts.await_keys", [code for code in LEGENDS if code])
    names = " ".join(_KEY_NAMES.get(chr(code), chr(code)) for code in unseen)
    findings.note("Keys", "NOT SEEN: " + names if unseen else "all work")
    if unseen:
        findings.advise("If you pressed the keys that were not seen, please send us this report.")


async def _try_touch(host: "Host", findings: "Findings", screen: "Screen") -> None:
    wiring = screen.hardware["touch"]
    if screen.is_visible:
        await _try_crosses(host, findings, screen)
    if wiring.get("button") is not None:
        with host.step("Press the BOOT button"):
            is_seen = isinstance(await call(host, "parts.await_touch"), str)
        findings.note("The BOOT button", "works" if is_seen else "NO PRESS was seen")
        if not is_seen:
            findings.advise(f"Check that the BOOT button joins GPIO {wiring['button']} to GND.")


async def _try_crosses(host: "Host", findings: "Findings", screen: "Screen") -> None:
    wiring, width, height = screen.hardware["touch"], screen.panel["width"], screen.panel["height"]
    right, bottom = width - _INSET, height - _INSET
    crosses = [(_INSET, _INSET), (right, _INSET), (right, bottom), (_INSET, bottom)]
    taps = []
    for number, (x, y) in enumerate(crosses):
        span = 2 * _ARM + 1
        await screen.show([[x - _ARM, y - 1, span, 3, WHITE], [x - 1, y - _ARM, 3, span, WHITE]])
        with host.step("Tap the cross at the " + _CORNERS[number]):
            tap = await call(host, "parts.await_touch")
        if not isinstance(tap, list):
            pins = [key for key in ("sck", "mosi", "miso", "cs", "interrupt") if wiring[key]]
            wires = ", ".join(f"{key} on GPIO {wiring[key]}" for key in pins)
            findings.note("Touch", "NO TAP was seen")
            findings.advise(f"Tap briefly and firmly. If that fails, check the wires ({wires}).")
            return
        taps.append(tap)

    def miss(calibration: "list[int]") -> int:
        """The worst one, in pixels."""
        swapped, left, right, top, bottom = calibration
        if min(abs(right - left), abs(bottom - top)) < _LEAST_SPAN:
            return int(max(width, height))
        misses: list[int] = []
        for number, (x, y) in enumerate(crosses):
            misses.append(abs((taps[number][swapped] - left) * width // (right - left) - x))
            misses.append(abs((taps[number][1 - swapped] - top) * height // (bottom - top) - y))
        return max(misses)

    fitted, off_by = _fit(taps, width, height), miss(wiring["calibration"])
    findings.note("Touch", "works" if off_by <= _MOST_ERROR else f"MISSES by {off_by} pixels")
    if off_by > _MOST_ERROR and miss(fitted) > _MOST_ERROR:
        findings.advise(f"The taps read {taps}, which is no rectangle. Try again with a stylus.")
    elif off_by > _MOST_ERROR:
        edges = ("left", "right", "top", "bottom")
        values: Config = {edge: fitted[1 + at] for at, edge in enumerate(edges)}
        findings.correct("touch", values | {"swap_axes": bool(fitted[0])})
        findings.advise("A calibration under Settings > Screen fixes touch too, with no computer.")


def _fit(taps: "list[list[int]]", width: int, height: int) -> "list[int]":
    """A board's `calibration`, from taps on the crosses, clockwise from the top left."""
    swapped = int(abs(taps[1][1] - taps[0][1]) > abs(taps[1][0] - taps[0][0]))
    across, down = [tap[swapped] for tap in taps], [tap[1 - swapped] for tap in taps]
    left, right = _edges(across[0] + across[3], across[1] + across[2], width)
    top, bottom = _edges(down[0] + down[1], down[2] + down[3], height)
    return [swapped, left, right, top, bottom]


def _edges(first_pair: int, second_pair: int, size: int) -> "list[int]":
    """The readings at two opposite edges, from the sums of those at the crosses beside them."""
    first, second = first_pair // 2, second_pair // 2
    beyond = (second - first) * _INSET // (size - 2 * _INSET)
    return [min(max(0, reading), _FULL_SCALE) for reading in (first - beyond, second + beyond)]


async def _try_buzzer(host: "Host", findings: "Findings", wiring: "Config") -> None:
    with host.step("Listen"):
        await call(host, "parts.play_notes", wiring)
    is_heard = await host.ask(HEARS_NOTES, "Yes", "No")
    findings.note("Buzzer", "works" if is_heard else "NOT HEARD")
    if not is_heard:
        findings.advise(
            f"For sound, a passive buzzer or a speaker must be on GPIO {wiring['pin']}."
        )
