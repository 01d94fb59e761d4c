"""Grading a player's decisions by the coach's values."""

from ..odds.advice import advise
from ..rules.chips import CHIP
from ..rules.situations import CasinoSituation, SimpleSituation
from . import practice
from .model import Player, Tally
from .rounds import Decision, SimpleRound


def watch_simple(player: Player, decision: Decision[SimpleSituation]) -> None:
    """Keep a decision for the history, and grade it at once if the coach is on."""
    seat = player.simple
    seat.judged = None if player.coach == "off" else decision
    if not decision.situation.is_bust:  # when neither answer can be wrong
        seat.decisions.append(decision)
        if seat.judged:
            _grade_simple(player, decision)


def watch_casino(player: Player, decision: Decision[CasinoSituation]) -> None:
    seat = player.casino
    seat.decisions.append(decision)
    if player.coach != "off":
        seat.judged = decision
        _grade_casino(player, decision, seat.game.bet)


def grade_the_rest(player: Player) -> None:
    for played in player.history:
        if isinstance(played, SimpleRound):
            for answer in played.decisions:
                if answer.cost is None:
                    _grade_simple(player, answer)
        else:
            for decision in played.decisions:
                if decision.cost is None:
                    _grade_casino(player, decision, played.bet)


def _grade_simple(player: Player, decision: Decision[SimpleSituation]) -> None:
    decision.cost = advise(decision.situation).cost(decision.move)
    _count(player.simple.tally, decision.cost)


def _grade_casino(player: Player, decision: Decision[CasinoSituation], bet: int) -> None:
    decision.cost = advise(decision.situation).cost(decision.move)
    _count(player.casino.tally, decision.cost * bet / CHIP)
    if decision.cost and not decision.situation.insuring:
        practice.remember(player.practice, decision.situation)


def _count(tally: Tally, cost: float) -> None:
    tally.graded += 1
    tally.best += not cost
    tally.cost += cost
