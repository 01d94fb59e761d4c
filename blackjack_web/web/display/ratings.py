"""The coach's value for each open move."""

from typing import NamedTuple

from ...odds.advice import Standard, advise, index_in_force, taught_move
from ...rules.chips import CHIP
from ...rules.situations import CasinoSituation, SimpleSituation, Situation
from .numbers import percent, signed


class Bar(NamedTuple):
    """Where a value's bar starts and how long it is, in per cent of its track."""

    start: int
    length: int


class Rating(NamedTuple):
    """What the coach makes of one move.

    `text` is empty for a bust hand, where there is nothing to choose between. `basic` marks the
    chart's move. `teacher` is "chart" or "count" on the move that the player is held to, and empty
    on the others.
    """

    move: str
    value: str
    text: str
    bar: Bar
    best: bool
    basic: bool
    teacher: str


def rate(situation: Situation, bet: int = 0, standard: Standard = "chart") -> tuple[Rating, ...]:
    """Rate each open move. Casino values are in chips, or with no `bet` a share of one."""
    values, best = advise(situation)
    reach = max(1.0, *map(abs, values.values()))
    basic = taught_move(situation) if isinstance(situation, CasinoSituation) else None
    by_the_count = index_in_force(situation, standard)
    taught = {taught_move(situation, standard): "count"} if by_the_count else {basic: "chart"}
    rated = []
    for move, value in values.items():
        value = round(value, 6) + 0.0  # Adding 0.0 turns -0.0 into 0.0.
        if isinstance(situation, SimpleSituation):
            text, bar = "" if situation.is_bust else percent(value, 1), Bar(0, round(100 * value))
        else:
            text = signed(value * bet / CHIP, 2) if bet else percent(value, 1, plus=True)
            length = round(50 * abs(value) / reach)
            bar = Bar(50 if value > 0 else 50 - length, length)
        marks = move == best, move == basic, taught.get(move, "")
        rated.append(Rating(move, f"{value:.6f}", text, bar, *marks))
    return tuple(rated)
