"""Asks the panel which controller it has."""

from wordchip_tools.installer.doctor.scripts import BoardError, call

if False:
    from wordchip_tools.installer.doctor.findings import Findings
    from wordchip_tools.installer.host import Config, Host

_ST7789_MAKERS = (0x85, 0x81)  # the first byte of its answer, by batch


async def examine_panel_id(host: "Host", findings: "Findings", hardware: "Config") -> str:
    """Returns the controller that the game drives it as."""
    panel = hardware["panel"]
    controller = str(panel.get("controller", "st7789"))
    is_st7789 = False
    try:
        if "sda" in panel:
            finding = await _find_oled(host, findings, panel)
        elif panel.get("cs") is None or ("data" in panel and panel.get("read") is None):
            finding = "cannot be asked for on these pins"
        else:
            answer = await call(host, "panel_id", panel, hardware.get("touch", {}).get("cs"))
            is_st7789 = answer[0] in _ST7789_MAKERS
            finding = " ".join(f"{byte:02X}" for byte in answer) + _meaning_of(answer)
    except BoardError as error:
        finding = f"could not be read: {error}"
    findings.note("Panel ID", finding)
    if controller == "auto":
        return "st7789" if is_st7789 else "ili9341"
    if is_st7789 and controller != "st7789":
        findings.advise(f"The panel says that it is an ST7789, but is set up as {controller}.")
    return controller


def _meaning_of(answer: "list[int]") -> str:
    if answer[0] in _ST7789_MAKERS:
        return ": an ST7789"
    if len(set(answer)) == 1:
        return ": none, which is usual for an ILI9341, and for a module that cannot be read"
    return ": unknown"


async def _find_oled(host: "Host", findings: "Findings", panel: "Config") -> str:
    addresses = await call(host, "oled_addresses", panel)
    if addresses:
        return "an OLED answers at " + " and ".join(map(hex, addresses))
    findings.advise(
        f"Check the OLED's power, and that SDA is on GPIO {panel['sda']} and SCL on GPIO "
        f"{panel['scl']}. The two are often swapped."
    )
    return "NO OLED ANSWERS"
