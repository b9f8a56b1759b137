import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordchip.limits import MAX_FOLD
from wordchip.pack.reader import Pack
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.rules_file import shipped_languages
from wordchip_tools.packing.writer import write_pack

CODES = [
    "cs",
    "da",
    "de",
    "el",
    "en",
    "es",
    "fi",
    "fr",
    "it",
    "nl",
    "pl",
    "pt",
    "ru",
    "sv",
    "tr",
    "uk",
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
    contents = read(language.letters[:5], language=language.code).contents
    pack = Pack(write("language.wpk", write_pack(contents, strategy=False).data))
    pack.close()
    return language, pack.alphabet


@given(data=st.data())
def test_the_firmware_spells_as_the_packer_does(on_the_board, data):
    language, alphabet = on_the_board
    known = [key for key in language.typed_sequences() if len(key) == 1]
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


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("zebra brick", "en"),
        ("zebra " * 200 + "cafés", "en"),
        ("żółty książ", "pl"),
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


@pytest.mark.parametrize("text", ["añejo árbol", "pöytä kylmä", "книга месяц", "erdős hűtők"])
def test_a_language_in_doubt_is_asked_for(read, text):
    with pytest.raises(ToolError, match="--language"):
        read(text, language=None)


def test_without_rules_the_words_give_the_alphabet(read):
    gathered = read("MÕDU\nvo\u0303ti\nväljaspool\n", language="et", lengths=[4])
    assert gathered.contents.letters == list("DIMÕTUV")
    assert gathered.words == {"MÕDU", "VÕTI"}
    assert gathered.contents.folds["o\u0303"] == gathered.contents.folds["Õ"]


def test_without_rules_dotless_i_stays_apart(read):
    assert read("qızıl inkar", language="az").words == {"QIZIL", "İNKAR"}


def test_an_alphabet_past_the_limit_is_refused(read):
    words = ["".join(chr(0x4E00 + 5 * n + i) for i in range(5)) for n in range(13)]
    with pytest.raises(ToolError, match="65 letters, and a pack holds 64"):
        read("\n".join(words), language="zh")


@pytest.mark.parametrize(
    ("word", "code", "note"),
    [("שולחן", "he", "right to left"), ("مدرسة", "ar", "join"), ("किताब", "hi", "join")],
)
def test_scripts_that_cannot_be_laid_out_are_said(read, word, code, note):
    gathered = read(word, language=code)
    assert gathered.words == {word}
    assert note in gathered.report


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
        ('accents = "é"', "has no 'letters'"),
        ('leters = "abc"', "unknown key 'leters'"),
        ("letters = 5", "make 'letters' text"),
        ('letters = "a"', "2 to 64"),
        ('letters = "a,b"', "',', which is not a letter"),
        ('letters = "aiı"', "two letters show as 'I'"),
        ('letters = "abc"\naccents = "é"', "'é' does not fold"),
        ('letters = "abc"\nfolds = {a = "b"}', "also folds"),
        ('letters = "abc"\nfolds = {ch = "c"}', "one letter before"),
        ('letters = "abc"\ncapitals = {a = "AA"}', "one letter on each side"),
    ],
)
def test_a_slip_in_a_rules_file_is_named(read, write, rules, message):
    with pytest.raises(ToolError, match=message):
        read("zebra", rules=write("rules.toml", rules))
