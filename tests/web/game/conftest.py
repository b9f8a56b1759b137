import pytest

from wordchip_tools.resources import find_packs
from wordchip_tools.site.visitor import Visitor, served_site


@pytest.fixture(scope="session")
def site():
    with served_site(find_packs(["en", "fr", "ru", "maker"])) as address:
        yield address


@pytest.fixture
def new_visitor(new_context, site):
    """Each has a browser profile of its own. Only some keep the game offline, which is slow."""

    def new(address=site, keeps_offline=False, **options):
        context = new_context(**{"reduced_motion": "reduce", **options})
        context.set_default_timeout(10_000)
        if not keeps_offline:
            context.add_init_script("delete window.caches")  # as on an http address
        return Visitor(context.new_page(), address)

    return new


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
