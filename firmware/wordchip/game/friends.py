"""The words that a player sets for a friend."""

from wordchip.limits import MAX_LENGTH, MIN_LENGTH
from wordchip.rules.answer import BLANK, Answer
from wordchip.rules.message import Refusal

if False:
    from wordchip.game.series import Series
    from wordchip.games.classic import Classic
    from wordchip.pack.reader import Pack


def friends_answers(
    series: "Series", rules: "Classic", text: str, checks_words: bool
) -> tuple[int, list[Answer]]:
    """The length under which the pack would file them, and the answers."""
    if not rules.takes_friends_words:
        raise Refusal("game.no-friend", game=series.game)
    words = text.replace(",", " ").split() if rules.words > 1 else [text]
    answers = [_answer_for(series.pack, word, checks_words) for word in words]
    letters = {answer.letters for answer in answers}
    if not rules.words == len(answers) == len(letters) or len(set(map(len, letters))) > 1:
        raise Refusal("game.friends-words", game=series.game, count=rules.words)
    return series.length if series.pack.is_themed else len(answers[0].letters), answers


def _answer_for(pack: "Pack", text: str, checks_words: bool) -> Answer:
    letters = pack.alphabet.encode(text)
    length = pack.lengths[0] if pack.is_themed else len(letters)
    if answer := pack.answers(length).find(letters) if length in pack.lengths else None:
        return answer
    if not MIN_LENGTH <= len(letters) <= MAX_LENGTH:
        raise Refusal("new.word-length", low=MIN_LENGTH, high=MAX_LENGTH)
    if checks_words and not pack.has_word(text):
        raise Refusal("new.unknown-word")
    return Answer(letters, pack.alphabet.decode(letters), BLANK * len(letters))
