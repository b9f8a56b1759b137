import shutil
from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from device.boards_table import record_earlier_release
from device.conftest import (  # noqa: F401
    NOW,
    bundle,
    fixed_date,
    flash,
    in_use,
    new_firmware,
    no_waits_for_hardware,
    sealed_off,
)
from device.firmware_files import firmware
from web.install.install_page import WEB_SERIAL, InstallPage, UsbSocket
from wordchip_tools.cli import wordchip_command
from wordchip_tools.device.boards.board_file import load_board, shipped_boards
from wordchip_tools.device.code.files import firmware_files
from wordchip_tools.site.server import serving

# The page's clock stands at NOW in a zone that is not UTC, and its timers run.
FIXED_DATE = f"""
Date = class extends Date {{
    constructor(...given) {{ super(...(given.length ? given : ["{NOW.isoformat()}"])); }}
}};
"""
# A bar that pulses has the browser draw frames for as long as a job waits.
STILL_BARS = """
document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("progress { display: none !important }");
"""
NO_PREVIEW = "export class Preview { show() {} }"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Every shipped board, with stand-in images. The folder quiet/ is install/ with no preview."""
    folder = tmp_path_factory.mktemp("installer")
    arguments = ["site", str(folder / "site"), "--board", "all"]
    for chip in {load_board(name).chip for name in shipped_boards()}:
        (folder / f"{chip}.bin").write_bytes(firmware(chip))
        arguments += ["--firmware", str(folder / f"{chip}.bin")]

    def code_for(hardware, **options):
        """A build takes seconds, and these tests install no other screen."""
        is_installed = hardware == load_board("ttgo-t-display").hardware
        return firmware_files(hardware if is_installed else {}, **options)

    with pytest.MonkeyPatch.context() as monkeypatch:
        record_earlier_release(monkeypatch, folder)
        monkeypatch.setattr("wordchip_tools.device.install.bundle.firmware_files", code_for)
        result = CliRunner().invoke(wordchip_command, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    quiet = shutil.copytree(folder / "site" / "install", folder / "site" / "quiet")
    (quiet / "view" / "preview.js").write_text(NO_PREVIEW)
    return folder / "site"


@pytest.fixture(scope="session")
def site_address(site):
    with serving(site) as address:
        yield address


@pytest.fixture
def page_folder():
    """A module that needs the preview gives "install/"."""
    return "quiet/"


@pytest.fixture(scope="module")
def tab(browser):
    """One for many tests, since a new one compiles the page's WebAssembly again.

    The page stores nothing, so loading it again is a fresh start.
    """
    # The stand-in's WebSocket is no part of the page, whose policy would refuse it.
    with browser.new_context(
        timezone_id="Asia/Kathmandu", bypass_csp=True, viewport={"width": 480, "height": 360}
    ) as context:
        context.add_init_script(FIXED_DATE + STILL_BARS)
        context.add_init_script(path=WEB_SERIAL)
        yield context.new_page()


@pytest.fixture
def installer(tab, site_address, page_folder, micropython):
    """No page may throw or leave the site."""
    faults = []

    def note_error(error):
        faults.append(error)

    def note_request(request):
        if not request.url.startswith((site_address, "blob:", "data:")):
            faults.append(request.url)

    with ExitStack() as stack:
        for event, listener in (("pageerror", note_error), ("request", note_request)):
            tab.on(event, listener)
            stack.callback(tab.remove_listener, event, listener)
        install_page = InstallPage(tab, stack.enter_context(UsbSocket()))
        stack.callback(tab.unroute_all)
        stack.callback(tab.evaluate, "usb.unplug()")
        tab.goto(site_address + page_folder)
        install_page.await_loading()
        yield install_page
    assert not faults
