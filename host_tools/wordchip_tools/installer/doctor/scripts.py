"""Runs the doctor's scripts in onboard/ on a board that is stopped."""

import json

from wordchip_tools.errors import ToolError

if False:
    from typing import Any

    from wordchip_tools.installer.host import Host

AGENT = "doctor_agent.py"
WAITS = "doctor_waits.py"
PARTS = "doctor_parts.py"

# The answer is marked, since drivers may print too. What the board raises is a finding.
_MARK = "\nfinding: "
_ATTEMPT = """\
try:
    answer = {{'value': {expression}}}
except Exception as error:
    answer = {{'error': type(error).__name__ + ': ' + str(error)}}
print({mark} + __import__('json').dumps(answer))
"""


class BoardError(ToolError):
    """The board raised an exception, which is the message."""


async def call(host: "Host", function: str, *arguments: object) -> "Any":
    """The value of a function of a script that has been run. Raises BoardError."""
    return await evaluate(host, function + "(*" + repr(arguments) + ")")


async def evaluate(host: "Host", expression: str) -> "Any":
    printed = await host.run(_ATTEMPT.format(expression=expression, mark=repr(_MARK)))
    try:
        answer = json.loads(printed.replace("\r", "").rpartition(_MARK)[2])
    except ValueError:
        answer = {"error": "its answer was garbled"}
    if "error" in answer:
        raise BoardError(answer["error"])
    return answer["value"]
