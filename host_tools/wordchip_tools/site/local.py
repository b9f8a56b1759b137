"""The site on this computer alone, for `wordchip play --web`."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlencode

from wordchip.games.table import rules_of
from wordchip.rules.dates import parse_date
from wordchip.rules.message import Refusal
from wordchip_tools.device.install.bundle import pack_name
from wordchip_tools.errors import ToolError
from wordchip_tools.messages.languages import in_english
from wordchip_tools.packing.checking import opened
from wordchip_tools.resources import DEFAULT_PACKS, find_pack, shipped_packs
from wordchip_tools.site.build import site_files
from wordchip_tools.site.folder import write_site
from wordchip_tools.site.server import serving

# A browser keeps a save for each port, so it has to be the same one every time.
USUAL_PORT = 8642


@contextmanager
def local_site(pack: str | None, length: int | None, round_: Mapping[str, object]) -> Iterator[str]:
    """Serves every shipped pack and `pack`. Yields the address, with `round_` as parameters."""
    first = find_pack(pack or DEFAULT_PACKS[0])
    _check(first, length, round_.get("day"), round_.get("game"))
    others = [path for name, path in shipped_packs().items() if name != pack_name(first)]
    place = {"pack": pack and pack_name(first), "length": length, **round_}
    query = urlencode({name: value for name, value in place.items() if value})
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        write_site(site_files([first, *others]), folder)
        try:
            address = stack.enter_context(serving(folder, USUAL_PORT))
        except OSError:
            address = stack.enter_context(serving(folder))
        yield f"{address}?{query}" if query else address


def _check(path: Path, length: int | None, day: object, game: object) -> None:
    """The page would only call these a bad link."""
    try:
        if day:
            parse_date(str(day))
        with opened(path) as pack:
            if length and pack.is_themed:
                raise Refusal("length.themed", name=pack_name(path))
            if length and length not in pack.lengths:
                lengths = ", ".join(map(str, sorted(pack.lengths)))
                raise Refusal("length.only", name=pack_name(path), lengths=lengths)
            if game and not rules_of(str(game)).suits(pack, length or pack.lengths[0]):
                raise Refusal("game.not-for-pack", game=game, name=pack_name(path))
    except Refusal as refusal:
        raise ToolError(in_english(refusal.message)) from refusal
