"""`wordchip site` into an earlier site, with an option forgotten."""

import shutil

from wordchip_tools.resources import find_pack


def test_the_packs_and_the_title_are_not_lost(wordchip, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("week12.wpk", "week13.wpk"):
        shutil.copy(find_pack("de"), name)
    wordchip("site", "class", "--pack", "week12.wpk", "--title", "Spelling")
    assert "--pack week12.wpk" in wordchip("site", "class", succeeds=False)
    assert (tmp_path / "class/packs/week12.wpk").is_file()
    wordchip("site", "class", "--pack", "week13")
    assert "<title>Spelling</title>" in (tmp_path / "class/index.html").read_text("utf-8")
