"""A player at the Casino table."""

from ..rules.chips import FIRST_BET, STARTING_BANKROLL, parse_bet
from ..rules.errors import IllegalMove
from ..rules.events import Event
from ..rules.options import Rules
from ..rules.situations import CasinoSituation
from . import history
from .model import CasinoSeat, Player
from .practice import drills, marks
from .rounds import CasinoDecision, CasinoRound, Round
from .shuffler import Shuffler


def play(player: Player, move: str, typed_bet: str, shuffler: Shuffler) -> None:
    seat, game = player.casino, player.casino.game
    if move not in game.legal_moves():
        raise IllegalMove  # Refuse the move before reading the bet, which may be bad too.
    seat.judged = _grade(player, move) if game.in_round else None
    if move == "rebuy":
        seat.chips_added += STARTING_BANKROLL - game.box.bankroll
        seat.begin_run(STARTING_BANKROLL)
    bet = parse_bet(typed_bet) if move == "deal" else FIRST_BET
    seat.story = game.apply(move, bet, lambda decks: shuffler.shoe_for(seat, decks))
    player.last_table = "casino"
    _keep_if_over(player)


def change_rules(player: Player, rules: Rules, penetration: int | None = None) -> None:
    old = player.rules
    if player.casino.game.table.change_rules(rules, penetration):
        _between_rounds(player.casino, Event("new-rules"))
        drills.change_rules(player, old)


def retire_shoe(player: Player, played: Round) -> None:
    """Retire the shoe that dealt this round, if it is still in use, so that its seed is shown."""
    if history.shoe_in_use(player.casino.game.table, played):
        player.casino.game.table.retire_shoe()
        _between_rounds(player.casino, Event("shoe-retired"))


def _grade(player: Player, move: str) -> CasinoDecision:
    seen = CasinoSituation.of(player.casino.game)
    decision = CasinoDecision.graded(seen, move, player.standard)
    player.casino.decisions.append(decision)
    if decision.cost and not decision.index:
        marks.miss(player.practice, seen)
    return decision


def _between_rounds(seat: CasinoSeat, event: Event) -> None:
    seat.pass_turn()
    seat.story, seat.judged = [event], None


def _keep_if_over(player: Player) -> None:
    seat, game = player.casino, player.casino.game
    if game.outcome:
        played = CasinoRound.of(
            game.table, game.box, player.rounds + 1, seat.decisions, seat.chips_added
        )
        seat.net, seat.chips_added = seat.net + game.box.net, 0
        history.count_casino_round(seat, played)
        history.keep(player, seat, played)
        if played.bankroll > seat.best_bankroll:
            seat.best_bankroll, seat.best_round = played.bankroll, seat.tally.rounds
