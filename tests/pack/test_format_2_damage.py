"""Sections that a faulty writer got wrong, under checksums that are right."""

import pytest

from pack.second_reader import SecondReader
from player import make_pack
from wordchip.pack.reader import Pack, PackError
from wordchip.screen.drawing.right_to_left import RightToLeft
from wordchip_tools.packing.checking import check_and_describe
from wordchip_tools.packing.writing.sections import Section, join_sections


@pytest.mark.parametrize(
    ("tag", "key", "data"),
    [
        ("ORDR", 5, bytes(4)),
        ("ORDR", 5, bytes(8)),
        ("ORDR", 5, bytes(4) + b"\2\0\0\0"),
        ("LAST", 0, b"x\t" * 40),
        ("ALSO", 0, b"\0"),
        ("ALSO", 0, b"\x60\0\0"),
        ("JOIN", 0, b"abc"),
    ],
)
def test_a_wrong_section_is_reported_as_damage(tmp_path, tag, key, data):
    path = make_pack(tmp_path / "p.wpk", ["zebra", "apple"], in_order=True)

    def use():
        pack = Pack(path)
        try:
            check_and_describe(pack)
            pack.fitted(bytes(6), "_____")
            RightToLeft(pack.container)
        finally:
            pack.close()

    use()
    sections = SecondReader(path.read_bytes()).sections | {(tag, key): data}
    listed = [Section(tag.encode(), key, data) for (tag, key), data in sections.items()]
    path.write_bytes(join_sections(listed, 2))
    with pytest.raises(PackError):
        use()
