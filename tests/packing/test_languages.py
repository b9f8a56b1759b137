import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordchip.limits import MAX_FOLD
from wordchip.pack.reader import Pack
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.rules_file import shipped_languages
from wordchip_tools.packing.writing.writer import write_pack

CODES = [
    *("ar", "bg", "ca", "cs", "cy", "da", "de", "el", "en", "es", "et", "fa", "fi", "fr", "he"),
    *("hr", "hu", "is", "it", "lt", "lv", "nl", "no", "pl", "pt", "ro", "ru", "sk", "sl", "sv"),
    *("tr", "uk"),
]


def test_the_shipped_languages():
    assert list(shipped_languages()) == CODES


@pytest.mark.parametrize(
    ("language", "written", "tiles", "revealed"),
    [
        ("en", "cafés", "CAFES", "CAFÉS"),
        ("fr", "cœur", "COEUR", "CŒUR"),
        ("es", "añejó", "AÑEJO", "AÑEJÓ"),
        ("pt", "barão", "BARAO", "BARÃO"),
        ("it", "città", "CITTA", "CITTÀ"),
        ("nl", "ĳzer", "IJZER", "ĲZER"),
        ("de", "größe", "GRÖßE", "GRÖßE"),
        ("de", "GRÖẞE", "GRÖßE", "GRÖßE"),
        ("fi", "pöytä", "PÖYTÄ", "PÖYTÄ"),
        ("sv", "åskål", "ÅSKÅL", "ÅSKÅL"),
        ("da", "søået", "SØÅET", "SØÅET"),
        ("pl", "żółty", "ŻÓŁTY", "ŻÓŁTY"),
        ("cs", "křídě", "KŘÍDĚ", "KŘÍDĚ"),
        ("tr", "incir", "İNCİR", "İNCİR"),
        ("tr", "kırık", "KIRIK", "KIRIK"),
        ("tr", "millî", "MİLLİ", "MİLLÎ"),
        ("el", "ήλιος", "ΗΛΙΟΣ", "ΉΛΙΟΣ"),
        ("el", "μαΐου", "ΜΑΙΟΥ", "ΜΑΪΟΥ"),
        ("ru", "ёмкий", "ЕМКИЙ", "ЁМКИЙ"),
        ("ru", "за\u0301мок", "ЗАМОК", "ЗАМОК"),
        ("uk", "їжаки", "ЇЖАКИ", "ЇЖАКИ"),
        ("bg", "ъгъла", "ЪГЪЛА", "ЪГЪЛА"),
        ("et", "öösel", "ÖÖSEL", "ÖÖSEL"),
        ("hr", "đačić", "ĐAČIĆ", "ĐAČIĆ"),
        ("hu", "szőlő", "SZŐLŐ", "SZŐLŐ"),
        ("is", "þýðir", "ÞÝÐIR", "ÞÝÐIR"),
        ("lt", "ąsotį", "ĄSOTĮ", "ĄSOTĮ"),
        ("lv", "ķirši", "ĶIRŠI", "ĶIRŠI"),
        ("no", "fôret", "FORET", "FÔRET"),
        ("ro", "ţeavă", "ȚEAVĂ", "ȚEAVĂ"),
        ("ro", "ŞARPE", "ȘARPE", "ȘARPE"),
        ("sk", "vôňať", "VÔŇAŤ", "VÔŇAŤ"),
        ("sl", "češča", "ČEŠČA", "ČEŠČA"),
    ],
)
def test_letters(read, language, written, tiles, revealed):
    gathered = read(written, language=language)
    assert (gathered.words, gathered.answers) == ({tiles}, {revealed})
    assert read(revealed, language=language).contents == gathered.contents


@pytest.fixture(scope="module", params=CODES)
def on_the_board(request, read, write):
    """A language's rules, and the firmware's alphabet from a pack in that language."""
    language = shipped_languages()[request.param]
    contents = read("".join(language.letters[:5]), language=language.code).contents
    pack = Pack(write("language.wpk", write_pack(contents, strategy=False).data))
    pack.close()
    return language, pack.alphabet


@given(data=st.data())
def test_the_firmware_spells_as_the_packer_does(on_the_board, data):
    language, alphabet = on_the_board
    known = [key for key, tiles in language.typed_sequences().items() if len(key) == 1 and tiles]
    text = "".join(data.draw(st.permutations(known))[:12])
    for form in ("NFC", "NFD"):
        assert alphabet.encode(unicodedata.normalize(form, text)) == language.tiles(text)


