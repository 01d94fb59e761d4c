"""The test of fifty hands: setting it, sitting it, and what its errors would cost."""

from collections.abc import Iterable
from itertools import islice
from random import Random

from ...odds.advice import mistake_cost
from ...odds.chart import Row
from ...rules.options import Rules
from ..model import Exam, PracticeSeat, Question, Spot
from ..rounds import CasinoDecision
from . import marks
from .scheduler import hand_for, question_about
from .spots import OPENINGS, Square, hands_in, is_borderline
from .syllabus import calls

HANDS, LONGER_HANDS = 50, 10

# Every test holds these calls, which are both common and hard.
_ALWAYS = [
    Square(row, up)
    for row, ups in {
        Row("hard", 16): (7, 10),
        Row("hard", 15): (10,),
        Row("hard", 13): (2,),
        Row("hard", 12): (2, 3, 4),
        Row("hard", 11): (10, 1),
        Row("hard", 10): (10,),
        Row("soft", 18): (9, 10),
        Row("pair", 8): (10,),
    }.items()
    for up in ups
]
# It also holds these hands, whose totals are easy to misread.
_HARD_TO_READ = [Spot((2, 3, 4, 5), 8), Spot((1, 5, 9), 5), Spot((1, 2, 2, 2), 7)]


def new_exam(rules: Rules, random: Random) -> Exam:
    """Choose the hands of a test, each from a different square."""

    def hands(always: Iterable[Square], others: list[Square], count: int) -> list[Spot]:
        squares = dict.fromkeys([*always, *random.sample(others, len(others))])
        spots = (hand_for(square, rules, random, _HARD_TO_READ) for square in squares)
        return list(islice(filter(None, spots), count))

    close = [square for square in OPENINGS if is_borderline(square, rules)]
    longer = [random.choice(call) for call in calls(rules) if call[0].form == "longer"]
    spots = hands(_ALWAYS, close, HANDS - LONGER_HANDS)
    spots += hands(map(Square.of, _HARD_TO_READ), longer, LONGER_HANDS)
    return Exam(random.sample(spots, HANDS))


def next_question(exam: Exam, rules: Rules, random: Random) -> Question:
    return question_about(exam.spots[len(exam.answers)], rules, random)


def hand_in(seat: PracticeSeat, exam: Exam, rules: Rules) -> None:
    """Mark a finished test, from practice or from the course, and keep it as the latest."""
    for spot, move in zip(exam.spots, exam.answers, strict=True):
        marks.grade(seat, spot.situation(rules), move)
    if seat.exam and seat.exam.finished:
        seat.exam, seat.earlier_exam = exam, None
    else:
        seat.earlier_exam = exam


def errors(exam: Exam, rules: Rules) -> list[CasinoDecision]:
    """The wrong answers of a finished test. `rules` are the player's, which may be newer."""
    answered = zip(exam.spots, exam.answers, strict=True)
    sat_under = exam.rules or rules
    decisions = [CasinoDecision.graded(spot.situation(sat_under), move) for spot, move in answered]
    return [decision for decision in decisions if decision.cost]


def cost_per_round(error: CasinoDecision) -> float:
    """What an error would cost a round, in bets, if made with every hand of its square."""
    rules = error.situation.rules
    return sum(
        chance * mistake_cost(spot.situation(rules), error.move)
        for spot, chance in hands_in(Square.asked_in(error.situation), rules).items()
    )
