"""The Simple table, at `/`."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response

from ...player import history as rounds
from ...player.model import PlayedHand, Player, Round, Shuffle, SimpleDecision
from ...rules.cards import CardPile
from ...rules.errors import IllegalMove
from ...rules.shuffle import fresh_cards, seed_hash
from ...rules.simple import MOVES, BlackjackGame
from ...rules.situations import SimpleSituation
from ..display import narration as story
from ..display import ratings as coaching
from ..moves import Table
from ..rendering import site
from ..web_ui import WebUI

pages = Blueprint("simple", __name__)


class SimpleTable(Table):
    name = "simple"
    actions = MOVES

    def apply(self, player: Player, action: str, form: Mapping[str, str]) -> None:
        seat = player.simple
        ui = WebUI({"hit": True, "stand": False}.get(action))
        game = BlackjackGame.restore(ui, seat.game) if seat.game else BlackjackGame(ui, ())
        if action not in game.legal_moves():
            raise IllegalMove
        if action == "deal":
            game = self._deal(player, ui)
        else:
            self._watch(player, SimpleSituation.of(game), action)
        game.play()
        game.end()
        seat.game = game.snapshot()
        seat.story = story.tell(game.events)
        if game.outcome and seat.shuffle:
            hands, dealt = [PlayedHand(game.your_cards)], CardPile(game.dealing_order())
            played = Round(game.outcome, game.house_cards, hands, dealt, seat.shuffle)
            rounds.finish(player, seat, played)

    def context(self, player: Player) -> dict[str, Any]:
        seat, ui = player.simple, WebUI()
        ratings: tuple[coaching.Rating, ...] = ()
        if seat.game:
            game = BlackjackGame.restore(ui, seat.game)
            game.play()
            game.end()
            if player.coach == "before" and not game.outcome:
                ratings = coaching.ratings(SimpleSituation.of(game))
        return ui.context | {
            "ratings": ratings,
            "deal": seat.shuffles,
            "seed_hash": seat.shuffle and seed_hash(seat.shuffle.seed),
            "stacked": seat.shuffle and seat.shuffle.stacked,
        }

    def _deal(self, player: Player, ui: WebUI) -> BlackjackGame:
        seed, stack = self.next_seed(player), site().settings.stacked_deck
        player.simple.shuffle = Shuffle(seed, bool(stack))
        game = BlackjackGame(ui, fresh_cards(seed, stack=stack))
        game.start()
        return game

    def _watch(self, player: Player, situation: SimpleSituation, move: str) -> None:
        if not situation.is_bust:
            coaching.watch(player, player.simple, SimpleDecision(situation, move))
        elif player.coach != "off":  # not graded, since neither answer can be wrong
            player.simple.verdict = "You were already bust, so no move could win."


SIMPLE = SimpleTable()


@pages.route("/", methods=["GET", "POST"])
def table() -> Response:
    return SIMPLE.serve()
