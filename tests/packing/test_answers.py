import pytest

from wordchip_tools.errors import ToolError
from wordchip_tools.packing import lexicon


def test_capitals_in_a_lower_case_list_are_names(read):
    gathered = read("about\nKelly\nSmith\nsmith\nNAACP\nother\nzebra\n")
    assert gathered.words - gathered.answers == {"KELLY", "NAACP"}
    assert gathered.probes == set()


@pytest.mark.parametrize(
    ("text", "language"),
    [("ABOUT KELLY other", "en"), ("About Kelly", "en"), ("etwas Katze immer", "de")],
)
def test_capitals_elsewhere_are_not(read, text, language):
    gathered = read(text, language=language)
    assert gathered.answers == gathered.words == set(text.upper().split())


def test_chosen_answers_are_all_guessable_and_keep_their_accents(read):
    gathered = read("limao barao Paulo amigo", answers="barão verde Paris cão", language="pt")
    assert gathered.answers == {"BARÃO", "VERDE", "PARIS"}
    assert gathered.words == {"LIMAO", "BARAO", "PAULO", "AMIGO", "VERDE", "PARIS"}
    assert gathered.probes == {"LIMAO", "AMIGO"}
    assert "lacks 2 answers" in gathered.report


def test_excluded_words_stay_guessable_only(read):
    gathered = read("zebra brick apple grape", answers="zebra brick", exclude="BRICK GRÂPE lemon")
    assert gathered.words == {"ZEBRA", "BRICK", "APPLE", "GRAPE"}
    assert (gathered.answers, gathered.probes) == ({"ZEBRA"}, {"APPLE"})


@pytest.mark.parametrize(
    "text",
    [
        "zebra\nKelly\nbrick\napple\ngrape\n",
        "apple 5\nbrick 70\ngrape 1\nzebra 900\n",
        "5 apple\n70 brick\n1 grape\n900 zebra\n",
        "1. zebra\n2. brick\n3. apple\n4. grape\n",
        "1,apple,5\n2,brick,70\n3,grape,1\n4,zebra,900\n",
        "id,word,length,count\n9,apple,5,5\n3,brick,5,70\n7,grape,5,1\n1,zebra,5,900\n",
        "word,rank\napple,3\nbrick,2\ngrape,4\nzebra,1\n",
        'word,count\napple,999\nbrick,"1,200"\ngrape,5\nzebra,"2,000,000"\n',
        "word;count\napple;999\nbrick;1.200\ngrape;5\nzebra;2\u00a0000\n",
        "word;share\napple;0,099\nbrick;0,5\ngrape;0,01\nzebra;1,250\n",
        "apple\t9e-05\nbrick\t1.5e-03\ngrape\t-2\nzebra\t0.25\n",
        '{"apple": 5, "brick": 70, "grape": 1, "zebra": 900}',
        '[["apple", 5], ["brick", 70], ["grape", 1], ["zebra", 900]]',
    ],
)
def test_common_goes_by_counts_or_else_by_order(read, text):
    gathered = read(text, common=2)
    assert gathered.answers == {"ZEBRA", "BRICK"}
    assert gathered.probes == {"APPLE", "GRAPE"}
    assert "Note" not in gathered.report


def test_common_counts_each_length_after_exclusions(read):
    gathered = read(
        "zebra moth brick ant apple wasp bees", common=1, lengths=[5, 4], exclude="zebra"
    )
    assert gathered.answers == {"BRICK", "MOTH"}
    assert gathered.contents.lengths == (5, 4)


def test_common_reveals_the_commonest_spelling(read):
    assert read("apres 2\naprès 90\n", common=1, language="fr").answers == {"APRÈS"}


def test_common_says_when_the_ranking_is_doubtful(read):
    assert "alphabetical order" in read("apple brick grape zebra", common=2).report
    gathered = read("word,count\nzebra,n/a\nbrick,7\napple,3\ngrape,9\n", common=3)
    assert gathered.answers == {"BRICK", "APPLE", "GRAPE"}
    assert "ZEBRA, had no readable count" in gathered.report


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"exclude": "zebra brick"}, "leaves no answer"),
        ({"answers": "cat"}, "--answers holds no words of 5 letters"),
        ({"lengths": [5, 6]}, "no words of 6 letters"),
    ],
)
def test_a_length_that_cannot_be_played_is_refused(read, choices, message):
    with pytest.raises(ToolError, match=message):
        read("zebra brick", **choices)


def test_the_word_limit_counts_the_answers_too(read, monkeypatch):
    monkeypatch.setattr(lexicon, "MAX_WORDS", 2)
    assert len(read("zebra brick zebra").words) == 2
    with pytest.raises(ToolError, match="at most 2 words"):
        read("zebra brick", answers="apple")
