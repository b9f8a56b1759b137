"""The firmware's Game, where a round is taken up again instead of being dropped."""

from wordchip.saving.round_record import RoundRecord

from wordchip.game.dealer import Dealer
from wordchip.game.game import Game
from wordchip.game.settings import Settings
from wordchip.rules.round import RANDOM, Round
from wordchip_page.friend_code import code_of
from wordchip_page.slots import RoomySlots


class TabGame(Game):
    """It needs no `resume`: its first command says which round the tab shows."""

    _slots: RoomySlots

    def new_round_for_friend(self, word: str) -> None:
        """A link's word need not be in the list, whatever the friend's settings are."""
        self._start(self._dealer.under_current_rules(self.deal_for_friend(word), None))

    def replay(self) -> None:
        """Deal a finished puzzle afresh."""
        if self.round.over and (kept := self._slots.like(self.round, self.pack.alphabet)):
            self._slots.forget(kept)
            self.new_round(self.round.number)

    def deal_for_friend(self, word: str) -> Round:
        """The round that a link with this word opens. It is not put in play."""
        given = self._settings
        unchecked = Settings(self._store, given.defaults, given.for_this_run | {"check": "off"})
        dealer = Dealer(
            self._shelf,
            unchecked,
            self._slots,
            self._progress,
            self._random_bits,
            self._notices.append,
        )
        return dealer.for_friend(word)

    def friend_code(self, round_: Round) -> str:
        return code_of(self.pack.alphabet.exact_text(round_.answer.letters))

    def unfinished(self) -> list[RoundRecord]:
        """The rounds under way in every pack, the newest first."""
        return [record for record in self._slots.records() if record.under_way]

    def _open_slots(self) -> RoomySlots:
        slots = RoomySlots(self._store)
        slots.adopt()
        return slots

    def _start(self, round_: Round) -> None:
        self._take(round_)
        self.show()

    def _take(self, round_: Round) -> None:
        self.pack = self._shelf.open(round_.pack)
        self.round = round_
        if round_.dated:  # the dealer has looked for it already
            return
        kept = self._dealer.restore(self._slots.like(round_, self.pack.alphabet))
        if kept is None:
            return
        is_same_word = kept.answer.letters == round_.answer.letters  # a new pack may differ
        if kept.under_way or (kept.over and is_same_word and round_.kind != RANDOM):
            self.round = kept
        elif not kept.begun:
            round_.assisted = kept.assisted
