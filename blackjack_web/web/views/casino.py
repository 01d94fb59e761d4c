"""The Casino table, its rules and its shoe, under `/casino`."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response, request

from ...player import casino
from ...player.model import Player
from ...rules.cards import DECK
from ...rules.casino import MOVES, CasinoGame
from ...rules.chips import CHIP, MAX_BET, MIN_BET
from ...rules.errors import BadInput
from ...rules.shoe import running_count, true_count
from ...rules.shuffle import seed_hash
from ...rules.situations import CasinoSituation
from ..display import narration as story
from ..display import ratings as coaching
from ..display.hands import NO_HAND, HandView, placed
from ..moves import Table
from ..rendering import page, query, see_other, site
from ..session import session, update_player

pages = Blueprint("casino", __name__, url_prefix="/casino")

CHIPS = (MIN_BET, 10, 25, 100, MAX_BET)


class CasinoTable(Table):
    name = "casino"
    actions = MOVES

    def apply(self, player: Player, action: str, form: Mapping[str, str]) -> None:
        casino.move(player, action, form.get("bet", ""), site().settings.dealer)

    def context(self, player: Player) -> dict[str, Any]:
        game, shoe = player.casino.game, player.casino.game.shoe
        moves, unseen, outcome = game.legal_moves(), game.unseen(), game.outcome
        house, *hands = _hand_views(game)
        rated = player.coach == "before" and game.in_round
        size = game.rules.decks * len(DECK)
        last = player.casino.judged
        return {
            "story": story.tell(player.casino.story),
            "verdict": last and coaching.verdict(last.situation, last.move, game.bet),
            "tally": player.casino.tally,
            "house": house,
            "hands": tuple(hands),
            "active": game.active + 1,
            "deal": player.casino.tally.rounds + game.in_round,
            "outcome": outcome,
            "moves": moves,
            "main": "decline" if "decline" in moves else moves[0],
            "ratings": coaching.ratings(CasinoSituation.of(game), game.bet) if rated else (),
            "rules": game.rules,
            "bankroll": game.bankroll,
            "insurance": game.insurance,
            "net": game.net,
            "bet": query("chip") or min(game.bet, game.bankroll) // CHIP,
            "chips": tuple((chip, chip * CHIP <= game.bankroll) for chip in CHIPS),
            "cards_left": shoe.left if shoe else size,
            "shoe_size": size,
            "shoe_spent": shoe and not game.open_shoe,
            "running_count": running_count(unseen),
            "true_count": round(true_count(unseen), 1) + 0.0,
            "seed_hash": shoe and seed_hash(shoe.seed),
            "stacked": shoe and shoe.stacked,
        }


def _hand_views(game: CasinoGame) -> list[HandView]:
    """The House's first, then the player's."""
    if not game.hands:
        return [NO_HAND, NO_HAND]
    active = game.hand if game.in_round else None
    return [
        HandView(placed(h.cards, h.places), h.total, h.stake, h is active, h.outcome)
        for h in (game.house, *game.hands)
    ]


CASINO = CasinoTable()


@pages.route("", methods=["GET", "POST"])
def table() -> Response:
    return CASINO.serve()


@pages.get("/rules")
def rules(alert: str | None = None) -> Response:
    from ...odds.chart import chart

    game = session["player"].casino.game
    edge = chart(game.rules).edge
    return page("rules.html", alert, rules=game.rules, edge=edge, in_round=game.in_round)


@pages.post("/rules")
def change_rules() -> Response:
    def change(player: Player) -> None:
        casino.change_rules(player, player.rules.changed(request.form))

    try:
        update_player(change)
    except BadInput as error:
        return rules(alert=str(error))
    return see_other(CASINO.endpoint)
