"""The same three words, in the forms that makers have them."""

import gzip
import json

import pytest

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists import opening, text_file

WORDS = {"ZEBRA", "BRICK", "APPLE"}

PLAIN = [
    "zebra brick apple",
    "zebra\nbrick\napple\n",
    "ZEBRA\r\nBRICK\r\nAPPLE\r\n\x1a",
    "Zebra\rBrick\rApple",
    "\ufeffAPPLE\r\nzebra apple\r\nbrick",
    "zebra,brick,apple",
    "zebra, brick, apple,\n",
    "zebra;brick;apple",
    "zebra\tbrick\tapple",
    "zebra brick,apple;zebra\tbrick",
    "zebra brick\napple\n",
    "zebra,brick\napple\n",
    "zebra, brick\napple\n",
    "zebra, cat, it,\nelephant, brick,\nox, dog, apple,\nbee\n",
    "zebra, brick, cat, ant, bee\napple, it, dog, elk, owl\n",
    "zebra cat brick\nit apple\nelephant dog ox bee\n",
    '"zebra",\n"brick",\n"apple"\n',
    "'zebra', 'brick', 'apple'",
    "“zebra”\n“brick”\n“apple”\n",
    '"zebra"\n"brick"\n"apple"\n',
    "  zebra  \n\n\n\u00a0brick\t\n \napple\u200b\n",
    "zebra\n\ufeffbrick\nap\u00adple\n",
    "# these words first\nzebra # horse\n// other stuff\nbrick // stone\n; notes\napple\n",
    "```\nzebra\nbrick\napple\n```\n",
    "words\nzebra\nbrick\napple\n",
    "Words\nzebra brick apple\n",
    "Fruit:\nzebra\nbrick\napple\n",
    "Fruit\n=====\nzebra\nbrick\napple\n",
    "Fruit\n\nzebra\nbrick\napple\n",
    "Great Stuff\nzebra\nbrick\napple\n",
    "great words\nzebra\nbrick\napple\n",
    "My five letter words\nzebra brick apple\n",
    "my five letter words\nzebra brick apple\n",
    "Found online, March 2022\nSorted by nobody\n\nzebra\nbrick\napple\n",
    "Great words\nzebra brick\napple zebra\n",
    "Some Great Words\nzebra brick apple\napple zebra brick\n",
    "3\nzebra\nbrick\napple\n",
    "zebra\nice cream\nbrick\napple\n",
    "zebra, ice cream, brick, apple",
    "zebra\nzebra's\nbrick\ne-mail\napple\nmp3ed\n",
]
TABLES = [
    "zebra 30\nbrick 20\napple 10\n",
    "     30 zebra\n     20 brick\n      9 apple\n",
    "words count\nzebra 30\nbrick 20\napple 10\n",
    "Great table of counts\nzebra 30\nbrick 20\napple 10\n",
    "zebra 30\nice cream 25\nbrick 20\ncream cheese 12\napple 10\nit 3\n",
    "Basic English Words\nzebra 30\nbrick 20\napple 10\n",
    "word other\n" + "zebra horse\nbrick stone\napple fruit\n" * 2,
    "Source,Online\nMade by,Someone\n\nword,notes\nzebra,horse\nbrick,stone\napple,fruit\n",
    "zebra 1,300\nbrick 1,200\napple 1,100\n",
    "1. zebra\n2. brick\n3. apple\n",
    "- zebra\n- brick\n- apple\n",
    "zebra:30\nbrick:20\napple:10\n",
    "zebra - a horse\nbrick - baked earth\napple - round fruit\n",
    "zebra: a horse\nbrick: baked earth\napple: round fruit\n",
    "zebra\ta horse [n -S]\nbrick\tbaked earth\napple\tround fruit\n",
    'zebra\t30\n"\t25\nbrick\t20\napple\t10\n',
    "fruit,score\nzebra,3\nbrick,2\napple,1\n",
    "thing,value\nzebra,3\nbrick,2\napple,1\n",
    "word,translation\nzebra,zèbre\nbrick,tuile\napple,pomme\n",
    "word,anglais,misc\nzebra,cheval,x\nbrick,tuile,y\napple,pomme,z\n",
    "word class,word\nthing,zebra\nother,brick\nfruit,apple\n",
    "anglais,word\ncheval,zebra\ntuile,brick\npomme,apple\n",
    "french,english\nzèbre,zebra\ntuile,brick\npomme,apple\n",
    "index;Word;other\n1;zebra;horse\n2;brick;stone\n3;apple;fruit\n",
    "#,word,other\n1,zebra,horse\n2,brick,stone\n3,apple,fruit\n",
    "sep=;\nword;share\nzebra;0,5\nbrick;0,3\napple;0,2\n;\n;\n",
    "Great words,,\n,,\nword,count,notes\nzebra,3,horse\nbrick,2,\napple,1,\nTotal,6,\n",
    "word,count\nzebra,3\nbrick,2\napple,1\ntotal,6\n",
    "word,notes\nzebra,\nbrick,stone\napple,\n",
    "words,count\nzebra,3\nwords,count\nbrick,2\napple,1\n",
    'word,meaning\nzebra,"horse,\nwhite\nblack"\nbrick,"a ""block"""\napple,5" fruit\n',
    "Fruit,About\nzebra,a horse\nbrick,baked earth\napple,round fruit\n",
    "fruit,meaning\nzebra,a horse\nbrick,baked earth\napple,round fruit\n",
    "word translation\nzebra zèbre\nbrick tuile\napple pomme\n",
    "| word | other |\n|---|---|\n| zebra | horse |\n| brick | stone |\n| apple | fruit |\n",
    "zebra,noun\nbrick,noun\napple,noun\n" + "".join(f"{c}x,noun\n" for c in "abcdefg"),
]
DATA = [
    '["zebra", "brick", "apple"]',
    '["zebra", null, 5, "brick", " apple "]',
    '// found online\n["zebra", "brick", "apple",]',
    '```json\n["zebra", "brick", "apple"]\n```',
    '{"title": "fruit", "words": ["zebra", "brick", "apple"], "sizes": [5]}',
    '{"about": {"owner": "smith", "topic": "fruit"}, "data": {"list": ["zebra","brick","apple"]}}',
    '{"title": "fruit", "words": "zebra brick apple"}',
    '{"zebra": 1, "brick": 1, "apple": 1}',
    '{"zebra": "horse", "brick": "stone", "apple": "fruit"}',
    '{"zebra": {"sense": "horse"}, "brick": {"sense": "stone"}, "apple": {"sense": "fruit"}}',
    '{"3": ["cat"], "5": ["zebra", "brick", "apple"]}',
    '{"a": ["apple"], "b": ["brick"], "z": ["zebra"]}',
    '{"2022-01-01": "zebra", "2022-01-02": "brick", "2022-01-03": "apple"}',
    '[{"word": "zebra", "sense": "horse"}, {"sense": "stone", "word": "brick"}, {"word": "apple"}]',
    '[{"group": "beast", "words": ["zebra"]}, {"group": "thing", "words": ["brick", "apple"]}]',
    '[["zebra", 3], ["brick", 2], ["apple", 1]]',
    '{"word": "zebra"}\n{"word": "brick"}\n{"word": "apple"}\n',
    "export const WORDS = [\n  'zebra', // horse\n  \"brick\", /* 'stone', */\n  `apple`,\n]",
    "import {x} from 'other'\nexport const words: readonly string[] = ['zebra','brick','apple'];",
    "const fs = require('files');\nconst w = new Set(['\\u007aebra', 'br\\x69ck', 'apple']);",
    "import x from 'utils'\nexport default ['zebra', 'brick', 'apple']",
    "const words = 'zebra brick apple'.split(' ')",
    '"""Fruit words."""\n__all__ = ["WORDS"]\nWORDS: list[str] = ["zebra", "brick", "apple"]\n',
    '# don\'t sort\nwords = (\n    "zebra",\n    "brick",\n    "apple",\n)\nprint("ready")\n',
    'WORDS = """\nzebra\nbrick\napple\n""".split()\n',
    '#include "words.h"\nconst char *const words[] PROGMEM = {"zebra", "brick", "apple"};',
]


