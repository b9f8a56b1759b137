"""The largest groups into which a guess splits the answers that are left."""

from wordchip.solver.position import Position, candidates_for
from wordchip.solver.splits import Split

if False:
    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round


def largest_groups(pack: "Pack", round_: "Round", guess: bytes) -> list[bytes]:
    """The first word of each, in the pack's order. Nothing, if no answer fits the marks so far."""
    candidates = candidates_for(pack, round_)
    position, split = Position(candidates, round_.grid.rows), Split(candidates)
    split.start(guess)
    size, first_words = len(guess), bytearray()
    for words, starts in candidates.batches():
        firsts: list[int] = []
        split.add(words, position.fitting(words, starts), firsts)
        for at in firsts:
            first_words += words.word(at)
    most = max(split.sizes)
    return [
        bytes(first_words[(group - 1) * size : group * size]) if group else guess
        for group, count in enumerate(split.sizes)
        if count and count == most
    ]
