"""Files that a reader can easily get wrong, and the advice that their messages give."""

import json
import re
import shlex
import shutil
import tracemalloc
from pathlib import Path

import pytest

from wordchip.limits import THEME
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.literals import ScriptLexer, parse_code

SAMPLES = Path(__file__).parent / "samples"
WORDS = {"ZEBRA", "BRICK", "APPLE"}


@pytest.fixture
def sample(read):
    return lambda name, **choices: read((SAMPLES / name).read_bytes(), name, **choices)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("cell_ends_in_newline.csv", "house apple crane brave eagle"),
        ("comma_string.kt", "apple grape lemon mango peach melon"),
        ("static.rs", "apple grape lemon"),
    ],
)
def test_every_word_is_read(sample, name, words):
    assert sample(name).words == set(words.upper().split())


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("theme_open_quote.csv", "line 2 opens a quote"),
        ("seed.sql", "SQL, which is not read"),
        ("joined.txt", "words run together"),
    ],
)
def test_a_refusal_names_the_true_cause(sample, name, message):
    with pytest.raises(ToolError, match=message):
        sample(name)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("list.json", "[1, 2, 3]", "3 numbers, not words"),
        ("list.js", "const days = [1, 2, 3];", "3 numbers, not words"),
        ("list.txt", "INSERT INTO words VALUES ('apple');", "SQL"),
        ("list.toml", "words = " + "[" * 2000 + "]" * 2000, "nested too deeply"),
        ("list.js", "const words = " + "[" * 2000 + "'a'" + "]" * 2000, "nested too deeply"),
        ("list.yaml", "words: [zebra", "not valid YAML"),
        ("list.csv", 'zebra,"horse\nbrick,stone\n', "line 1 opens a quote"),
        ("list.csv", 'word,note\nzebra,horse\nbrick,"stone', "line 3 opens a quote"),
        ("list.csv", "word,n\n" + "zebra,1\n" * 300 + 'brick,"2\napple,"3"\n', "line 302 opens"),
        ("list.go", 'var words = "' + "zebra " * 200_000 + '"', "string of over 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_refused(read, name, text, message):
    with pytest.raises(ToolError, match=message):
        read(text, name)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.java", 'class W { static final String[] ALL = {"zebra", "brick", "apple"}; }'),
        ("list.kt", 'val words = listOf("zebra", "brick", "apple")'),
        ("list.go", 'package main\nimport "fmt"\nvar w = []string{"zebra", "brick", `apple`}'),
        ("list.cs", 'string[] w = new string[] { @"zebra", "brick", "apple" };'),
        ("list.swift", 'let words: [String] = ["zebra", "brick", "apple"]'),
        ("list.dart", "const words = <String>['zebra', 'brick', 'apple'];"),
        ("list.php", "<?php\n$words = array('zebra', \"brick\", 'apple');"),
        ("list.rb", "WORDS = %w[zebra brick apple]"),
        ("list.lua", 'local words = {"zebra", "brick", "apple"} -- "horse"'),
        ("list.rs", '/// The "horse"\nlet words = vec!["zebra", "brick", r#"apple"#];'),
        ("list.py", 'x = "Enter three words"\nfruit = """zebra\nbrick apple""".strip().split()'),
        ("list.js", "const re = /['\"[]/;\nconst w = ['zebra', 'brick', 'apple'];"),
        ("list.jsx", "const w = ['zebra', 'brick', 'apple'];\nconst A = (\n<p>Don't</p>\n);"),
        ("list.yaml", "title: fruit\nwords:\n  - zebra\n  - brick\n  - apple\n"),
        ("list.yml", "- word: zebra\n  sense: horse\n- word: brick\n- word: apple\n"),
        ("list.json", '{"1": "zebra", "1": "brick", "2": "apple"}'),
        ("list.cs", "zebra\nbrick\napple\n"),
        ("list.csv", "note,word\n# one,zebra\n-- two,brick\n// three,apple\n"),
        ("list.csv", 'word,note\nzebra,"a\n# b\n\n---\n"\nbrick,"c" d\napple,5" e\n'),
        ("list.csv", "n,word\n1,zebra\n# 2,horse\n3,brick\n4,apple\n"),
        ("list.tsv", '1\t"\t90\n2\tzebra\t50\n3\tbrick\t40\n4\tinch"\t30\n5\tapple\t20\n'),
    ],
    ids=lambda value: value[:20],
)
def test_each_form_goes_to_its_parser(read, name, text):
    assert read(text, name).words == WORDS


