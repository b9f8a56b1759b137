"""Whatever the readers are given, they give sound contents or a ToolError."""

import csv
import gzip
import io
import json
import unicodedata
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from wordchip import limits
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.cells import HEADINGS

NAMES = st.sampled_from(["list.txt", "list.csv", "list.json", "list.py", "list.dic", "list.toml"])
LANGUAGES = st.sampled_from([None, "en", "tr", "ru", "xx"])
PIECES = st.sampled_from(
    [
        *("zebra", "Brick", "APPLE", "cœur", "книга", "kırık", "größe", "e\u0301", "⚡", "\u0301"),
        *("word", "count", "rank", "answer", "emoji", "clue", "Total", "en", "sep=", ".split()"),
        *(
            "1",
            "0,5",
            "1e999",
            "-3.",
            "\\u00e9",
            "\\ud800",
            "\\",
            "//",
            "/*",
            "```",
            '"""',
            "[[a]]",
        ),
        *"\n\n\n\r\t ,,;|:=#/-\"'`[]{}()\0\x1b\ufeff\u00a0",
    ]
)
JSON_VALUES = st.recursive(
    st.none() | st.floats() | st.integers() | PIECES,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(PIECES, inner, max_size=4),
    max_leaves=12,
)
WORDS = st.lists(
    st.text("abcdeilmnorstéèç", min_size=5, max_size=5).filter(lambda word: word not in HEADINGS),
    min_size=1,
    max_size=25,
    unique=True,
)


def check(read, data, name, **choices):
    with suppress(ToolError):
        contents = read(data, name, **choices).contents
        for length, words in contents.words.items():
            assert words == sorted(set(words))
            assert all(len(word) == length and max(word) < len(contents.letters) for word in words)
        for length in contents.lengths:
            assert contents.answers[length]
            for answer in contents.answers[length]:
                assert answer.spelling.isprintable()
                if length == limits.THEME:
                    assert answer.shape.count("_") == len(answer.letters) <= limits.MAX_CELLS
                else:
                    assert answer.letters in contents.words[length]


@given(st.binary(max_size=200), NAMES, LANGUAGES, st.booleans())
def test_any_bytes(read, data, name, language, is_zipped):
    check(read, gzip.compress(data) if is_zipped else data, name, language=language)


@settings(max_examples=400)
@given(
    st.lists(PIECES, max_size=40).map("".join),
    NAMES,
    LANGUAGES,
    st.sampled_from([(), (), ("1",), ("word",), ("all",), ("keys",)]),
)
def test_any_jumble_of_syntax(read, text, name, language, columns):
    check(read, text, name, language=language, columns=columns)


@settings(max_examples=200)
@given(st.lists(st.lists(PIECES, max_size=4), max_size=8), st.sampled_from(",;\t "), st.booleans())
def test_any_table(read, rows, separator, is_ranked):
    text = "\n".join(map(separator.join, rows))
    check(read, text, "list.csv", common=2 if is_ranked else None)


@settings(max_examples=150)
@given(JSON_VALUES)
def test_any_json(read, value):
    check(read, json.dumps(value), "list.json")


def as_table(words, **dialect):
    text = io.StringIO()
    rows = [(number * 7, word, f"{word[::-1]}, or so") for number, word in enumerate(words)]
    csv.writer(text, lineterminator="\n", **dialect).writerows([("count", "word", "en"), *rows])
    return text.getvalue()


FORMS = [
    "\n".join,
    " ".join,
    ", ".join,
    json.dumps,
    lambda words: f"WORDS = {words!r}\n",
    lambda words: "".join(f"{word} {number}\n" for number, word in enumerate(words)),
    lambda words: f"{len(words)}\n" + "".join(f"{word}/S\n" for word in words),
    lambda words: "\n".join(" ".join(words[n : n + 3]) for n in range(0, len(words), 3)),
    as_table,
    lambda words: as_table(words, delimiter=";", quoting=csv.QUOTE_ALL),
    lambda words: as_table(words, delimiter="\t"),
]


@settings(max_examples=200)
@given(
    WORDS,
    st.sampled_from(FORMS),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.sampled_from(["NFC", "NFD"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]),
)
def test_the_same_words_in_any_form_are_the_same_pack(
    read, words, form, case, accents, end, encoding
):
    text = form([unicodedata.normalize(accents, case(word)) for word in words]).replace("\n", end)
    expected = read(json.dumps(sorted(words)), language="fr").contents
    assert read(text.encode(encoding), language="fr").contents == expected
