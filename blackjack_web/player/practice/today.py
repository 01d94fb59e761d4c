"""Today's ten: the same ten difficult hands for everyone, with one try at each."""

import time
from datetime import UTC, date, datetime, timedelta
from random import Random

from ...odds.advice import mistake_cost
from ...odds.chart import chart
from ...rules.errors import IllegalMove
from ...rules.options import Rules
from ...rules.shuffle import shuffled
from ..model import Exam, Player, Question, Spot, TodaySeat
from . import marks
from .scheduler import question_about
from .spots import OPENINGS, Square, is_borderline, spot_for

HANDS = 10
RULES = Rules()
DAY = timedelta(days=1)
LONGEST_GAP = 2 * DAY  # A streak survives this gap, so that nobody loses theirs to a time zone.


def now() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)


def hands_of(day: date) -> list[Spot]:
    """Choose a day's hands. They follow from a hash of the date, so every server has the same."""
    difficult = shuffled(list(filter(_is_difficult, OPENINGS)), f"{day}".encode())
    # Take at most one hand from each row of the chart, or a verdict would give a later answer away.
    squares = list({square.row: square for square in difficult}.values())[:HANDS]
    return [shuffled(OPENINGS[one], f"{day} {n}".encode())[0] for n, one in enumerate(squares)]


def is_under_way(seat: TodaySeat, today: date) -> bool:
    """Whether the seat's ten are begun and can still be finished, which is until tomorrow ends."""
    return not seat.exam.finished and today - seat.day <= DAY


def is_done(seat: TodaySeat, today: date) -> bool:
    return seat.day >= today and seat.exam.finished


def streak(seat: TodaySeat, day: date) -> int:
    """The streak that the ten of this day would carry on. It is 0 if that has lapsed."""
    return seat.streak if day - seat.streak_day <= LONGEST_GAP else 0


def question(seat: TodaySeat) -> Question:
    """The hand that was dealt last, with its answer if it has one."""
    place = seat.dealt - 1
    asked = question_about(seat.exam.spots[place], RULES, Random(f"{seat.day} {place}"))
    asked.answer = next(iter(seat.exam.answers[place:]), None)
    return asked


def deal(seat: TodaySeat, today: date) -> None:
    """Bring the next hand, or begin today's ten."""
    if is_done(seat, today):
        raise IllegalMove
    if not is_under_way(seat, today):
        seat.day, seat.exam, seat.dealt, seat.ended = today, Exam(hands_of(today)), 0, None
    elif not question(seat).answer:
        raise IllegalMove
    seat.dealt += 1
    seat.shuffles += 1


def answer(player: Player, move: str, today: date) -> None:
    seat = player.today
    if not is_under_way(seat, today) or (asked := question(seat)).answer:
        raise IllegalMove
    seen = asked.spot.situation(RULES)
    if move not in seen.moves:
        raise IllegalMove
    player.stay()
    seat.exam.answers.append(move)
    if mistake_cost(seen, move) and (spot := spot_for(seen, player.rules)):
        marks.miss(player.practice, spot.situation(player.rules))
    if seat.exam.finished:
        seat.streak, seat.streak_day, seat.ended = streak(seat, seat.day) + 1, seat.day, today


def open_mistakes(player: Player) -> list[Spot]:
    """The hands of the last ten that were answered wrongly, and still wait in "My mistakes"."""
    answered = zip(player.today.exam.spots, player.today.exam.answers, strict=False)
    wrong = [spot for spot, move in answered if mistake_cost(spot.situation(RULES), move)]
    return [spot for spot in wrong if spot in player.practice.mistakes]


def _is_difficult(square: Square) -> bool:
    """Whether the cell is borderline, in a row that has more than one move."""
    row = chart(RULES).grid(square.row.kind)[square.row.key]
    return is_borderline(square, RULES) and len({cell.move for cell in row}) > 1
