"""A player at the Casino table."""

import time

from ..rules.chips import FIRST_BET, parse_bet
from ..rules.errors import IllegalMove
from ..rules.events import Event
from ..rules.options import Rules
from ..rules.shoe import Shoe
from ..rules.situations import CasinoSituation
from . import grading, history, practice
from .dealer import Dealer
from .model import CasinoSeat, Player
from .rounds import CasinoRound, Decision, PlayedHand, Shuffle


def move(player: Player, action: str, typed_bet: str, dealer: Dealer) -> None:
    seat, game = player.casino, player.casino.game
    if action not in game.legal_moves():
        raise IllegalMove  # whatever the bet
    seat.judged = None
    if game.in_round:
        grading.watch_casino(player, Decision(CasinoSituation.of(game), action))

    def shuffle(decks: int) -> Shoe:
        return Shoe.shuffled(decks, dealer.next_seed("casino", seat), dealer.stacked_shoe)

    bet = parse_bet(typed_bet) if action == "deal" else FIRST_BET
    seat.story = game.apply(action, bet, shuffle)
    _keep_if_over(player)


def change_rules(player: Player, rules: Rules) -> None:
    if player.casino.game.change_rules(rules):
        _between_rounds(player.casino, Event("new-rules"))
        practice.set_aside(player.practice)


def retire_shoe(player: Player, number: int) -> None:
    """Retire the shoe that dealt this round, if it is still in use, so that its seed is shown."""
    if history.shoe_in_use(player, history.find(player, number)):
        player.casino.game.retire_shoe()
        _between_rounds(player.casino, Event("shoe-retired"))


def _between_rounds(seat: CasinoSeat, news: Event) -> None:
    seat.turn += 1
    seat.story, seat.judged = [news], None


def _keep_if_over(player: Player) -> None:
    seat, game = player.casino, player.casino.game
    if (outcome := game.outcome) and (shoe := game.shoe):
        played = CasinoRound(
            number=player.rounds + 1,
            ended=int(time.time()),
            outcome=outcome,
            house=game.house.cards,
            hands=[PlayedHand(hand.cards, hand.stake, hand.outcome) for hand in game.hands],
            dealt=shoe.this_round(),
            shuffle=Shuffle(shoe.seed, shoe.stacked, shoe.discards),
            decisions=seat.decisions,
            rules=game.rules,
            bet=game.bet,
            insurance=game.insurance,
            net=game.net,
            bankroll=game.bankroll,
        )
        seat.tally.net += game.net
        history.keep(player, seat, played)
