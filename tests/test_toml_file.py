from typing import Annotated, Literal

import pytest
from msgspec import Meta

from wordchip_tools.errors import ToolError
from wordchip_tools.toml_file import Table, read_toml


class Panel(Table):
    width: Annotated[int, Meta(ge=128, le=320)]
    driver: Literal["builtin", "st7789"] = "builtin"
    reset: Annotated[int, Meta(description="an output pin")] | None = None


class Sample(Table):
    name: str
    sizes: tuple[int, ...] = ()
    folds: dict[str, str] | None = None
    panel: Panel | None = None


def read(tmp_path, data):
    path = tmp_path / "sample.toml"
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return read_toml(path, Sample)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_editors_save_it(tmp_path, encoding):
    data = 'name = "Größe"\r\n[panel]\r\nwidth = 135\r\n'.encode(encoding)
    assert read(tmp_path, data) == Sample(name="Größe", panel=Panel(width=135))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "'name' is missing. It must be text in quotes."),
        ("name = 5", "'name' must be text in quotes, not 5."),
        ('nome = ""', "'nome' is not a known key. The keys are name, sizes, folds, panel."),
        ('sizes = [1, "2"]', "'sizes' must be a list in brackets, each item a whole number."),
        ("folds = {a = 1}", "'folds' must be a table, each value text in quotes."),
        ("panel = 1", "'panel' must be a table, under its name in brackets, not 1."),
        ("[panel]", "'panel.width' is missing. It must be a whole number, 128 to 320."),
        ("panel.width = true", "'panel.width' must be a whole number, 128 to 320, not true."),
        ("panel.width = 500", "'panel.width' must be a whole number, 128 to 320, not 500."),
        ('panel.driver = "x"', """'panel.driver' must be "builtin" or "st7789", not "x"."""),
        ('panel.reset = "x"', "'panel.reset' must be an output pin"),
        ("panel.wide = 1", "'panel.wide' is not a known key. The keys are width, driver, reset."),
        ("name = ", "is not valid TOML"),
        ("sizes = []\nname = “x”", "Fix the line `name = “x”`. Text goes in plain quotes"),
        pytest.param("name = " + "[" * 2000 + "]" * 2000, "nested too deeply", id="brackets"),
        pytest.param("#" * 1_000_001, "over 1 MB", id="large"),
        (b'name = "Gr\xf6\xdfe"', "Save it as UTF-8"),
    ],
)
def test_a_slip_is_named(tmp_path, text, message):
    with pytest.raises(ToolError, match=r"sample\.toml") as caught:
        read(tmp_path, text)
    assert message in str(caught.value)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ToolError, match=r"Cannot read .*absent\.toml"):
        read_toml(tmp_path / "absent.toml", Sample)
