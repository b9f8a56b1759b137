"""PNG files that can be told from anybody else's, even after an editor has kept their metadata."""

import hashlib
import io
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

_KEY = "wordchip"  # of a text chunk, which holds the digest of the pixels


def marked_png(picture: Image.Image) -> bytes:
    metadata = PngInfo()
    metadata.add_text(_KEY, _digest(picture))
    file = io.BytesIO()
    picture.save(file, "PNG", pnginfo=metadata)
    return file.getvalue()


def is_marked_png(path: Path) -> bool:
    """Whether a file came from `marked_png`, and has not been drawn on since."""
    try:
        with Image.open(path, formats=["PNG"]) as picture:
            return _KEY in picture.info and bool(picture.info[_KEY] == _digest(picture))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return False


def _digest(picture: Image.Image) -> str:
    return hashlib.sha256(picture.tobytes()).hexdigest()
