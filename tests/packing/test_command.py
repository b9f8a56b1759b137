import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest

from wordchip.pack.container import MAGIC
from wordchip.pack.reader import Pack
from wordchip_tools.packing import build


@pytest.fixture
def words(run_pack):
    path = Path("words.txt")
    path.write_text("zebra\nbrick\napple\n")
    return path


def test_the_report_says_what_was_kept_and_dropped(run_pack, words):
    words.write_text("Words\nzebra\ncat\nKelly\nbrick\nzebra\nit's\nice cream\ndog\n")
    result = run_pack(words, "-o", "out.wpk", "--language", "en")
    assert result.stdout.splitlines() == [
        "Read words.txt (utf-8): a plain list",
        "Language: en, English",
        "Kept 3 words of 5 letters, with 2 answers",
        "Dropped:",
        "  2 of another length (cat, dog)",
        "  1 taken for a title, header or total (Words)",
        "  1 repeated, or the same tiles as another word (ZEBRA)",
        "  1 with digits or punctuation (it's)",
        "  1 of several words (ice cream)",
        "Guessable, but never answers:",
        "  1 capitalised, so taken for names (KELLY)",
        f"Wrote out.wpk ({Path('out.wpk').stat().st_size:,} bytes)",
    ]
    assert result.stderr == ""


def test_the_same_words_give_the_same_bytes(run_pack, words):
    Path("other.json").write_text('["APPLE", "Zebra", "BRICK", "APPLE"]', encoding="utf-16")
    Path("half.txt").write_text("brick zebra")
    run_pack(words, "-o", "first.wpk")
    run_pack("other.json", "-o", "second.wpk", "--language", "en")
    run_pack("half.txt", "-", "-o", "third.wpk", input=gzip.compress(b"apple"))
    packs = [Path(f"{name}.wpk").read_bytes() for name in ("first", "second", "third")]
    assert packs[0] == packs[1] == packs[2]


def test_flags_reach_the_pack(run_pack, words):
    words.write_text("zebra moth")
    flags = ["--length", 4, "--length", 5, "--tries", 8, "--name", "Zoo"]
    run_pack(words, "-o", "out.wpk", *flags, "--licence", "CC0", "--credit", "Me")
    with closing(Pack("out.wpk")) as pack:
        assert (pack.title, pack.lengths, pack.tries) == ("Zoo", [4, 5], 8)
        credits = json.loads(pack.container.load(b"NOTE"))
    assert (credits["licence"], credits["credit"]) == ("CC0", "Me")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "nothing to pack"),
        (["missing.txt"], "Cannot read missing.txt"),
        (["."], "Cannot read ."),
        (["out.wpk"], "also an input"),
        (["words.txt", "--length", 7], "no words of 7 letters"),
        (["words.txt", "--length", 13], "from 3 to 12"),
        (["words.txt", "--tries", 0], "from 1 to 20"),
        (["words.txt", "--name", "x" * 25], "1 to 24"),
        (["words.txt", "--name", "a\tb"], "control character"),
        (["words.txt", "--language", "martian"], "not a language code"),
        (["words.txt", "--rules", "missing.toml"], "missing.toml"),
        (["words.txt", "--font", "words.txt"], "--font"),
        (["words.txt", "-o", "words.txt"], "also an input"),
        (["words.txt", "-o", "."], "is a folder"),
        (["words.txt", "-o", "no/such.wpk"], "no folder"),
    ],
)
def test_a_failure_is_one_message_and_changes_no_file(run_pack, words, arguments, message):
    Path("out.wpk").write_bytes(MAGIC + b"earlier")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = run_pack("-o", "out.wpk", *arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert message in result.stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_terminal_gets_a_bar_and_none_of_the_lists_escapes(run_pack):
    Path("[red].txt").write_text("zebra\nbrick\napple\n\x1b]0;x\n")
    result = run_pack("[red].txt", "-o", "out.wpk", env={"TTY_COMPATIBLE": "1", "TERM": "xterm"})
    assert "Reading [red].txt" in result.stderr
    assert "\\x1b]0" in result.stdout
    assert "\x1b" not in result.stdout


def test_a_letter_without_a_glyph_is_said(run_pack, words):
    words.write_text("ひらがなの", encoding="utf-8")
    assert "no glyph for" in run_pack(words, "-o", "out.wpk").stdout


def test_a_pack_too_big_for_a_board_is_said(run_pack, words, monkeypatch):
    assert "too big" not in run_pack(words, "-o", "out.wpk").stdout
    monkeypatch.setattr(build, "ROOM_ON_4MB_BOARD", 1000)
    assert "too big for a 4 MB board" in run_pack(words, "-o", "out.wpk").stdout
