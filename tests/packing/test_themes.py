import json
import re

import pytest

from player import Player
from wordchip.limits import THEME
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.gather import gather
from wordchip_tools.packing.languages.rules_file import shipped_languages
from wordchip_tools.packing.recipe import Recipe

CSV = """answer,emoji,clue
Ohm's law,⚡📏,"V, I and R"
555 timer,👩‍🔬,Makes pulses
pull-up,,
"""
TOML = """
[[answers]]
answer = "pull-up"

[[answers]]
answer = "OHM’S  LAW"
emoji = "⚡📏"
clue = '''V, I
and R'''

[[answers]]
answer = "555 timer"
emoji = "👩‍🔬"
hint = "Makes pulses"
"""


def test_letters_are_guessed_and_the_rest_is_given(read):
    contents = read(CSV, "theme.csv").contents
    assert contents.lengths == (THEME,)
    assert [
        ("".join(contents.letters[n] for n in a.letters), a.spelling, a.shape, a.emoji, a.clue)
        for a in contents.answers[THEME]
    ] == [
        ("OHMSLAW", "OHM'S LAW", "___'_ ___", "⚡📏", "V, I and R"),
        ("PULLUP", "PULL-UP", "____-__", "", ""),
        ("TIMER", "555 TIMER", "555 _____", "👩‍🔬", "Makes pulses"),
    ]


def test_the_base_list_adds_words_of_the_themes_lengths_only(read):
    gathered = read(CSV, "theme.csv", base="a it cat moth zebra planet")
    assert list(gathered.contents.words) == [2, 3, 4, 5]
    assert gathered.words == {"OHMS", "LAW", "TIMER", "PULL", "UP", "IT", "CAT", "MOTH", "ZEBRA"}


@pytest.mark.parametrize(
    ("base", "choices", "is_checked", "line"),
    [
        ("cat ox lamb zebra", {}, True, "on, with ordinary words"),
        ("cat zebra", {}, False, "off, as the sources lack ordinary words of 2, 4 letters"),
        ("cat ox lamb" + " zebra" * 2000 + " banana" * 2000, {}, False, "words of 3, 4 letters"),
        (None, {}, False, "off, as"),
        (None, {"check": True}, True, "only the theme's own"),
        ("cat ox lamb zebra", {"no_check": True}, False, "off, so"),
    ],
    ids=range(6),
)
def test_guesses_are_checked_only_if_there_are_words_to_guess(
    read, base, choices, is_checked, line
):
    gathered = read("answer,clue\nRed ox,a\nMole,b", "theme.csv", base=base, **choices)
    assert gathered.contents.check == is_checked
    assert line in re.search("Checking: .*", gathered.report)[0]


def test_the_guides_theme_accepts_an_ordinary_word_of_any_length(tmp_path, wordchip):
    (tmp_path / "t.csv").write_text("answer,clue\nPikachu,Yellow mouse\n")
    (tmp_path / "en.txt").write_text("apple\nbanana\n")
    wordchip("pack", tmp_path / "t.csv", tmp_path / "en.txt", "-o", tmp_path / "t.wpk")
    with Player(tmp_path, {"t": tmp_path / "t.wpk"}) as player:
        assert "PICTURE\n" in player.say("picture")


@pytest.mark.parametrize(
    "header", ["question,answer", "Question,Answer", "Frage,Antwort", "prompt,solution", ""]
)
def test_a_quiz_has_its_questions_as_clues(write, header):
    mark = "" if header else "?"
    text = f"{header}\nWho is small{mark},Yoda\nWho is tall{mark},Vader\n"
    contents, _ = gather(Recipe(theme=write("quiz.csv", text)))
    assert [(each.spelling, each.clue) for each in contents.answers[THEME]] == [
        ("VADER", f"Who is tall{mark}"),
        ("YODA", f"Who is small{mark}"),
    ]


@pytest.mark.parametrize(
    ("text", "form"),
    [
        (CSV, "answers from column 'answer', emoji from column 'emoji', clues from column 'clue'"),
        ("Hero,Description\nRed fox,Sly\n", "'Hero', no emoji, clues from column 'Description'"),
        ("No,Hero,Home,Hint\n1,Red fox,Den,Sly\n", "'Hero', no emoji, clues from column 'Hint'"),
        ("Hero,Emoji,Bio\nRed fox,🦊,Sly\n", "column 'Emoji', clues from column 'Bio'"),
        ("Red fox,Sacred text\n", "column 2, no header (the first answer is 'Red fox')"),
    ],
    ids=range(5),
)
def test_the_report_names_the_columns_and_a_header_is_no_answer(write, text, form):
    contents, report = gather(Recipe(theme=write("sheet.csv", text)))
    assert form in report.sources[0]
    assert text == CSV or [answer.spelling for answer in contents.answers[THEME]] == ["RED FOX"]


