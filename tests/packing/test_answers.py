import pytest

from wordchip_tools.errors import ToolError
from wordchip_tools.packing import lexicon
from wordchip_tools.packing.languages.offensive import Offensive
from wordchip_tools.packing.languages.rules_file import shipped_languages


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


def test_common_refuses_to_take_the_start_of_the_alphabet(read):
    words = "apple brick crane dress eagle flute grape house zebra"
    with pytest.raises(ToolError, match="alphabetical order"):
        read(words, common=2)
    assert len(read(words, common=9).answers) == 9


def test_common_says_when_the_ranking_is_doubtful(read):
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


COUNTS = "bitch 900\nwhore 800\nfucks 700\nzebra 60\nbrick 50\napple 40\ngrape 30\nsluts 5\n"


@pytest.mark.parametrize(
    ("choices", "answers"), [({"common": 2}, "ZEBRA BRICK"), ({}, "ZEBRA BRICK APPLE GRAPE")]
)
def test_the_packer_never_chooses_or_suggests_an_offensive_word(read, choices, answers):
    gathered = read(COUNTS, **choices)
    assert gathered.answers == set(answers.split())
    assert gathered.words - gathered.answers - gathered.probes == {
        "BITCH",
        "WHORE",
        "FUCKS",
        "SLUTS",
    }
    assert "4 offensive or sexual" in gathered.report


@pytest.mark.parametrize(
    ("language", "rude", "harmless"),
    [
        ("en", "squaw dagos chink", "hello balls"),
        ("de", "fotze neger", "hölle spalt"),
        ("fr", "merde pédés", "queue enfer"),
        ("it", "cazzo negro", "pesce scopa"),
        ("pt", "porra bitch", "comer burro"),
        ("pl", "kurwa", "jajko"),
        ("ru", "блядь шлюха", "петух"),
        ("sv", "fitta", "slutt stick"),
    ],
)
def test_each_language_has_its_own_offensive_words(read, language, rude, harmless):
    assert read(f"{rude} {harmless}", language=language).answers == set(harmless.upper().split())


def test_every_language_with_rules_has_a_list_and_another_says_that_it_has_none(read):
    assert all(Offensive(code, str.encode).knows_language for code in shipped_languages())
    gathered = read("hestur porno bátur", language="fo")
    assert gathered.answers == {"BÁTUR"}
    assert "no list of obscenities for 'fo'" in gathered.report


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("zebra whore", {"answers": "bitch zebra"}),
        ("bitch zebra", {"in_order": True}),
        ("answer,clue\nbitch,a dog\nzebra,a horse", {}),
    ],
)
def test_the_makers_own_answers_are_kept_with_a_note(read, text, choices):
    gathered = read(text, **choices)
    assert (gathered.answers, gathered.probes) == ({"BITCH", "ZEBRA"}, set())
    assert "1 answer of your own may offend, such as BITCH" in gathered.report


def test_with_common_the_makers_answers_are_answers_too(read):
    assert read(COUNTS, common=2, answers="grape mango").answers == {
        "ZEBRA",
        "BRICK",
        "GRAPE",
        "MANGO",
    }


def test_common_ranks_a_longer_file_of_answers(read):
    gathered = read("lemon melon", common=2, answers=COUNTS)
    assert gathered.answers == {"ZEBRA", "BRICK"}
    assert "chose among those" in gathered.report
