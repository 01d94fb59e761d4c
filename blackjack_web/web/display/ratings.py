"""The coach's words: a rating for each open move, and a verdict on the one that was made."""

from typing import NamedTuple

from ...odds.advice import advise
from ...player.rounds import AnyDecision
from ...rules.chips import CHIP
from ...rules.situations import SimpleSituation, Situation
from . import wording

_DOING = {
    "hit": "hitting",
    "stand": "standing",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
    "insure": "insuring",
    "decline": "declining",
}


class Bar(NamedTuple):
    """In percent of its track."""

    start: int
    length: int


class Rating(NamedTuple):
    move: str
    value: str
    text: str
    bar: Bar
    best: bool


def rate(situation: Situation, bet: int = 0) -> tuple[Rating, ...]:
    """Casino values are worded in chips, or with no `bet` as a share of one."""
    values, best = advise(situation)
    reach = max(1.0, *map(abs, values.values()))
    rated = []
    for move, value in values.items():
        value = round(value, 6) + 0.0  # which also turns -0.0 into 0.0
        if isinstance(situation, SimpleSituation):
            text, bar = f"{value:.1%}", Bar(0, round(100 * value))
        else:
            text = f"{value * bet / CHIP:+.2f}" if bet else f"{value:+.1%}"
            length = round(50 * abs(value) / reach)
            bar = Bar(50 if value > 0 else 50 - length, length)
        text = text.replace("-", "\N{MINUS SIGN}") if value else text.lstrip("+")
        rated.append(Rating(move, f"{value:.6f}", text, bar, move == best))
    return tuple(rated)


def verdict(decision: AnyDecision, bet: int = 0) -> str:
    situation, move = decision.situation, decision.move
    if isinstance(situation, SimpleSituation) and situation.is_bust:
        return "You were already bust, so no move could win."
    advice = advise(situation)
    if not (cost := advice.cost(move)):
        return f"{wording.MOVES[move].label} was the best move."
    if isinstance(situation, SimpleSituation):
        loss = f"{_about(100 * cost)} wins in 100"
    elif bet:
        loss = f"{_about(cost * bet / CHIP)} chips on average"
    else:
        loss = f"{_about(100 * cost)}% of the bet on average"
    return f"{wording.MOVES[advice.best].label} was better: {_DOING[move]} gives up {loss}."


def _about(amount: float) -> str:
    if amount < 0.005:
        return "less than 0.01"
    return f"{amount:.2f}" if amount < 0.095 else f"{amount:.1f}"
