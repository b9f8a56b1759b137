"""Runs mpy-cross."""

import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross


@cache
def compile_source(source: bytes, module: str, *options: str) -> bytes:
    """Raises SyntaxError, with the line if the compiler gave one."""
    with tempfile.TemporaryDirectory() as scratch:
        given, output = Path(scratch) / "in.py", Path(scratch) / "out.mpy"
        given.write_bytes(source)
        # Tracebacks name the module: that string is in the heap anyway, and a path would not be.
        arguments = (*options, "-s", module, "-o", str(output), str(given))
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        messages = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode:
            error = SyntaxError(messages.strip().rpartition("\n")[2])
            if line := re.search(r'", line (\d+)', messages):
                error.lineno = int(line[1])
            raise error
        return output.read_bytes()
