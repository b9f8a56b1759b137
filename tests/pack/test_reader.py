import random
import re
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pack.second_reader import SecondReader
from player import Player
from wordchip.pack.reader import Pack, PackError
from wordchip.rules.scoring import score
from wordchip_tools.errors import ToolError
from wordchip_tools.messages.languages import in_english
from wordchip_tools.packing.checking import all_answers, check_and_describe, opened
from wordchip_tools.packing.writing.sections import Section, join_sections
from wordchip_tools.packing.writing.word_pages import index_and_pages, next_letter_counts
from wordchip_tools.resources import find_pack
from wordchip_tools.solving.bot import open_bot

SAMPLES = sorted(Path(__file__).parents[1].glob("released/1/*.wpk"))


def sections_of(path):
    return {
        (tag.encode(), key): d for (tag, key), d in SecondReader(path.read_bytes()).sections.items()
    }


def write_sections(path, sections):
    path.write_bytes(join_sections([Section(*name, data) for name, data in sections.items()]))
    return path


@pytest.mark.parametrize(
    "path", [*SAMPLES, find_pack("pt"), find_pack("maker")], ids=lambda p: p.stem
)
def test_a_reader_written_from_the_doc_finds_the_same(path):
    second = SecondReader(path.read_bytes())
    with opened(path) as pack:
        for typed, tiles in second.folds().items():
            assert pack.alphabet.decode(pack.alphabet.encode(typed)) == tiles
        for length in pack.word_lengths:
            assert second.words(length) == list(pack.words(length))
        assert second.lengths == pack.lengths
        for length in pack.lengths:
            ours = [(a.spelling, a.shape, a.emoji, a.clue) for a in all_answers(pack, length)]
            assert list(second.answers(length)) == ours


def test_the_tree_is_as_the_doc_says():
    tree = SecondReader(find_pack("fr").read_bytes()).tree(5)
    used = set()
    with open_bot(find_pack("fr"), 5, None) as bot:
        for answer in all_answers(bot.pack, 5):
            path = ()
            for row in bot.play(answer):
                if path in tree:
                    used.add(path)
                    assert row.guess == tree[path]
                path += (score(answer.letters, row.guess),)
    assert used == set(tree)


@st.composite
def word_lists(draw):
    """Any length and alphabet. Few of its letters are used, so that pages share long prefixes."""
    length, letters = draw(st.integers(1, 20)), draw(st.sampled_from([2, 26, 33, 51, 64]))
    chance = random.Random(draw(st.integers(0, 999)))
    used = [0, letters - 1, letters // 2][: draw(st.integers(2, 3))]
    words = [bytes(chance.choices(used, k=length)) for _ in range(draw(st.integers(2, 800)))]
    return letters, sorted(set(words[::2])), words


@given(word_lists())
def test_a_dictionary_behaves_as_a_set(tmp_path_factory, case):
    letters, words, asked = case
    length = len(words[0])
    index, pages = index_and_pages(words, letters)
    sections = {
        (b"META", 0): f"a\tb\tc\t{length}\t6".encode(),
        (b"ALPH", 0): "\t".join(["X"] * letters).encode(),
        (b"FOLD", 0): b"\xff",
        (b"NEXT", length): next_letter_counts(words, letters),
        (b"INDX", length): index,
        (b"WORD", length): pages,
    }
    with opened(write_sections(tmp_path_factory.mktemp("set") / "a.wpk", sections)) as pack:
        dictionary = pack.words(length)
        assert list(dictionary) == words
        assert {word for word in asked if word in dictionary} == set(words)
        for prefix in {word[:size] for word in asked[:3] for size in range(length)}:
            counts = Counter(word[len(prefix)] for word in words if word.startswith(prefix))
            assert list(dictionary.next_letters(prefix)) == [counts[i] for i in range(letters)]


def test_unknown_sections_and_fields_are_skipped(tmp_path):
    sections = sections_of(find_pack("fr"))
    sections[b"META", 0] += b"\tmore"
    with closing(
        Pack(write_sections(tmp_path / "a.wpk", {(b"SONG", 7): b"la", **sections}))
    ) as pack:
        assert pack.has_word("Cœur")
        assert not pack.has_word("zzzzz")


def test_a_missing_pack_names_the_file_and_the_cure(tmp_path):
    with pytest.raises(PackError, match=r"gone\.wpk") as raised:
        Pack(tmp_path / "gone.wpk")
    assert re.search(r"gone\.wpk is missing.*wordchip pack", in_english(raised.value.message))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_inspect_finds_any_flipped_bit(tmp_path, sample):
    chance, path = random.Random(1), tmp_path / "a.wpk"
    for at in [*range(6, 300), *chance.sample(range(300, sample.stat().st_size), 100)]:
        data = bytearray(sample.read_bytes())
        data[at] ^= 1 << chance.randrange(8)
        path.write_bytes(data)
        with pytest.raises(ToolError, match="is damaged"), opened(path) as pack:
            check_and_describe(pack)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_nonsense_under_right_checksums_never_crashes(tmp_path, sample):
    """As a faulty writer could make it. Only a message may come of it."""
    chance = random.Random(1)
    names = [name for name in sections_of(sample) if name[0] != b"TILE"]
    for _ in range(250):
        sections, name = sections_of(sample), chance.choice(names)
        data, at = (
            sections[name],
            chance.randrange(min(len(sections[name]), chance.choice([12, 999]))),
        )
        noise = chance.choice([chance.randbytes(1), chance.randbytes(9), b"\t", b"\x1b", b"0"])
        sections[name] = chance.choice([data[:at], data[:at] + noise + data[at + len(noise) :]])
        path = write_sections(tmp_path / "a.wpk", sections)
        with suppress(ToolError), opened(path) as pack:
            check_and_describe(pack)
        with Player(tmp_path, {"en": path, "fr": find_pack("fr")}) as player:
            output = player.send(b"about\n?\n/hint\n/suggest\n/giveup\n/review\n/packs\n/new 2\n")
        assert re.search(r"\d+/\d+> $", output)
        assert "\x1b" not in player.greeting + output
        player.save.unlink()
