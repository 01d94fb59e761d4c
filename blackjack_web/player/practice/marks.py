"""The one record of what a player knows: a mark for each square of the chart.

A seat's `marks` has a string for each line that has been met, with a letter for each up card.
Its `mistakes` are the very hands that earned the latest `MISSED` marks, so that those come back.
"""

import time
from collections.abc import Iterable
from enum import StrEnum

from ...odds.advice import mistake_cost, taught_move
from ...odds.chart import UP_CARDS
from ...rules.options import Rules
from ...rules.situations import CasinoSituation
from ..model import PracticeSeat, Spot
from .spots import Square, squares_in
from .syllabus import Call, calls

MAX_MISTAKES = 50
RECENT_HANDS = 3  # A miss comes back after this many other hands.

# A day ends with a break this long, in seconds. Midnight would fall at a bad time in some places.
NIGHT = 8 * 60 * 60
# An answer adds the time since the last one to the day's work, within these bounds.
FEWEST_SECONDS, MOST_SECONDS = 9, 120


class Mark(StrEnum):
    NOT_MET = "."
    KNOWN = "r"
    MISSED = "w"
    MENDED = "t"  # It was missed, and has since been answered rightly, today.
    DUE = "d"  # It was mended on an earlier day, so one more right answer makes it known.
    CHANGED = "c"  # New rules have changed its move, and it has not been asked since.


class ChartMarks:
    """A seat's marks as they stand now."""

    def __init__(self, seat: PracticeSeat) -> None:
        lines = _next_morning(seat.marks) if is_new_day(seat) else seat.marks
        self._letters: dict[Square, str] = {}
        for line, letters in lines.items():
            self._letters.update(zip(squares_in(line), letters, strict=True))
        # Before format 5, a mistake at a table was kept as a hand and left no letter.
        self._letters.update((Square.of(spot), Mark.MISSED) for spot in seat.mistakes)

    def __getitem__(self, square: Square) -> str:
        return self._letters.get(square, Mark.NOT_MET)

    def knows(self, call: Call) -> bool:
        """Whether one of the decision's squares is known, and none is waiting to be asked again."""
        return self._met(call) == {Mark.KNOWN}

    def known(self, among: Iterable[Call]) -> int:
        return sum(map(self.knows, among))

    def squares(self, mark: Mark, among: Iterable[Call]) -> list[Square]:
        return [square for call in among for square in call if self[square] == mark]

    def not_met(self, among: Iterable[Call]) -> list[Call]:
        return [call for call in among if not self._met(call)]

    def owed(self, among: Iterable[Call]) -> list[Call]:
        """The decisions that have a square to be asked again today."""
        again = {Mark.MISSED, Mark.DUE, Mark.CHANGED}
        return [call for call in among if self._met(call) & again]

    def _met(self, call: Call) -> set[str]:
        return set(map(self.__getitem__, call)) - {Mark.NOT_MET}


def is_new_day(seat: PracticeSeat) -> bool:
    return time.time() - seat.answered_at >= NIGHT


def clock_in(seat: PracticeSeat) -> None:
    """Note the time of an answer, which may be the first of a new day."""
    now = int(time.time())
    if is_new_day(seat):
        seat.marks, seat.seconds_today, seat.answered_at = _next_morning(seat.marks), 0, now
    seat.seconds_today += min(max(now - seat.answered_at, FEWEST_SECONDS), MOST_SECONDS)
    seat.answered_at = now


def grade(seat: PracticeSeat, seen: CasinoSituation, move: str) -> None:
    """Mark an answer. One that beats the chart shows nothing about the chart, so it has no mark."""
    square, is_mistake = Square.asked_in(seen), mistake_cost(seen, move) > 0
    seat.answered += 1
    seat.right += not is_mistake
    seat.recent = [*seat.recent, square.line][-RECENT_HANDS:]
    if is_mistake:
        miss(seat, seen)
    elif move == taught_move(seen):
        is_fresh = ChartMarks(seat)[square] in (Mark.MISSED, Mark.MENDED)
        set_mark(seat, square, Mark.MENDED if is_fresh else Mark.KNOWN)


def miss(seat: PracticeSeat, seen: CasinoSituation) -> None:
    """Mark a mistake, wherever it was made."""
    square, spot = Square.asked_in(seen), Spot(tuple(sorted(seen.hand)), seen.up)
    _write(seat, square, Mark.MISSED)
    if square == Square.of(spot):
        seat.mistakes = [*(other for other in seat.mistakes if other != spot), spot][-MAX_MISTAKES:]


def set_mark(seat: PracticeSeat, square: Square, mark: Mark) -> None:
    """Give a square any mark but `MISSED`, and let go of the hands that were missed there."""
    _write(seat, square, mark)
    seat.mistakes = [spot for spot in seat.mistakes if Square.of(spot) != square]


def _write(seat: PracticeSeat, square: Square, mark: Mark) -> None:
    letters = list(seat.marks.get(square.line, Mark.NOT_MET * len(UP_CARDS)))
    letters[UP_CARDS.index(square.up)] = mark
    seat.marks[square.line] = "".join(letters)


def change_rules(seat: PracticeSeat, old: Rules, new: Rules) -> None:
    """Mark the plays that differ, unless the player has learnt none yet."""
    if seat.marks or seat.mistakes:
        for square in (square for call in calls(new) for square in call):
            if square.move(old) != square.move(new):
                set_mark(seat, square, Mark.CHANGED)


def _next_morning(lines: dict[str, str]) -> dict[str, str]:
    return {line: letters.replace(Mark.MENDED, Mark.DUE) for line, letters in lines.items()}
