import gc
import os
import pickle
import subprocess
import sys
from functools import cache
from hashlib import sha256

import pytest
from click.testing import CliRunner
from filelock import FileLock
from hypothesis import HealthCheck, settings

from player import Player
from wordchip_tools.cli import wordchip_command
from wordchip_tools.device.code import files as code_files
from wordchip_tools.errors import ToolError
from wordchip_tools.unix_port import VERSION, find_micropython

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # the tests hold millions of objects, which each collection would visit


@pytest.fixture(scope="session", autouse=True)
def _build_each_firmware_once(tmp_path_factory):
    """A build takes seconds, so the workers of one run share theirs."""
    build, folder = code_files._built_for, tmp_path_factory.getbasetemp()
    folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder

    def shared(absent, debug):
        path = folder / sha256(repr((sorted(absent), debug)).encode()).hexdigest()
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                path.write_bytes(pickle.dumps(build(absent, debug)))
            return pickle.loads(path.read_bytes())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(code_files, "_built_for", cache(shared))
        yield


def micropython_or_skip(version):
    try:
        return find_micropython(version)
    except ToolError as error:
        if os.environ.get("CI") and sys.platform != "win32":  # which has no unix port
            raise
        pytest.skip(f"no MicroPython: {error}")


@pytest.fixture(scope="session")
def micropython():
    return micropython_or_skip(VERSION)


@pytest.fixture(scope="session")
def previous_micropython():
    return micropython_or_skip("1.28.0")


@pytest.fixture
def wordchip():
    """Runs the command in this process, with no terminal. It must end without a traceback."""

    def run(*arguments, succeeds=True, stdin=None):
        result = CliRunner().invoke(
            wordchip_command, list(map(str, arguments)), stdin, catch_exceptions=False
        )
        assert (result.exit_code == 0) == succeeds, result.output
        return result.stdout if succeeds else result.stderr

    return run


@pytest.fixture
def play_here(tmp_path):
    """`wordchip play` with piped input, in a process of its own, since it reads the real stdin."""

    def play(typed, *options):
        command = [sys.executable, "-m", "wordchip_tools", "play", "--state", tmp_path, *options]
        return subprocess.check_output(list(map(str, command)), input=typed.encode()).decode()

    return play


@pytest.fixture
def player(tmp_path):
    """At the console of a board with every shipped pack, which does not know the date."""
    with Player(tmp_path) as player:
        yield player