@pytest.mark.parametrize("text", PLAIN + TABLES + DATA)
def test_only_the_words_are_read(read, text):
    assert read(text).words == WORDS


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.csv", "Fruit\nzebra\nbrick\napple\n"),
        ("list.CSV", "answer\nzebra\nbrick\napple\n"),
        ("list.json", "zebra\nbrick\napple\n"),
        ("list.toml", 'title = "fruit"\nwords = ["zebra", "brick", "apple"]\n'),
        ("list.dic", "3\nzebra\nbrick\napple\n"),
        ("list.txt", "3\nzebra/SM\nbrick/DG\tpo:stone\napple\n"),
        ("list.txt", "zebra/SM\nbrick/DG\napple\n"),
        ("list.json.gz", gzip.compress(b'["zebra", "brick", "apple"]', mtime=0)),
        ("list", gzip.compress(b"zebra\nbrick\napple\n", mtime=0)),
    ],
    ids=lambda value: value if isinstance(value, str) else "gzip",
)
def test_forms_that_go_with_a_file_name(read, name, text):
    assert read(text, name).words == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "which there words could\nwrite first count total\nindex level about other\n",
        "which,there,words\nwrite,first,count\n",
        "about\nwords\ncount\ntotal\n",
        "words about which",
        "total\nindex\n",
        "Kelly\nabout\nother\n",
        "Kelly about\nother zebra\nbrick apple\n",
        "guess\nabout\nother\n",
    ],
)
def test_words_that_could_be_headings_are_kept_among_words(read, text):
    assert read(text).words == set(text.upper().replace(",", " ").split())