def test_the_names_of_variables_are_never_words(read):
    with pytest.raises(ToolError, match="no words"):
        read('const title = "Enter a valid word";\nconst tries = 6;', "list.js")


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("list.txt", "# horse\nzebra\n\n-----\n", "2 taken for a comment or a ruled line"),
        ("list.csv", "word,count\n# horse,3\nzebra,2\n", "1 taken for a comment"),
        ("list.dic", "1\n# horse\nzebra/S\n", "1 taken for a comment"),
        ("list.json", '{"title": "horse", "words": ["zebra"]}', "1 outside the list"),
        ("list.js", "import x from 'horse';\nconst w = ['zebra'];", "1 outside the list"),
    ],
    ids=range(5),
)
def test_what_is_passed_over_is_counted(read, name, text, line):
    gathered = read(text, name)
    assert gathered.words == {"ZEBRA"}
    assert line in gathered.report


def test_a_long_string_takes_little_more_memory_than_its_words():
    code = 'const words = "' + "zebra " * 50_000 + '".split(" ")'
    lexer = ScriptLexer()
    tracemalloc.start()
    words = parse_code(code, lexer, "list.js", [])["words"]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(words) == 50_000
    assert peak < 20 * len(code)


def test_a_quotation_mark_may_be_an_entry(sample):
    gathered = sample("leipzig_open.txt", language="de", common=2)
    assert (len(gathered.words), gathered.answers) == (4, {"NICHT", "EINEM"})
    assert "ranked by column 3" in gathered.report


def test_counts_may_be_in_thousands(sample):
    assert sample("counts_12k.csv", common=2).answers == {"HOUSE", "APPLE"}


def test_counts_that_cannot_be_read_are_pointed_out(read):
    report = read("word,count\nzebra,many\nbrick,a few\n", common=1).report
    assert "2 words, such as ZEBRA, had no readable count" in report


def test_the_counts_of_one_word_add_up_but_its_ranks_do_not(read):
    assert read("zebra 5\nbrick 4\napple 1\nbrick 3\n", common=1).answers == {"BRICK"}
    assert read("word,rank\nbrick,1\nzebra,2\nbrick,3\n", common=1).answers == {"BRICK"}


@pytest.mark.parametrize("counts", ["zebra 9\nlemon 5\n", "word,rank\nzebra,1\nlemon,2\n"])
def test_counts_rank_a_dictionary_without_a_warning(read, counts):
    words = [f"{first}{second}ple" for first in "abcde" for second in "abcdefg"]
    dictionary = "\n".join(["37", *words, "lemon", "zebra"])
    gathered = read(dictionary, "list.dic", base=counts, common=2)
    assert gathered.answers == {"ZEBRA", "LEMON"}
    assert "Note" not in gathered.report
    assert "Only 2 words had a count" in read(dictionary, "list.dic", base=counts, common=3).report


@pytest.mark.parametrize(
    ("name", "language", "answers"),
    [
        ("title_beats_answer.csv", "en", {"YODA", "RIPLEY"}),
        ("french_header.csv", "fr", {"YODA", "VADOR"}),
        ("theme.json", "en", {"TORCH", "IRON KETTLE", "SPADE"}),
    ],
)
def test_a_themes_answers_are_found(sample, name, language, answers):
    assert sample(name, language=language).answers == answers


