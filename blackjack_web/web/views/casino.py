"""The Casino table, its rules and its shoe, under `/casino`."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response, request

from ...player import history as rounds
from ...player import practice as drills
from ...player.model import CasinoDecision, PlayedHand, Player, Round, Shuffle
from ...rules.cards import DECK
from ...rules.casino import MOVES, CasinoGame
from ...rules.chips import CHIP, FIRST_BET, MAX_BET, MIN_BET, parse_bet
from ...rules.errors import BadInput, IllegalMove
from ...rules.shoe import Shoe, running_count, true_count
from ...rules.shuffle import seed_hash
from ...rules.situations import CasinoSituation
from ..display import narration as story
from ..display import ratings as coaching
from ..display.hands import NO_HAND, HandView, placed
from ..moves import Table
from ..rendering import page, query, see_other, site
from ..session import load_player, update_player

pages = Blueprint("casino", __name__, url_prefix="/casino")

CHIPS = (MIN_BET, 10, 25, 100, MAX_BET)


class CasinoTable(Table):
    name = "casino"
    actions = MOVES

    def apply(self, player: Player, action: str, form: Mapping[str, str]) -> None:
        seat, game = player.casino, player.casino.game
        if action not in game.legal_moves():
            raise IllegalMove  # whatever the bet field holds
        if game.in_round:
            coaching.watch(player, seat, CasinoDecision(CasinoSituation.of(game), action), game.bet)

        def shuffle(decks: int) -> Shoe:
            return Shoe.shuffled(decks, self.next_seed(player), site().settings.stacked_shoe)

        bet = parse_bet(form.get("bet", "")) if action == "deal" else FIRST_BET
        seat.story = story.tell(game.apply(action, bet, shuffle))
        if played := _finished_round(game):
            rounds.finish(player, seat, played)

    def context(self, player: Player) -> dict[str, Any]:
        game, shoe = player.casino.game, player.casino.game.shoe
        moves, unseen, outcome = game.legal_moves(), game.unseen(), game.outcome
        house, *hands = _hand_views(game)
        rated = player.coach == "before" and game.in_round
        size = game.rules.decks * len(DECK)
        return {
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


def _finished_round(game: CasinoGame) -> Round | None:
    if not (shoe := game.shoe) or not (outcome := game.outcome):
        return None
    return Round(
        outcome,
        game.house.cards,
        [PlayedHand(hand.cards, hand.stake, hand.outcome) for hand in game.hands],
        shoe.this_round(),
        Shuffle(shoe.seed, shoe.stacked, shoe.discards),
        game.rules,
        game.bet,
        game.insurance,
        game.net,
        game.bankroll,
    )


CASINO = CasinoTable()


@pages.route("", methods=["GET", "POST"])
def table() -> Response:
    return CASINO.serve()


@pages.get("/rules")
def rules(alert: str | None = None) -> Response:
    from ...odds.chart import chart

    game = load_player().casino.game
    edge = chart(game.rules).edge
    return page("rules.html", alert, rules=game.rules, edge=edge, in_round=game.in_round)


@pages.post("/rules")
def change_rules() -> Response:
    def change(player: Player) -> None:
        game = player.casino.game
        if game.change_rules(game.rules.changed(request.form)):
            _between_rounds(player, "The rules have changed, and the shoe is fresh.")
            drills.set_aside(player.practice)

    try:
        update_player(change)
    except BadInput as error:
        return rules(alert=str(error))
    return see_other(CASINO.endpoint)


def retire_shoe(player: Player) -> None:
    player.casino.game.retire_shoe()
    _between_rounds(player, "The shoe is retired, and its seed is in your history.")


def _between_rounds(player: Player, news: str) -> None:
    player.casino.turn += 1
    player.casino.story, player.casino.verdict = news, ""
