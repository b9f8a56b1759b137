"""Checks that the labels over a handheld's two buttons fit beside each other."""

from collections.abc import Mapping

from wordchip_tools.errors import ToolError
from wordchip_tools.messages.po_file import Wording

# In characters, on the narrowest screen.
_BAR = 17
_SHORTEST_LABEL = 5  # a button takes this much room even for a shorter label
# What stands together: over the left button, over the right, and between them for both.
_BARS = (
    ("key.next", "key.pick", "key.menu"),
    ("key.undo", "key.enter", "key.menu"),
    ("", "key.more", "key.menu"),
    ("key.next", "key.pick", "key.close"),
    ("key.next", "key.ok", "key.close"),
    ("key.more", "option.back", "key.close"),
    ("option.back", "key.ok", "key.close"),
    ("key.share", "key.new", "key.close"),
    ("key.more", "key.new", "key.close"),
    ("key.more", "key.play", ""),
    ("key.later", "key.play", ""),
    ("key.stop", "key.stop", ""),
)


def check_button_labels(wordings: Mapping[str, Wording]) -> None:
    """Raises ToolError, naming the longest label of a bar that is too full."""
    for keys in _BARS:
        texts = [wordings[key].forms[0] if key in wordings else "" for key in keys]
        left, right, both = map(len, texts)
        excess = max(left, _SHORTEST_LABEL) + max(right, _SHORTEST_LABEL) + both - _BAR
        if excess > 0:
            key, text = max(zip(keys, texts, strict=True), key=lambda label: len(label[1]))
            bar = " ".join(f"'{each}'" for each in texts if each)
            raise ToolError(
                f"The message {key}, '{text}', does not fit over a handheld's buttons. "
                f"The labels {bar} stand in one row, which is over by {excess}. Shorten them."
            )