def test_every_letter_can_be_typed_in_either_case_composed_or_not(on_the_board):
    language, alphabet = on_the_board
    for char in (*language.letters, *language.folds):
        for typed in (char, language.upper(char)):
            assert alphabet.encode(typed) == language.tiles(char)
            assert alphabet.encode(unicodedata.normalize("NFD", typed)) == language.tiles(char)


@pytest.mark.parametrize("code", CODES)
def test_folds_are_small_enough_for_the_boards_memory(code):
    folds = shipped_languages()[code].typed_sequences()
    assert max(map(len, folds)) <= MAX_FOLD
    assert sum(len(typed.encode()) + len(tiles) + 2 for typed, tiles in folds.items()) <= 1500


@pytest.mark.parametrize("given_code", ["PT", "pt_BR", "pt-br", "Portuguese", "português"])
def test_ways_to_name_a_language(read, given_code):
    assert read("barão", language=given_code).contents.language == "pt"


@pytest.mark.parametrize("given_code", ["no", "nb_NO", "nn", "Norwegian", "bokma\u030al"])
def test_a_language_may_have_several_codes(read, given_code):
    assert read("blåse", language=given_code).contents.language == "no"


def test_the_name_of_a_language_without_rules_is_explained(read):
    with pytest.raises(ToolError, match=r"a name works only for .* ISO 639 code"):
        read("zebra", language="Faroese")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("zebra brick", "en"),
        ("zebra " * 200 + "cafés", "en"),
        ("zebra brick apple grape cafés", "en"),
        ("żółty książ", "pl"),
        ("erdős hűtők", "hu"),
        ("șarpe ţeavă", "ro"),
        ("kırık şeker", "tr"),
        ("größe bäume", "de"),
        ("ήλιος κόσμο", "el"),
        ("рыбак книга", "ru"),
        ("їжаки книга", "uk"),
        ("բարեւ արեւն", "und"),
    ],
)
def test_a_language_is_inferred_where_only_one_fits(read, text, code):
    assert read(text, language=None).contents.language == code


@pytest.mark.parametrize("text", ["añejo árbol", "pöytä kylmä", "книга месяц", "kevés kutya"])
def test_a_language_in_doubt_is_asked_for(read, text):
    with pytest.raises(ToolError, match="--language"):
        read(text, language=None)


def test_marks_that_stand_alone_are_said(read):
    gathered = read("किताब", language="hi")
    assert gathered.words == {"किताब"}
    assert "each stands alone" in gathered.report


def test_a_wrong_language_is_pointed_out(read):
    assert "2 words could not be spelt in 'fr'" in read("żółty książ domek", language="fr").report


def test_rules_may_spell_letters_out(read, write):
    folds = '[folds]\n"ä" = "ae"\n"ö" = "oe"\n"ß" = "ss"\n'
    rules = write("rules.toml", f'letters = "A B E F G R S O U"\naccents = "é"\n{folds}')
    gathered = read("Größe FUẞ", language=None, rules=rules, lengths=[7, 4])
    assert gathered.words == {"GROESSE", "FUSS"}
    assert gathered.contents.folds["A\u0308"] == bytes([0, 2])


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("letters = ", "not valid TOML"),
        ('accents = "é"', "'letters' is missing"),
        ('leters = "abc"', "'leters' is not a known key"),
        ("letters = 5", "'letters' must be text"),
        ('letters = "a"', "2 to 64"),
        ('letters = "a,b"', "',', which is not a letter"),
        ('letters = "aiı"', "two letters show as 'I'"),
        ('letters = "abc"\naccents = "é"', "'é' does not fold"),
        ('letters = "abc"\nfolds = {a = "b"}', "also folds"),
        ('letters = "abc"\nfolds = {ch = "c"}', "one letter before"),
        ('letters = ["a", "b", ""]', "'', which is not a letter"),
        ('letters = ["a", "bcdef"]', "at most 4 characters"),
        ('letters = ["a", "ll", "LL"]', "two letters show as 'LL'"),
        ('letters = ["a", 1]', "'letters' must be text in quotes or a list"),
        ('letters = "abc"\nignored = "a"', "also in 'ignored'"),
        ('letters = "abc"\nignored = "/"', "the console needs"),
        ('letters = "abc"\nfinals = {x = "y"}', "under .finals."),
        ('letters = "abc"\nfinals = {a = "b"}', "under .finals."),
        ('letters = "abc"\nspelt_out = {a = "xy"}', "under .spelt_out."),
        ('letters = "abc"\ncapitals = {a = "AA"}', "one letter on each side"),
    ],
)
def test_a_slip_in_a_rules_file_is_named(read, write, rules, message):
    with pytest.raises(ToolError, match=message):
        read("zebra", rules=write("rules.toml", rules))
