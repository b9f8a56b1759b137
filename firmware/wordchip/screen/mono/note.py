"""Just some text. A clue has its emoji above it, whose code is loaded only then."""

from wordchip.loader import load, on_demand
from wordchip.screen.widgets.sheet import Flow, Note

PLACE_EMOJI = on_demand("screen.mono.clues:place_emoji")


class MonoNote(Note):
    def fill(self, flow: Flow) -> None:
        game = self.context.game
        if game.has_round and game.round.emoji and self.title() == self.context.say("play.clue"):
            load(PLACE_EMOJI)(flow, game)
        super().fill(flow)
