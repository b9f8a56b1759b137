"""The one kind of error that the command line reports without a traceback."""


class ToolError(Exception):
    """Something the user can mend. The message names the cause and the next step."""


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
