"""Whatever the readers are given, they give sound contents or a ToolError."""

import csv
import gzip
import io
import json
import unicodedata

from hypothesis import assume, given, settings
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
    st.none() | st.floats() | st.integers() | PIECES | st.just("zebra"),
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
    """Whether the source was packed. If so, its contents must be sound."""
    try:
        contents = read(data, name, **choices).contents
    except ToolError:
        return False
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
    return True


def fuzz(read, cases, examples):
    """A reader that refused everything would be sound too, so a tenth must pack."""
    packed = []

    @settings(max_examples=examples, derandomize=True)
    @given(cases)
    def run(case):
        packed.append(check(read, **case))

    run()
    assert sum(packed) >= len(packed) / 10


def cases(data, name=NAMES, **choices):
    return st.fixed_dictionaries({"data": data, "name": name, **choices})


def test_any_bytes(read):
    noise = st.lists(st.binary(max_size=20) | st.just(b"\nzebra\n"), max_size=6).map(b"".join)
    fuzz(read, cases(noise | noise.map(gzip.compress), language=LANGUAGES), 150)


def test_any_jumble_of_syntax(read):
    text = st.lists(PIECES | st.just("\nzebra\n"), max_size=40).map("".join)
    columns = st.sampled_from([(), (), ("1",), ("word",), ("all",), ("keys",)])
    names = NAMES | st.sampled_from(["list.ts", "list.rs", "list.yaml"])
    fuzz(read, cases(text, names, language=LANGUAGES, columns=columns), 400)


def test_any_table(read):
    rows = st.lists(st.lists(PIECES | st.just("zebra"), max_size=4), max_size=8)
    text = st.builds(
        lambda rows, gap: "\n".join(map(gap.join, rows)), rows, st.sampled_from(",;\t ")
    )
    fuzz(read, cases(text, st.just("list.csv"), common=st.sampled_from([None, 2])), 200)


def test_any_list_in_order(read):
    layout = st.sampled_from(["\nzebra\n", "\n1. cat", "\nWeek 1\n\n", " - ", "\n• red fox"])
    text = st.lists(PIECES | layout, max_size=20).map("".join)
    fuzz(read, cases(text, language=LANGUAGES, in_order=st.just(True)), 300)


def test_any_json(read):
    assert not check(read, '[{"\\n": null}]', "list.json")
    fuzz(read, cases(JSON_VALUES.map(json.dumps), st.just("list.json")), 200)


AWKWARD_CELLS = st.lists(
    st.sampled_from([*'\n\n\r"",,;|\t #-=\'/', "\r\n", "// ", "sep=", "```", "horse", "7", "\n\n"]),
    max_size=6,
).map("".join)


@settings(max_examples=150, derandomize=True)
@given(
    WORDS,
    st.permutations(["word", "notes", "example"]),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.data(),
)
def test_every_word_of_a_table_from_the_csv_module_comes_back(
    read, words, header, delimiter, quoting, data
):
    writer = csv.DictWriter(text := io.StringIO(), header, delimiter=delimiter, quoting=quoting)
    writer.writeheader()
    for word in words:
        notes, example = data.draw(st.tuples(AWKWARD_CELLS, AWKWARD_CELLS))
        writer.writerow({"word": word, "notes": notes, "example": example})
    expected = read(json.dumps(words), language="fr").contents
    assert read(text.getvalue(), "list.csv", language="fr").contents == expected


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
    assume(encoding != "utf-16-be" or len(text) > 20)  # with no BOM, less does not tell it
    expected = read(json.dumps(sorted(words)), language="fr").contents
    assert read(text.encode(encoding), language="fr").contents == expected
