import unicodedata

import pytest

from wordchip_tools import resources
from wordchip_tools.errors import ToolError

TEXTS = {
    "fr": "zèbre\nforêt\ncœur\nabbés\nfaçon\n",
    "de": "größe\nbäume\nkönig\nfünfe\n",
    "pl": "żółty\nksiąg\nśnieg\nźrebi\n",
    "tr": "kırık\nşeker\nçiğde\n",
    "ru": "актёр\nкнига\nмесяц\nземля\n",
    "el": "ήλιος\nκόσμο\nψυχές\n",
    "ro": "şarpe\nţeavă\npâine\n",
    "hu": "erdős\ngyűrű\nvirág\n",
}


@pytest.mark.parametrize("language", ["fr", "ru"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_unicode_needs_no_flag(read, language, encoding, mark, form):
    data = (mark + unicodedata.normalize(form, TEXTS[language])).encode(encoding)
    expected = read(TEXTS[language], language=language).contents
    assert read(data, language=language).contents == expected


@pytest.mark.parametrize(
    ("language", "page"),
    [
        ("fr", "cp1252"),
        ("de", "cp1252"),
        ("pl", "cp1250"),
        *[("ru", page) for page in ("cp1251", "koi8-r", "cp866")],
        ("ro", "cp1250"),
        ("hu", "cp1250"),
        ("tr", "cp1254"),
        ("el", "cp1253"),
    ],
)
def test_a_languages_usual_code_pages_need_no_flag(read, language, page):
    gathered = read(TEXTS[language].encode(page), language=language)
    assert gathered.contents == read(TEXTS[language], language=language).contents
    assert f"({page})" in gathered.report


@pytest.mark.parametrize("page", ["cp1251", "koi8-r"])
def test_pages_with_the_same_letters_are_told_apart_by_frequency(read, page):
    answers = (resources.ROOT / "data/packs/ru/answers.txt").read_text(encoding="utf-8")
    words = [word for word in answers.split()[::4] if not {"ё", "я"} & set(word)]
    gathered = read("\n".join(words).encode(page), language="ru")
    assert gathered.words == {word.upper() for word in words}


@pytest.mark.parametrize(
    ("language", "page"),
    [("fr", "iso8859-15"), ("fr", "mac-roman"), ("de", "cp850"), ("pl", "iso8859-2")],
)
def test_any_other_page_takes_the_flag_and_the_maker_is_told_so(read, language, page):
    data = TEXTS[language].encode(page)
    try:
        told = read(data, language=language).report
    except ToolError as error:
        told = str(error)
    assert "--encoding" in told
    expected = read(TEXTS[language], language=language).contents
    assert read(data, language=language, encoding=page).contents == expected


def test_a_language_without_rules_has_no_code_page(read):
    with pytest.raises(ToolError, match="--encoding"):
        read(TEXTS["hu"].encode("cp1250"), language="qaa")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("don’t\nzebra\n", "en"),
        ("don’t\nwe’ll\nzebra\n", None),
        ("Name;Hint\r\nCafé au lait;Ann’s cup\r\nGreen tea;Leaves\r\n", None),
    ],
)
def test_english_apostrophes_from_windows_need_no_flag(read, text, language):
    assert read(text.encode("cp1252"), language=language).contents == read(text).contents


def test_the_flag_leaves_a_utf8_file_beside_a_legacy_one_alone(read):
    gathered = read("книга месяц".encode("cp1251"), answers="месяц", language="ru", encoding="1251")
    assert (gathered.words, gathered.answers) == ({"КНИГА", "МЕСЯЦ"}, {"МЕСЯЦ"})


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("start", ["", "BMW\n", "OTTO\n", "cat\n" * 100_000], ids=len)
def test_a_list_may_begin_with_anything(read, encoding, start):
    data = (start + TEXTS["fr"]).encode(encoding) + b"\x1a"
    assert read(data, language="fr").words == read(TEXTS["fr"], language="fr").words


def test_with_the_flag_a_damaged_byte_costs_one_word(read):
    data = TEXTS["ru"].encode() + b"\xffzz\n" + "слово".encode()
    with pytest.raises(ToolError, match="--encoding"):
        read(data, language="ru")
    gathered = read(data, language="ru", encoding="utf-8")
    assert len(gathered.words) == 5
    assert "1 with unreadable characters" in gathered.report


def test_a_word_cut_short_in_the_middle_of_a_letter_is_reported(read):
    gathered = read("книга\nмесяц\nземляк".encode()[:-1], language="ru")
    assert gathered.words == {"КНИГА", "МЕСЯЦ"}
    assert "1 with unreadable characters" in gathered.report


@pytest.mark.parametrize("name", ["klingon", "base64", "idna", "undefined", "", "a\0b"])
def test_an_unknown_encoding_is_refused(read, name):
    with pytest.raises(ToolError, match="There is no encoding"):
        read("zebra", encoding=name)
