"""Firefox and WebKitGTK, driven by Selenium, since Playwright needs builds of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from wordchip_tools.conda import conda_prefix
from wordchip_tools.errors import ToolError

_GECKODRIVER = "0.37"


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise ToolError(f"{names[0]} is not on PATH")


@contextmanager
def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)  # it would take the keys
    program = shutil.which("geckodriver") or (
        conda_prefix("geckodriver", _GECKODRIVER, "put geckodriver on PATH") / "bin" / "geckodriver"
    )
    with webdriver.Firefox(options, webdriver.FirefoxService(str(program))) as driver:
        yield driver


@contextmanager
def webkit(downloads):
    program = _program("WebKitWebDriver")
    with _display() as display:
        environment = os.environ | {"DISPLAY": display, "HOME": str(downloads)}
        environment |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _display():
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()
