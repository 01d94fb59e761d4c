"""The test of fifty hands: setting it, and what its errors would cost."""

from random import Random

from ...odds.advice import mistake_cost
from ...rules.options import Rules
from ...rules.shoe import full_shoe, without
from ..model import Exam, Spot
from ..rounds import CasinoDecision
from .spots import OPENINGS, Square, is_borderline

HANDS, BORDERLINE_HANDS = 50, 40


def new_exam(rules: Rules, random: Random) -> Exam:
    """Choose the hands of a test, each from a different cell of the chart."""
    borderline = [square for square in OPENINGS if is_borderline(square, rules)]
    plain = [square for square in OPENINGS if square not in borderline]
    squares = random.sample(borderline, BORDERLINE_HANDS)
    squares += random.sample(plain, HANDS - BORDERLINE_HANDS)
    random.shuffle(squares)
    return Exam([random.choice(OPENINGS[square]) for square in squares])


def errors(exam: Exam, rules: Rules) -> list[CasinoDecision]:
    answered = zip(exam.spots, exam.answers, strict=True)
    decisions = [CasinoDecision.graded(spot.situation(rules), move) for spot, move in answered]
    return [decision for decision in decisions if decision.cost]


def cost_per_round(error: CasinoDecision) -> float:
    """What an error would cost a round, in bets, if made with every hand of its cell."""
    seen = error.situation
    return sum(
        _chance_of_being_asked(spot, seen.rules)
        * mistake_cost(spot.situation(seen.rules), error.move)
        for spot in OPENINGS[Square.of(Spot(seen.hand, seen.up))]
    )


def _chance_of_being_asked(spot: Spot, rules: Rules) -> float:
    """The chance that a full shoe deals these cards, and no House blackjack ends the round."""
    (first, second), shoe = spot.hand, full_shoe(rules.decks)
    chance = 1.0 if first == second else 2.0
    for card in (first, second, spot.up):
        chance *= shoe[card - 1] / sum(shoe)
        shoe = without(shoe, [card])
    if rules.peeks and spot.up in (1, 10):
        blackjack_card = 11 - spot.up
        chance *= 1 - shoe[blackjack_card - 1] / sum(shoe)
    return chance
