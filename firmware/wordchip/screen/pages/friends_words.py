"""Setting a word, or the words of a game of several, for a friend to guess."""

from wordchip.games.table import rules_of
from wordchip.rules.answer import BLANK, Answer
from wordchip.rules.message import Refusal
from wordchip.rules.round import FRIEND, Round, Row
from wordchip.screen import routes
from wordchip.screen.drawing import style
from wordchip.screen.widgets.page import Next

if False:
    from wordchip.screen.widgets.page import Context, Page


def spell_word(context: "Context", earlier: "tuple[bytes, ...]" = ()) -> "Page":
    """It is spelled as a guess is, at a round that is only there to be looked at."""
    game = context.game
    series, size = game.options.next_series(), game.round.size
    name, count = series.game, rules_of(series.game).words
    blank = Round(FRIEND, "", size, 0, [Answer(bytes(size), "", BLANK * size)])
    blank.tries, blank.check = count, series.checks_words

    def done(word: bytes) -> Next | None:
        """Each word is checked as it comes, so that a slip does not cost the others."""
        if len(word) < size:
            raise Refusal("guess.length", count=size)
        if blank.check and game.pack.unknown_word(blank.shape, word):
            raise Refusal("guess.unknown", word=game.pack.alphabet.decode(word))
        if word in earlier:
            raise Refusal("game.friends-words", game=name, count=count)
        words = earlier + (word,)
        if len(words) < count:
            return Next(close=True, route=routes.SPELL_WORD, arguments=(words,))
        game.dealer.for_friend(" ".join(map(game.pack.alphabet.exact_text, words)))
        return None

    for word in earlier:
        blank.moves.append(word)
        blank.grid.rows.append(Row(word, [style.TYPED] * size))
    page: Page = context.controls.play_page(context, blank, done, "new.set-word")
    return page