def test_records_in_source_code_are_a_theme(sample):
    answers = sample("items.ts").contents.answers[THEME]
    assert len(answers) == (SAMPLES / "items.ts").read_text(encoding="utf-8").count("itemName")
    assert ("TORCH", "🔥", "light") in [(each.spelling, each.emoji, each.clue) for each in answers]


@pytest.mark.parametrize(
    ("arguments", "kept"),
    [
        ("nested.js#1", "4 words of 5 letters, with 4 answers"),
        ("nested.js#lists.2", "5 words of 5 letters, with 5 answers"),
        ("two.js#allowed --answers two.js#answers", "5 words of 5 letters, with 2 answers"),
        ("two.js#1 two.js#2 --exclude two.js#ALLOWED", "5 words of 5 letters, with 2 answers"),
        ("title_beats_answer.csv#clue", "1 word of 5 letters"),
        ("theme.json#answer", "2 words of 5 letters"),
        ("--theme title_beats_answer.csv#title", "3 words and 2 answers of the theme"),
    ],
)
def test_a_name_after_the_file_takes_one_part_of_it(run_pack, arguments, kept):
    shutil.copytree(SAMPLES, ".", dirs_exist_ok=True)
    assert f"Kept {kept}" in run_pack(*arguments.split(), "-o", "out.wpk").output


def test_a_file_that_has_the_whole_name_wins(run_pack):
    Path("c").write_text("word,other\nzebra,horse\n")
    Path("c#other").write_text("zebra brick apple")
    assert "Kept 3 words" in run_pack("c#other", "-o", "out.wpk").output


def test_standard_input_can_give_two_parts(run_pack):
    arguments = ["--answers=-#answers", "-o", "out.wpk", "--", "-#allowed"]
    result = run_pack(*arguments, input=(SAMPLES / "two.js").read_text())
    assert "Kept 5 words of 5 letters, with 2 answers" in result.output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["two.js#guesses", "-o", "out.wpk"], "several lists: allowed (3), answers (2)"),
        (["static.rs#B", "-o", "out.wpk"], "has no sheet, list or column 'B'"),
        (["two.js#answers", "-o", "two.js"], "also an input"),
    ],
)
def test_a_wrong_use_of_a_name_is_refused(run_pack, arguments, message):
    shutil.copytree(SAMPLES, ".", dirs_exist_ok=True)
    assert message in run_pack(*arguments).stderr


@pytest.mark.parametrize(
    ("name", "data", "advice"),
    [
        (
            "a b.json",
            '{"the long name of a good list": ["zebra"], "bad": ["horse"]}',
            "as in (.*?),",
        ),
        ("two.js", "const easy = ['zebra'], hard = ['horse'];", "take all with (--column all)"),
        ("two.json", '{"zebra": ["horse"], "brick": ["stone"]}', "(--column keys)"),
        ("pairs.csv", "Ann's side,Other Side\nzebra,cheval\nbrick,tuile\n", "with (--column .*?),"),
        ("pairs.csv", "zebra,cheval\nbrick,tuile\n", "with (--column 1)"),
        ("pairs.csv", "zebra,cheval\nbrick,tuile\n", "with (--column all)"),
        ("pairs.csv", "Red fox,Is sly\nSea otter,Swims well\n", "(--theme FILE)"),
        ("short.txt", "a\nI\nto\nmoth\n", r"(--length), such as (\d+)"),
        ("phrases.json", json.dumps(["Red fox", "Sea otter"]), "(--theme FILE)"),
        ("phrases.js", "export default ['Red fox', 'Sea otter']", "(--theme FILE)"),
    ],
    ids=range(10),
)
def test_the_advice_in_a_refusal_works(run_pack, name, data, advice):
    Path(name).write_text(data)
    refusal = run_pack(name, "-o", "out.wpk")
    assert refusal.exit_code == 1
    words = shlex.split(" ".join(re.search(advice, refusal.stderr).groups()).replace("FILE", name))
    names_the_file = any(word.startswith(name) for word in words)
    followed = run_pack(*([] if names_the_file else [name]), *words, "-o", "out.wpk")
    assert followed.exit_code == 0, followed.stderr
