import pytest

from wordchip_tools.resources import find_packs
from wordchip_tools.site.visitor import Visitor, served_site


@pytest.fixture(scope="session")
def site():
    with served_site(find_packs(["en", "fr", "ru", "maker"])) as address:
        yield address


@pytest.fixture
def new_visitor(new_context, site):
    """Each has a browser profile of its own."""

    def new(address=site, **options):
        context = new_context(**{"reduced_motion": "reduce", **options})
        context.set_default_timeout(10_000)
        return Visitor(context.new_page(), address)

    return new


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