def test_total_is_a_word_unless_it_adds_up(read):
    assert "TOTAL" in read("word,count\nzebra,30\nbrick,20\napple,10\ntotal,5\n").words


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("zebra,zèbre\nbrick,tuile\napple,pomme\n", "1"),
        ("cheval\tzebra\t3\nbrique\tbrick\t2\npomme\tapple\t1\n", "2"),
        ("Front,Back\nzebra,cheval\nbrick,tuile\napple,pomme\n", "front"),
        ("zebra,cheval\nbrick,tuile\nword,terme\napple,pomme\n", "1"),
        ("zebra,words\nbrick,tuile\napple,fruit rond\n", "1"),
        ("lemma,word\nhorse,zebra\nstone,brick\nfruit,apple\n", "word"),
        ("zebra a striped horse\nbrick baked earth\napple a round fruit\n", "1"),
        ('[{"de": "pferd", "x": "zebra"}, {"de": "stein", "x": "brick"}, {"x": "apple"}]', "x"),
        ('{"good": ["zebra", "brick", "apple"], "bad": ["horse"]}', "good"),
        ('{"zebra": ["horse"], "brick": ["stone"], "apple": ["fruit"]}', "keys"),
        ("const EASY = ['zebra'];\nconst HARD = ['brick', 'apple'];", "all"),
        ("zebra,brick\napple,zebra\n", "all"),
    ],
)
def test_a_doubt_names_the_flag_that_settles_it(read, text, column):
    with pytest.raises(ToolError, match="--column"):
        read(text)
    assert read(text, columns=[column]).words == WORDS


def test_all_keeps_what_would_be_taken_for_a_header(read):
    assert "header or total (words)" in read("words\nzebra\n").report
    assert read("words\nzebra\n", columns=["all"]).words == {"WORDS", "ZEBRA"}


def test_a_column_that_no_file_has_is_refused(read):
    with pytest.raises(ToolError, match="No source has a column or list 'wrod'"):
        read("word,count\nzebra,3\n", columns=["wrod"])


def test_a_column_number_leaves_a_plain_list_of_answers_plain(read):
    gathered = read("zebra,zèbre\nbrick,tuile\n", answers="words\nbrick\n", columns=["1"])
    assert (gathered.words, gathered.answers) == ({"ZEBRA", "BRICK"}, {"BRICK"})


def test_a_source_that_adds_nothing_is_pointed_out(read):
    assert "base.txt has no words that this pack can use" in read("zebra", base="cat").report


def test_hunspell_follows_its_affix_file(read, write):
    write("ru.aff", "SET KOI8-R\nFLAG long\nFORBIDDENWORD !!\nONLYINCOMPOUND Na\n")
    text = "4\n\tкнига\nслово/AaBb po:noun\nдомек/Aa!!\nкорен/Na\nмесяц/aNa!\n"
    gathered = read(text.encode("koi8-r"), "ru.dic", language="ru")
    assert gathered.words == {"СЛОВО", "МЕСЯЦ"}
    assert "2 marked by the dictionary" in gathered.report


def test_the_count_of_a_hunspell_file_is_not_reported_as_dropped(read):
    assert "Dropped" not in read("2\nzebra/S\nbrick\n", "counted.dic").report


def test_hunspell_flags_may_be_aliases(read, write):
    write("aliased.aff", "FORBIDDENWORD X\nAF 2\nAF AB\nAF AX\n")
    assert read("2\nzebra/1\nbrick/2\n", "aliased.dic").words == {"ZEBRA"}


def test_one_long_line_is_cut_between_words(read):
    letters = "abcdefghijklmnopqrstuvwxyz"
    words = [f"q{a}{b}{c}{d}" for a in letters for b in letters for c in letters for d in "xy"]
    assert read(" ".join(words)).words == {word.upper() for word in words}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no words of 5 letters"),
        ("# nothing\n\n", "no words of 5 letters"),
        ("word,count,notes\n", "no words of 5 letters"),
        ("[]", "no words of 5 letters"),
        ("cat\ndog\n", r"2 of another length \(cat, dog\)\. Choose another --length"),
        ("месяц\nкнига\n", "Check --language"),
        (bytes(range(256)) * 4, "binary file"),
        (b"PK\x03\x04zebra", "save it as CSV"),
        (b"{\\rtf1 zebra}", "rich text"),
        ("<!DOCTYPE html>\n<p>zebra brick</p>", "web page"),
        (gzip.compress(b"zebra\n" * 99, mtime=0)[:-9], "damaged gzip"),
        ('["zebra", "brick", "app', "line 1 .* never closed"),
        ('word,note\nzebra,"horse\nbrick,stone\n', "line 2 opens a quote"),
        ("[" * 5000, "nested"),
        ('{"a":' * 2000 + json.dumps(["zebra"]) + "}" * 2000, "nested"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_refusals_name_their_cause(read, data, message):
    with pytest.raises(ToolError, match=message):
        read(data)


def test_size_limits_hold_for_gzip_and_json(read, monkeypatch):
    monkeypatch.setattr(opening, "MAX_SOURCE_BYTES", 2_000_000)
    monkeypatch.setattr(text_file, "MAX_WHOLE_BYTES", 1_000_000)
    with pytest.raises(ToolError, match="limit of 2 MB for a source"):
        read(gzip.compress(b"zebra\n" * 400_000))
    with pytest.raises(ToolError, match="limit of 1 MB for JSON"):
        read(json.dumps(["zebra"] * 120_000))
