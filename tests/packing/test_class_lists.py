"""A week's spelling words, as teachers lay them out."""

import pytest
from openpyxl import Workbook

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.gather import gather
from wordchip_tools.packing.recipe import Recipe

CLUES = {
    "Because": "For the reason that",
    "friend": "One you like, a lot",
    "don't": "Do not",
    "ice cream": "Cold - and sweet: yum",
    "March": "From 1,000 years ago, at 10:30",
    "to": "Towards",
    "ISLAND": "Land in water",
}
ROWS = list(CLUES.items())
WORDS = [word.upper() for word in CLUES]
WITH_CLUES = list(zip(WORDS, CLUES.values(), strict=True))
NUMBERED = [(number, *row) for number, row in enumerate(ROWS, 1)]
SHEETS = {
    "title": [["Year 4 spellings - Week 12"], [], ["Answer", "Clue"], *ROWS[:3], [], *ROWS[3:]],
    "other headings": [["Week 12"], ["Word", "Sentence"], *ROWS],
    "no header": [["Oak class"], [], *ROWS],
    "title with no gap": [["Week 12"], *ROWS],
    "margin": [[], [None, "Week 12"], [], *((None, *row) for row in ROWS)],
    "numbered": [["Week 12"], [], *NUMBERED],
    "spare numbers": [["No.", "Spelling word", "Definition"], *NUMBERED, [8], [9]],
    "sections": [["answer", "clue"], ["Easy:"], *ROWS[:3], [], ["Challenge words"], *ROWS[3:]],
}


def lines(form):
    return "".join(form.format(*row) + "\n" for row in NUMBERED)


BARE_TEXTS = {
    "bare": lines("{1}"),
    "title": "Mrs Hill's class\nAutumn term\n\n" + lines("{1}"),
    "heading": "Spellings\n" + lines("{1}"),
    "double spaced": "Week 12\n\n" + lines("{1}\n"),
    "numbered": "Week 12\n\n" + lines("{0}. {1}"),
    "bullets": lines("• {1}"),
    "one line": "Week 12\n\n" + ", ".join(CLUES),
}
TEXTS = {
    "dash": "Week 12\n\n" + lines("{1} - {2}"),
    "colon": lines("{0}) {1}: {2}"),
    "tab": lines("{1}\t{2}"),
}


def listed(path, **choices):
    contents, _ = gather(Recipe(words=[path], in_order=True, **choices))
    (answers,) = contents.answers.values()
    return [(each.spelling, each.clue) for each in sorted(answers, key=lambda each: each.position)]


@pytest.mark.parametrize("layout", SHEETS)
def test_a_sheet_gives_its_words_and_clues_and_nothing_else(tmp_path, layout):
    book = Workbook()
    for row in SHEETS[layout]:
        book.active.append(row)
    book.save(tmp_path / "week.xlsx")
    assert listed(tmp_path / "week.xlsx", open_clues=True) == WITH_CLUES


@pytest.mark.parametrize("layout", TEXTS)
def test_so_does_a_text(write, layout):
    assert listed(write("week.txt", TEXTS[layout]), open_clues=True) == WITH_CLUES


@pytest.mark.parametrize("layout", BARE_TEXTS)
def test_a_text_without_clues_gives_its_words(write, layout):
    assert listed(write("week.txt", BARE_TEXTS[layout])) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    "text",
    [
        "New Year\nspring\nsummer\nautumn\n",
        "ice cream\n\nspring\n\nsummer\n\nautumn\n",
        "cat\ndog\n\nhorse\nsheep\ngoat\n",
        "Famous last words\nRed herring\nCold feet\n",
        "2. Bundesliga\nSerie A\nLa Liga\n",
        "Zelda: Ocarina\nZelda: Majora\nZelda: Minish Cap\n",
    ],
)
def test_an_answer_is_not_taken_for_layout(write, text):
    answers = [line.upper() for line in text.splitlines() if line]
    assert listed(write("week.txt", text)) == [(answer, "") for answer in answers]


def test_a_table_of_single_words_is_not_taken_for_a_run_of_answers(write):
    with pytest.raises(ToolError, match="head the columns"):
        gather(Recipe(theme=write("pets.csv", "cat,small,furry\ndog,loud,loyal\n")))


@pytest.mark.parametrize("odd", ["March", "don't", "ice cream", "to", "accommodation"])
def test_one_odd_word_among_those_of_five_letters_stays(write, odd):
    words = ["apple", "lemon", odd, "grape", "mango"]
    assert listed(write("week.txt", "\n".join(words))) == [(word.upper(), "") for word in words]


def test_lines_of_words_are_not_taken_for_phrases(write):
    assert len(listed(write("week.txt", "apple lemon\ngrape mango\n"))) == 4
    with pytest.raises(ToolError, match="--column all"):
        listed(write("week.txt", "cat horse because\nsheep goat apple\n"))


def test_two_short_lists_follow_each_other_and_a_long_one_gives_guesses(read, write):
    stock = write("stock.txt", "badger\nzebra\n" * 1500)
    lists = [write("a.txt", "apple\nlemon\n"), write("b.txt", "friend\n"), stock]
    contents, _ = gather(Recipe(words=lists, in_order=True))
    assert [len(answers) for answers in contents.answers.values()] == [3]
    assert contents.check


@pytest.mark.parametrize("row", ["separate," + "x" * 121, "printed circuit board,Green"])
def test_a_row_past_the_limits_is_refused_and_not_lost(write, row):
    with pytest.raises(ToolError, match=r"line 3 has an answer .*over"):
        listed(write("week.csv", f"answer,clue\nfriend,A pal\n{row}\n"))


def test_an_open_clue_does_not_spell_its_word(write):
    path = write("week.csv", "word,sentence\nto,To town to eat toast\ndon't,I don’t know\n")
    assert listed(path, open_clues=True) == [
        ("TO", "__ town __ eat toast"),
        ("DON'T", "I _____ know"),
    ]


@pytest.mark.parametrize(
    ("choices", "is_checked"),
    [({}, False), ({"check": True}, True), ({"answers": "which"}, True)],
)
def test_a_list_is_not_checked_against_itself_unasked(read, choices, is_checked):
    assert read("which\ntheir\n", in_order=True, **choices).contents.check == is_checked


def test_the_report_says_when_a_short_list_is_all_that_may_be_guessed(tmp_path):
    (fruit := tmp_path / "fruit.txt").write_text("apple\nlemon\nmango\n")
    contents, report = gather(Recipe(words=[fruit]))
    assert contents.check
    assert "only these few words" in report.checking
