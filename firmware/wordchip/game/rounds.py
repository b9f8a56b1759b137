"""Takes rounds out of the save and puts them back. The one that is left waits, at no cost."""

from wordchip.game.series import open_or_report
from wordchip.messages.phrases import round_name
from wordchip.record.kept import FINISHED, WAITING, KeptRounds
from wordchip.record.round_line import RoundLine, line_of
from wordchip.record.seen import Seen
from wordchip.record.writing import ASSISTED, MOVES_KEY, ROUND_KEY
from wordchip.rules.message import Message
from wordchip.rules.round import CLASSIC, FRIEND, NUMBERED, RANDOM, Round

if False:
    from wordchip.game.game import Game


class Rounds:
    def __init__(self, game: "Game") -> None:
        self.waiting = KeptRounds(game.store, WAITING)
        self.finished = KeptRounds(game.store, FINISHED)
        self._game = game
        self._store = game.store
        game.record_result()  # should a shortage have put that off

    def as_left(self, dealt: Round, shows_result: bool) -> Round:
        """The same puzzle as the player left it, or else `dealt`."""
        if dealt.begun:
            return dealt
        pack = self._game.shelf.open(dealt.pack)
        name = line_of(dealt, pack.alphabet).name
        # A numbered round keeps its word when its pack is rebuilt, unless that is a list.
        keeps_word = dealt.kind == NUMBERED and not pack.in_order
        if left := self.left(name[: name.rindex(".") + 1] if keeps_word else name):
            return left
        saved = self.in_play() if self._is_in_play(name) else self.find(self.finished, name)
        if saved and not saved.is_over:
            dealt.assisted = ASSISTED in saved.flags
        elif shows_result:
            return self.restore(saved) or dealt
        return dealt

    def find(self, kept: KeptRounds, prefix: str) -> RoundLine | None:
        """The newest of them whose name starts so."""
        return _read(kept.text_of(prefix), "")

    def left(self, prefix: str) -> Round | None:
        """The round under way whose name starts so."""
        saved = self.in_play()
        if not (saved and saved.is_under_way and saved.name.startswith(prefix)):
            saved = self.find(self.waiting, prefix)
        return self.restore(saved)

    def restore(self, saved: RoundLine | None) -> Round | None:
        pack = open_or_report(self._game, saved.pack) if saved else None
        if saved is None or pack is None:
            return None
        try:
            round_ = saved.restore(pack.alphabet)
        except ValueError:
            self.forget(saved.name)
            self._game.notices.append(Message("pack.changed", name=saved.pack))
            return None
        round_.clue_is_free = pack.open_clues
        if not round_.over and Seen(self._store, saved.series).result(saved.words):
            round_.is_repeat = round_.kind != FRIEND  # another round has shown its answer since
        return round_

    def start(self, round_: Round) -> None:
        game = self._game
        has_left_one = self.take(round_)
        game.save(True)
        if round_.game != game.setting("game") and not round_.begun:
            game.announce(Message("game.not-for-pack", game=game.setting("game"), name=round_.pack))
        for listener in game.listeners if has_left_one else ():
            listener.round_left()
        game.show(False)

    def take(self, round_: Round) -> bool:
        """True if the round that was in play now waits."""
        name = line_of(round_, self._game.shelf.open(round_.pack).alphabet).name
        is_swap = self.waiting.forget(name)
        left = self.in_play()
        left = left if left and left.name != name and not left.is_over else None
        if left and left.is_under_way:
            if dropped := self.waiting.add(left, not is_swap):
                self._game.notices.append(Message("rounds.dropped", name=round_name(dropped)))
        elif (
            left and ASSISTED in left.flags
        ):  # so that its result will still show the solver's help
            self.finished.add(left)
        self.advance_deck()
        self._game.take(round_)
        return bool(left and left.is_under_way)

    def advance_deck(self) -> None:
        """Save the shuffle's position as a random round leaves play, not at its first guess."""
        game = self._game
        if game.has_round and game.round.deck:
            self._store.put("deck/" + game.round.series, game.round.deck)
            game.round.deck = ""

    def forget(self, name: str) -> None:
        self.waiting.forget(name)
        self.finished.forget(name)
        if self._is_in_play(name):
            self._store.put(ROUND_KEY, "")

    def in_play(self) -> RoundLine | None:
        """By the save, which in a browser another tab may have written."""
        return _read(self._store.get(ROUND_KEY), self._store.get(MOVES_KEY))

    def _is_in_play(self, name: str) -> bool:
        saved = self.in_play()
        return saved is not None and saved.name == name

    def list_has_changed(self, round_: Round) -> bool:
        pack = self._game.shelf.open(round_.pack)
        if not pack.in_order or round_.kind not in (RANDOM, NUMBERED) or round_.game != CLASSIC:
            return False
        if round_.length not in pack.lengths:
            return True
        return pack.puzzle(round_.length, round_.number).letters != round_.grid.answer.letters


def _read(text: str, moves: str) -> RoundLine | None:
    try:
        return RoundLine(text, moves)
    except ValueError:  # there is none
        return None
