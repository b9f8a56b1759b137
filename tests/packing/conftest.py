import pytest
from click.testing import CliRunner

from wordchip_tools.cli import wordchip_command
from wordchip_tools.packing.gather import gather
from wordchip_tools.packing.recipe import Recipe


class Gathered:
    """The contents of a pack as text, and the report on it."""

    def __init__(self, recipe):
        self.contents, report = gather(recipe)
        self.report = "\n".join(report.lines(self.contents))
        self.words = self._spelt(self.contents.words)
        self.probes = self._spelt(self.contents.probes)
        self.answers = {a.spelling for group in self.contents.answers.values() for a in group}

    def _spelt(self, by_length):
        letters = self.contents.letters
        return {"".join(letters[n] for n in word) for group in by_length.values() for word in group}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lists")


@pytest.fixture(scope="module")
def write(folder):
    def write(name, data):
        path = folder / name
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return write


@pytest.fixture(scope="module")
def read(write):
    """Gathers one source, given as its text or bytes."""

    def read(data, name="list.txt", *, base=None, language="en", **choices):
        for key in choices.keys() & {"answers", "exclude"}:
            choices[key] = [write(f"{key}.txt", choices[key])]
        sources = [write(name, data), *([write("base.txt", base)] if base else [])]
        return Gathered(Recipe(words=sources, language=language, **choices))

    return read


@pytest.fixture
def run_pack(tmp_path, monkeypatch):
    """Runs `wordchip pack` in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run_pack(*arguments, **options):
        arguments = ["pack", "--no-strategy", *map(str, arguments)]
        return CliRunner().invoke(wordchip_command, arguments, catch_exceptions=False, **options)

    return run_pack
