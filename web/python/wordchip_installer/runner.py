"""Runs one job at a time for web/install/python/run_job.js, in slices between its requests.

Everything crosses as JSON. Each slice returns the `events` to show, and one of: a `request` to
answer, the job's `result`, or an `error`.
"""

import json

from wordchip_installer import jobs
from wordchip_installer.page_host import PageHost
from wordchip_tools.errors import ToolError
from wordchip_tools.installer.errors import HandOverError

if False:
    from typing import Any


class _RequestFailed(ToolError):
    """JavaScript keeps the error itself, and throws it again when the job has ended."""


class Runner:
    def __init__(self, manifest: str) -> None:
        self._host = PageHost(json.loads(manifest))

    def begin(self, job: str, arguments: str) -> str:
        self._job = getattr(jobs, job)(self._host, *json.loads(arguments))
        return self._run(self._job.send, None)

    def answer(self, value: str) -> str:
        return self._run(self._job.send, json.loads(value))

    def fail(self) -> str:
        return self._run(self._job.throw, _RequestFailed("The board did not answer as it should."))

    def _run(self, resume: "Any", value: object) -> str:
        try:
            outcome = {"request": resume(value)}
        except StopIteration as end:
            outcome = {"result": end.value}
        except _RequestFailed:
            outcome = {"error": {"kind": "request"}}
        except ToolError as error:
            kind = "hand-over" if isinstance(error, HandOverError) else "refusal"
            outcome = {"error": {"kind": kind, "message": str(error)}}
        text = json.dumps(outcome | {"events": self._host.events})
        self._host.events.clear()
        return text
