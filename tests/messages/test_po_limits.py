"""Translations that a board could not hold or show are refused by name."""

import pytest

from wordchip_tools.errors import ToolError
from wordchip_tools.messages.languages import catalogue_of

HEADER = 'msgid ""\nmsgstr "Plural-Forms: npl"\n"urals=300000000; plural=n;\\n"\n\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('msgid "key.next"\nmsgstr "Successivo"', "key.next, 'Successivo', does not fit"),
        ('msgid "key.close"\nmsgstr "chiudere"', "key.close, 'chiudere', does not fit"),
        ('msgid "key.ok"\nmsgstr "a\u202eb"', "line 1: key.ok has a control character, U.202E"),
        ('msgid "key.ok"\nmsgstr "a\u2067b"', "U.2067"),
        ('msgid "key.ok"\nmsgstr "' + "a" * 5_000_000 + '"', "limit of 1 MB"),
        ('msgid "key.ok"\nmsgstr "' + "a" * 5000 + '"', "line 2: it is over the limit of 4,000"),
        ('msgid "key.ok"\nmsgstr ""' + '\n"abcde"' * 1000, "key.ok is over the limit of 4,000"),
        (HEADER + 'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"', "nplurals is over the limit of 6"),
    ],
    ids=range(8),
)
def test_it_is_refused(tmp_path, text, message):
    (tmp_path / "it.po").write_text(text + "\n", "utf-8")
    with pytest.raises(ToolError, match=message):
        catalogue_of(tmp_path / "it.po", with_glyphs=True)


def test_a_label_may_use_the_room_that_its_neighbours_leave(tmp_path):
    (tmp_path / "it.po").write_text('msgid "key.next"\nmsgstr "Seguire"\n', "utf-8")
    assert b"Seguire" in catalogue_of(tmp_path / "it.po", with_glyphs=True)
