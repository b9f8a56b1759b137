"""What a site that is written again keeps of the earlier one, where no option says otherwise."""

import json
from pathlib import Path

from wordchip_tools.device.install.bundle import PACK_FOLDER
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import shipped_packs
from wordchip_tools.site.folder import LISTING
from wordchip_tools.site.home_screen import MANIFEST


def earlier_title(folder: Path) -> str | None:
    try:
        return str(json.loads((folder / MANIFEST).read_bytes())["name"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


def require_no_own_packs(folder: Path) -> None:
    """With no --pack, the shipped packs would take their place. They may be the only copies."""
    if not (folder / LISTING).is_file():
        return
    names = sorted(path.stem for path in (folder / PACK_FOLDER).glob("*.wpk"))
    if own := [name for name in names if name not in shipped_packs()]:
        raise ToolError(
            f"The site in {folder} has your own words ({', '.join(own)}), and no --pack was given. "
            f"Name each pack that it should have, as in --pack {own[0]}.wpk. Nothing was changed."
        )