@pytest.mark.parametrize(
    "text",
    [
        "Hero,Description\nZebra,Has stripes\nOtter,Swims well\nRed fox,Is sly\n",
        "Zebra\nOtter\nBadger\nRed fox\n",
        "Polar bear\nRed fox\nZebra\nThe great white shark\n",
    ],
)
def test_a_list_with_many_phrases_is_pointed_to_the_flag(read, text):
    assert "--theme" in read(text).report


@pytest.mark.parametrize("text", ["Polar bear\nRed fox\nSea otter\n", "Cat\nBadger\nRed fox\n"])
def test_a_refused_list_of_phrases_is_pointed_to_the_flag(read, text):
    with pytest.raises(ToolError, match="--theme"):
        read(text)


@pytest.mark.parametrize("text", ["zebra\ncat\n" * 9 + "ice cream\n", "zebra brick\napple grape\n"])
def test_an_ordinary_list_is_not_pointed_to_the_flag(read, text):
    assert "--theme" not in read(text).report


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("theme.toml", TOML),
        ("theme", TOML),
        ("theme.csv", CSV.partition("\n")[2]),
        ("theme.csv", "My theme,,\n,,\n# a comment\n" + CSV + ",,\n"),
        ("theme.csv", CSV.replace("\n", "\r\n").encode("utf-16")),
        (
            "theme.txt",
            "Text clue;Notes;Emoji clue;Word\nV, I and R;old;⚡📏;Ohm's law\n"
            "Makes pulses;;👩‍🔬;555 timer\n;;;pull-up\n",
        ),
        ("theme.tsv", "Ohm's law\tV, I and R\t⚡📏\n555 timer\tMakes pulses\t👩‍🔬\npull-up\n"),
        ("theme.csv", CSV + "pull up,,\n555 TIMER,,\n"),
    ],
    ids=range(8),
)
def test_other_ways_to_write_the_same_theme(read, name, text):
    answers = read(text, name).contents.answers[THEME]
    expected = read(CSV, "theme.csv").contents.answers[THEME]
    assert [(a.letters, a.emoji, a.clue) for a in answers] == [
        (a.letters, a.emoji, a.clue) for a in expected
    ]


def test_a_comma_in_the_last_columns_clue_needs_no_quotes(read):
    unquoted = CSV.replace('"', "")
    assert read(unquoted, "theme.csv").contents == read(CSV, "theme.csv").contents
    with pytest.raises(ToolError, match="line 2 has more than 3 cells"):
        read("answer,clue,emoji\ndiode,One way, mostly,⚡\n", "theme.csv")


def test_the_flag_takes_a_bare_list_of_phrases(write):
    contents, _ = gather(Recipe(theme=write("bare.txt", "#1 fan\ncœur d'or\n"), language="fr"))
    assert [answer.shape for answer in contents.answers[THEME]] == ["_____ _'__", "#1 ___"]


def test_a_column_makes_it_a_plain_list(read):
    assert read("word,clue\nzebra,striped\n", columns=["word"]).contents.lengths == (5,)


def test_a_column_of_the_base_list_leaves_the_theme_a_theme(read):
    gathered = read(CSV, "theme.csv", base="Front,Back\ncat,chat\n", columns=["front"])
    assert gathered.words == {"OHMS", "LAW", "TIMER", "PULL", "UP", "CAT"}


def test_other_keys_in_toml_are_reported_and_never_answers(read):
    gathered = read('title = "Parts"\ntags = ["fun"]\n' + TOML, "theme.toml")
    assert len(gathered.answers) == 3
    assert "(title, tags)" in gathered.report


