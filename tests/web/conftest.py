import os
import sys
from contextlib import ExitStack

import pytest

from wordchip_tools.errors import ToolError
from wordchip_tools.site.browser import chromium
from wordchip_tools.site.npm import Package
from wordchip_tools.site.server import serving

AXE = Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright holds this thread's event loop while it runs."""
    with ExitStack() as stack:
        try:
            yield stack.enter_context(chromium())
        except ToolError as error:
            if os.environ.get("CI") and sys.platform == "linux":  # where .ci/run installs it
                raise
            pytest.skip(f"no browser: {error}")


@pytest.fixture
def new_context(browser):
    """Makes browser profiles, each with its own storage. No page may throw or leave the site."""
    faults = []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(request.url)

    with ExitStack() as stack:

        def new(**options):
            context = stack.enter_context(browser.new_context(**options))
            context.on("weberror", lambda fault: faults.append(fault.error))
            context.on("request", note_request)
            return context

        yield new
    assert not faults


@pytest.fixture
def serve():
    """Serves a folder until the test ends, and returns its address."""
    with ExitStack() as stack:
        yield lambda folder: stack.enter_context(serving(folder))


@pytest.fixture(scope="session")
def axe_findings():
    """What axe-core finds wrong with a page as it stands."""
    script = AXE.read("axe.min.js").decode()

    def findings(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(script)
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]

    return findings
