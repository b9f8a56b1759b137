"""Languages that have no rules. `qaa` is a code that ISO 639 keeps for private use."""

from itertools import islice, product

import pytest

from wordchip_tools.errors import ToolError

LARGE = ["".join(word) for word in islice(product("aáeklmst", repeat=5), 5000)]


def lines(*words):
    return "\n".join(words)


def test_the_words_give_the_alphabet(read):
    gathered = read("MÕDU\nvo\u0303ti\nväljaspool\n", language="qaa", lengths=[4])
    assert gathered.contents.letters == list("DIMÕTUV")
    assert gathered.words == {"MÕDU", "VÕTI"}
    assert gathered.contents.folds["o\u0303"] == gathered.contents.folds["Õ"]


def test_a_turkic_code_keeps_dotless_i_apart(read):
    assert read("qızıl inkar", language="az").words == {"QIZIL", "İNKAR"}
    assert read("QIZIL İNKAR", language="az").words == {"QIZIL", "İNKAR"}


def test_many_words_can_show_turkish_case(read):
    small = read("qızıl kırık sıfır incir bilik kiçik", language="qaa")
    assert {"QIZIL", "İNCİR"} <= small.words
    assert read("QIZIL KIRIK SIFIR İNCİR BİLİK KİÇİK", language="qaa").contents == small.contents


def test_foreign_names_do_not_bring_turkish_case(read):
    gathered = read(lines("kicsi", "Ibsen", "İzmir", "İznik", "İnönü", "Aydın"), language="qaa")
    assert {"KICSI", "IBSEN", "IZMIR", "AYDıN"} <= gathered.words


def test_rare_letters_of_a_large_list_are_folded_or_dropped(read):
    gathered = read(lines(*LARGE, "Škála", "łaska", "qatal", "kısia"), language="qaa")
    assert gathered.contents.letters == list("AÁEIKLMQST")
    assert {"SKÁLA", "QATAL", "KISIA"} <= gathered.words
    for part in ("ı as i, š as s.", "dropped: ł.", "--rules", "outside the alphabet (łaska)"):
        assert part in gathered.report


def test_repeats_order_and_case_do_not_make_a_letter_common(read):
    once = read(lines(*LARGE, "škála"), language="qaa")
    often = read(lines(*["škála", "ŠKÁLA", "Škála"] * 9, *LARGE[::-1]), language="qaa")
    assert often.contents == once.contents


def test_a_small_list_keeps_all_its_letters(read):
    assert {"ŠKÁLA", "ŁASKA"} <= read(lines(*LARGE[:1500], "škála", "łaska"), language="qaa").words


def test_chosen_answers_keep_their_letters_beside_a_large_list(read):
    assert read(lines(*LARGE), answers="łaska", language="qaa").answers == {"ŁASKA"}
    theme = read("answer,clue\nła'ska,grace\n", base=lines(*LARGE), language="qaa")
    assert {"ŁASKA", "AAAAÁ"} <= theme.words


def test_letters_that_look_alike_are_pointed_out(read):
    assert "ş and ș look alike" in read("şarpe știre", language="qaa").report


def test_an_alphabet_past_the_limit_is_refused(read):
    words = ["".join(chr(0x4E00 + 5 * n + i) for i in range(5)) for n in range(13)]
    with pytest.raises(ToolError, match="65 letters, and a pack holds 64"):
        read(lines(*words), language="zh")