def test_an_excluded_word_takes_its_phrases_with_it(read):
    assert read(CSV, "theme.csv", exclude="law").answers == {"555 TIMER", "PULL-UP"}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("555,,Chip", "line 5 has no answer with letters"),
        (",⚡,Lost", "no answer with letters"),
        ("ом,,", "has 'о', which the alphabet of 'en' lacks"),
        ("pin_out,,", "has '_'"),
        ("diode,,\x1b[31mred", "unreadable character"),
    ],
)
def test_a_bad_row_is_named(read, row, message):
    with pytest.raises(ToolError, match=message):
        read(CSV + row, "theme.csv")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[[answers]]\nanswer = "led"\nclew = "Glows"', "entry 1 of 'answers' has the key 'clew'"),
        ("[[answers]]\nanswer = 555", "not text"),
        ('[[answers]]\nanswer = "led', "not valid TOML"),
        ('answer = "led"', r"has no answers"),
    ],
)
def test_a_bad_toml_entry_is_named(read, text, message):
    with pytest.raises(ToolError, match=message):
        read(text, "theme.toml")


@pytest.mark.parametrize("choice", [{"lengths": [5]}, {"common": 2}, {"answers": "zebra"}])
def test_flags_for_plain_lists_are_refused(read, choice):
    with pytest.raises(ToolError, match="A theme brings its own answers"):
        read(CSV, "theme.csv", **choice)


def test_single_words_with_clues_are_a_list_if_the_flags_ask_for_one(read):
    text = json.dumps([{"word": "zebra", "hint": "Striped"}, {"word": "moth", "hint": "Flies"}])
    assert read(text).contents.lengths == (THEME,)
    assert read(text, lengths=[5]).words == {"ZEBRA"}


def test_a_long_answer_is_dropped_and_a_long_clue_cut_short(read):
    gathered = read(CSV + "printed circuit board,,\ndiode,," + "x" * 121, "theme.csv")
    assert len(gathered.answers) == 4
    assert gathered.contents.answers[THEME][0].clue == "x" * 117 + "..."
    assert "1 over 20 cells, spaces included (printed circuit board)" in gathered.report
    assert "1 with a clue of over 120 characters (diode)" in gathered.report
    with pytest.raises(ToolError, match="No answer of the theme fits: 1 over 20 cells"):
        read("answer,clue\nprinted circuit board,Green\n")


@pytest.mark.parametrize("control", "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u061c")
def test_a_clue_cannot_reorder_the_text_around_it(read, control):
    text = json.dumps([{"answer": "fox", "clue": f"Is {control}sly"}])
    assert read(text).contents.answers[THEME][0].clue == "Is sly"


@pytest.mark.parametrize("language", shipped_languages().values(), ids=lambda each: each.code)
def test_headers_are_known_in_every_shipped_language(read, language):
    assert language.answer_headings
    assert language.clue_headings
    for answer in language.answer_headings:
        for clue in language.clue_headings:
            text = f"{language.upper(clue)};{answer.title()}\nIs sly;Red fox\n"
            assert read(text, "theme.csv").answers == {"RED FOX"}


def test_an_italian_index_is_not_a_french_clue(read):
    assert read("indice,parola\n1,zebra\n2,cielo\n", language="it").contents.lengths == (5,)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "t.json",
            '{"title": "Zoo", "all": [{"id": 1, "name": "Red fox", "emoji": "🦊", "hint": "Sly"}]}',
        ),
        ("t.json", '[["Red fox", "🦊", "Sly"]]'),
        ("t.json", '[{"answer": "Red fox", "emojis": ["🦊"], "clue": "Sly"}]'),
        ("t.js", r"const t = [{answer: 'Red fox', emoji: '\ud83e\udd8a', clue: `Sly`}]"),
        ("t.py", r'T = [dict(answer="Red fox", emoji="\U0001F98A", clue="Sly")]'),
        ("t.yaml", "- answer: Red fox\n  emoji: 🦊\n  clue: Sly\n"),
        ("t.toml", '[[mots]]\n"réponse" = "Red fox"\n"émoji" = "🦊"\nindice = "Sly"\n'),
    ],
    ids=range(7),
)
def test_records_make_the_same_theme_as_rows(read, name, text):
    assert read(text, name).contents == read("answer,emoji,clue\nRed fox,🦊,Sly\n").contents


def test_the_flag_takes_an_object_of_answers_and_clues(write):
    contents, _ = gather(Recipe(theme=write("theme.json", '{"Red fox": "Sly", "Owl": "Wise"}')))
    assert [answer.clue for answer in contents.answers[THEME]] == ["Wise", "Sly"]
