"""The result of today's ten."""

from typing import NamedTuple

from ...odds.advice import mistake_cost
from ...player.model import TodaySeat
from ...player.practice import today
from ..display import numbers
from ..display.messages import _


class DayResult(NamedTuple):
    score: int
    line: str  # The player shares this line. It says which answers were right, but not the moves.
    marks: str
    hours_left: int  # The next ten come within this many hours, or are here already if it is 0.


def day_result(seat: TodaySeat, hours_left: int) -> DayResult:
    answered = zip(seat.exam.spots, seat.exam.answers, strict=True)
    right = [not mistake_cost(spot.situation(today.RULES), move) for spot, move in answered]
    marks = "".join("✅" if is_right else "❌" for is_right in right)
    # Translators: This starts the line that a player shares, before their score.
    heading = _("Blackjack %(day)s", day=numbers.day(seat.day))
    return DayResult(sum(right), f"{heading} {sum(right)}/{len(right)}", marks, hours_left)
