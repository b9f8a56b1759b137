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

# The page's clock stands at NOW in a zone that is not UTC, and its timers run.
FIXED_DATE = f"""
Date = class extends Date {{
    constructor(...given) {{ super(...(given.length ? given : ["{NOW.isoformat()}"])); }}
}};
"""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Every shipped board, with stand-in images."""
    folder = tmp_path_factory.mktemp("installer")
    arguments = ["site", str(folder / "site"), "--board", "all"]
    for chip in {load_board(name).chip for name in shipped_boards()}:
        (folder / f"{chip}.bin").write_bytes(firmware(chip))
        arguments += ["--firmware", str(folder / f"{chip}.bin")]
    with pytest.MonkeyPatch.context() as monkeypatch:
        record_earlier_release(monkeypatch, folder)
        result = CliRunner().invoke(wordchip_command, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder / "site"


@pytest.fixture
def installer(new_context, serve, site, micropython):
    # The stand-in's WebSocket is no part of the page, whose policy would refuse it.
    context = new_context(timezone_id="Asia/Kathmandu", bypass_csp=True)
    context.add_init_script(FIXED_DATE)
    context.add_init_script(path=WEB_SERIAL)
    with UsbSocket() as usb:
        page = context.new_page()
        page.goto(serve(site) + "install/")
        install_page = InstallPage(page, usb)
        install_page.await_loading()
        yield install_page
        page.close()
