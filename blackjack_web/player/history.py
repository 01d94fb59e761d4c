"""The player's history of finished rounds, and the totals of how well they were played."""

from ..rules.table import Table
from .model import CasinoSeat, Grades, Player, SimpleSeat
from .rounds import CasinoRound, Round, SimpleRound

KEPT_ROUNDS = 100  # Each table keeps this many.
GRAPHED_ROUNDS = 100
BREAK_BETWEEN_VISITS_SECONDS = 60 * 60


class NoSuchRound(LookupError):
    """The round has not been played."""


class RoundNotKept(NoSuchRound):
    """The round was played, and has since left the history."""


def keep(player: Player, seat: SimpleSeat | CasinoSeat, played: Round) -> None:
    """Count a round that has just ended at this seat, and add it to the history."""
    seat.tally.wins += played.outcome.result == "win"
    seat.tally.losses += played.outcome.result == "lose"
    seat.tally.pushes += played.outcome.result == "push"
    seat.decisions = []
    player.history.append(played)
    if played.ended - player.last_round_ended > BREAK_BETWEEN_VISITS_SECONDS:
        player.first_round_of_visit = played.number
    player.last_round_ended = played.ended


def find(player: Player, number: int) -> Round:
    for played in player.history:
        if played.number == number:
            return played
    raise RoundNotKept if 1 <= number <= player.rounds else NoSuchRound


def shoe_in_use(table: Table, played: Round) -> bool:
    """Whether the shuffle that dealt this round can deal more cards."""
    shoe = table.open_shoe
    return shoe is not None and shoe.seed == played.shuffle.seed


def revealed_seed(table: Table, played: Round) -> str | None:
    """The round's seed, once it can deal no more cards. This is how a seed gets out."""
    if played.shuffle.stacked or shoe_in_use(table, played):
        return None
    return played.shuffle.seed.hex()


def count_casino_round(seat: CasinoSeat, played: CasinoRound) -> None:
    """Add a finished round to the seat's grades and to its graph."""
    _add(seat.grades, played)
    seat.grades.net += played.net
    seat.ledger = [*seat.ledger[-GRAPHED_ROUNDS:], (played.chips_added, played.bankroll)]


def simple_grades(player: Player) -> Grades:
    """Grade the kept Simple rounds. The player must have been loaded with their history."""
    grades = Grades()
    for played in player.history:
        if isinstance(played, SimpleRound):
            _add(grades, played)
    return grades


def _add(grades: Grades, played: Round) -> None:
    grades.rounds += 1
    grades.decisions += len(played.decisions)
    grades.mistakes += sum(made.cost > 0 for made in played.decisions)
    grades.cost += played.mistake_cost
