"""Today's ten as its template sees it."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import NamedTuple

from ...odds.advice import mistake_cost
from ...player.model import TodaySeat
from ...player.practice import today
from ..display import numbers
from ..display.messages import _
from ..practice.display import QuestionView, with_question


class DayResult(NamedTuple):
    score: int
    line: str  # to share. It says which answers were right, but not what they were
    hours_left: int  # at most, until the next ten come. It is 0 if they are here


@dataclass(frozen=True, kw_only=True)
class TodayView(QuestionView):
    day: date
    streak: int
    hand_number: int = 0  # from 1
    hands_a_day: int = today.HANDS
    result: DayResult | None = None


def today_view(seat: TodaySeat, now: datetime) -> TodayView:
    """Show the ten that are under way or have ended today, and otherwise offer today's."""
    is_begun = today.is_under_way(seat, now.date()) or (seat.ended or date.min) >= now.date()
    day = seat.day if is_begun else now.date()
    table = TodayView(
        turn=seat.turn,
        fingerprint=seat.fingerprint,
        deal=seat.shuffles,
        rules=today.RULES,
        day=day,
        streak=today.streak(seat, day),
    )
    if not is_begun:
        return table
    table = with_question(replace(table, hand_number=seat.dealt), today.question(seat))
    if today.is_done(seat, now.date()):
        return replace(table, result=_result(seat, 24 - now.hour), moves=(), main=None)
    return replace(table, result=_result(seat, 0)) if seat.exam.finished else table


def _result(seat: TodaySeat, hours_left: int) -> DayResult:
    answered = zip(seat.exam.spots, seat.exam.answers, strict=True)
    right = [not mistake_cost(spot.situation(today.RULES), move) for spot, move in answered]
    squares = "".join("🟩" if is_right else "🟥" for is_right in right)
    # Translators: This starts the line that a player shares, before their score.
    heading = _("Blackjack %(day)s", day=numbers.day(seat.day))
    return DayResult(sum(right), f"{heading} {sum(right)}/{len(right)} {squares}", hours_left)
