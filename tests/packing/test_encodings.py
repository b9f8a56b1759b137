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
        *[("fr", page) for page in ("cp1252", "iso8859-15", "mac-roman")],
        *[("de", page) for page in ("cp1252", "cp850")],
        *[("pl", page) for page in ("cp1250", "iso8859-2", "cp852")],
        *[("ru", page) for page in ("cp1251", "koi8-r", "cp866")],
        ("ro", "cp1250"),
        ("hu", "cp1250"),
        ("tr", "cp1254"),
        ("el", "cp1253"),
    ],
)
def test_a_code_page_is_told_by_the_words_it_spells(read, language, page):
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
    ("text", "page", "language"),
    [
        ("книга\nмесяц\n", "koi8-r", "ru"),
        ("París\nzebra\n", "mac-roman", "es"),
        ("erdős\nhűtők\n", "cp1250", "qaa"),
    ],
)
def test_a_doubt_names_the_flag_that_settles_it(read, text, page, language):
    with pytest.raises(ToolError, match="--encoding"):
        read(text.encode(page), language=language)
    gathered = read(text.encode(page), language=language, encoding=page)
    assert gathered.contents == read(text, language=language).contents


@pytest.mark.parametrize(
    ("language", "page", "offer"),
    [
        ("ro", "cp1250", "cp1250 gives 'şarpe "),
        ("hu", "cp1250", "cp1250 gives 'gyűrű .*; cp1252 gives 'gyûrû "),
        ("ru", "koi8-r", "koi8-r gives 'актёр "),
    ],
)
def test_each_likely_page_is_offered_with_a_word(read, language, page, offer):
    with pytest.raises(ToolError, match=offer):
        read(TEXTS[language].encode(page), language="qaa")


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


@pytest.mark.parametrize("text", ["París\nzebra\n", "país\r\nanís\r\nzebra\r\n"])
def test_spanish_from_a_mac_is_not_taken_for_apostrophes(read, text):
    with pytest.raises(ToolError, match="mac-roman gives"):
        read(text.encode("mac-roman"), language=None)


def test_the_flag_leaves_a_utf8_file_beside_a_legacy_one_alone(read):
    gathered = read("книга месяц".encode("cp1251"), answers="месяц", language="ru", encoding="1251")
    assert (gathered.words, gathered.answers) == ({"КНИГА", "МЕСЯЦ"}, {"МЕСЯЦ"})


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("start", ["", "BMW\n", "OTTO\n", "cat\n" * 100_000], ids=len)
def test_a_list_may_begin_with_anything(read, encoding, start):
    data = (start + TEXTS["fr"]).encode(encoding) + b"\x1a"
    assert read(data, language="fr").words == read(TEXTS["fr"], language="fr").words


def test_a_damaged_byte_costs_one_word(read):
    gathered = read(TEXTS["ru"].encode() + b"\xffzz\n" + "слово".encode(), language="ru")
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
