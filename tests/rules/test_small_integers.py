"""A board allocates for integers past 30 bits. The unix port's 62 would hide that."""

from wordchip.pack.dictionary import index_key
from wordchip.rules.puzzles import shuffled


class Small(int):
    """Whatever is computed from one is one too, and has to fit."""


def _checked(method):
    def operate(self, other):
        result = getattr(int, method)(self, other)
        assert result < 2**30
        return Small(result)

    return operate


for operator in ("add", "mul", "lshift", "rshift", "or", "xor", "and", "mod"):
    for method in (f"__{operator}__", f"__r{operator}__"):
        setattr(Small, method, _checked(method))


def test_the_largest_index_key_fits():
    assert index_key([Small(63)] * 12) == 2**30 - 1


def test_the_shuffle_of_the_largest_pack_fits():
    for position in range(0, 999_999, 999):
        assert isinstance(shuffled(Small(position), 500_000, Small(65_535)), Small)
