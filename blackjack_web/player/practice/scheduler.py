"""What is dealt next, in the course and in the drills."""

from collections.abc import Iterable, Iterator, Sequence
from operator import ne
from random import Random

from ...rules.cards import CardPile
from ...rules.options import Rules
from ..drill_cards import cards_scoring
from ..model import PracticeSeat, Question, Spot, Twist
from .marks import ChartMarks, Mark, set_mark
from .spots import Square, bears_out_the_chart, can_be_dealt, hands_in, would_draw
from .syllabus import Call

# Where there is a choice, the hands are mixed in these shares. The commonest would otherwise all
# come first, and they are all hard hands of two cards against a ten.
LONGER_SHARE, TEN_SHARE = 1 / 5, 4 / 13
KINDS_IN_TURN = ("hard", "soft", "hard", "pair")

ORDERS_TRIED = 30


def next_question(
    seat: PracticeSeat, among: Sequence[Call], rules: Rules, random: Random
) -> Question | None:
    """Ask about the square that has most need of it, among those of these decisions."""
    return first_question(seat, _by_need(seat, among, rules, random), rules, random)


def first_question(
    seat: PracticeSeat, squares: Iterable[Square], rules: Rules, random: Random
) -> Question | None:
    """Ask about the first of the squares that has a hand to teach it."""
    for square in squares:
        if spot := hand_for(square, rules, random, preferred=seat.mistakes):
            return question_about(spot, rules, random, square.twist)
        set_mark(seat, square, Mark.NOT_MET)  # It can never be asked, so it must not be waited for.
    return None


def _by_need(
    seat: PracticeSeat, among: Sequence[Call], rules: Rules, random: Random
) -> Iterator[Square]:
    marks = ChartMarks(seat)
    missed = marks.squares(Mark.MISSED, among)
    ripe = [square for square in missed if square.line not in seat.recent]
    random.shuffle(ripe)
    # A verdict gives away its whole row, so a row rests after an answer and before a second try.
    resting = {*seat.recent, *(square.line for square in missed)}
    kind = KINDS_IN_TURN[seat.answered % len(KINDS_IN_TURN)]
    wanted = random.random() < LONGER_SHARE, kind, random.random() < TEN_SHARE

    def misfit(square: Square) -> list[bool]:
        has = square.form == "longer", square.row.kind, square.up == 10
        return [square.line in resting, *map(ne, has, wanted)]

    def rank(square: Square) -> tuple[list[bool], float]:
        return misfit(square), -sum(hands_in(square, rules).values()) * random.uniform(1, 2)

    owed = marks.squares(Mark.CHANGED, among) + marks.squares(Mark.DUE, among)
    new = [square for call in marks.not_met(among) for square in call]
    waiting = sorted(owed, key=rank) + sorted(new, key=rank)
    # Misses take only every other hand, so that nobody is stuck on them.
    yield from waiting + ripe if seat.answered % 2 else ripe + waiting
    # With nothing to learn, go over the rest. Each decision is as likely as any other.
    others = [_least_known(call, marks, random) for call in random.sample(among, len(among))]
    yield from sorted(others, key=misfit)


def _least_known(call: Call, marks: ChartMarks, random: Random) -> Square:
    return random.choice([square for square in call if marks[square] == Mark.NOT_MET] or call)


def hand_for(
    square: Square, rules: Rules, random: Random, preferred: Iterable[Spot] = ()
) -> Spot | None:
    """Choose one of the square's hands for which the chart's move is the best.

    A `preferred` hand comes first, and then the common ones are the likeliest.
    """
    chances = hands_in(square, rules)
    hands = [spot for spot in preferred if Square.of(spot) == square and can_be_dealt(spot, rules)]
    hands += sorted(chances, key=lambda spot: -chances[spot] / random.expovariate(1))
    fair = (spot for spot in hands if bears_out_the_chart(spot.situation(rules, square.twist)))
    return next(fair, None)


def question_about(
    spot: Spot, rules: Rules, random: Random, twist: Twist | None = None
) -> Question:
    """Choose real cards for a spot's scores, in an order in which good play could draw them."""
    for _ in range(ORDERS_TRIED):
        order = random.sample(spot.hand, len(spot.hand))
        if all(would_draw(order[:held], spot.up, rules) for held in range(2, len(order))):
            break
    up, *hand = cards_scoring((spot.up, *order), rules.decks, random)
    return Question(CardPile(hand), up, twist=twist)
