"""The index plays, and where each crosses under given rules."""

from functools import cache
from math import floor
from typing import NamedTuple

from ...rules.options import Rules
from ..chart import Row
from .solved import solved


class Play(NamedTuple):
    """A choice between two moves that the true count decides."""

    row: Row | None  # Insurance has no row, since any hand may take it.
    up: int
    above: str  # This move is right at the index and above it.
    below: str

    def __str__(self) -> str:
        return f"{self.row or 'insurance'}/{self.up}/{self.above}"


class Index(NamedTuple):
    play: Play
    crossing: float  # At this true count, the play's two moves are worth the same.

    @property
    def start(self) -> int:
        """The index itself: the crossing, rounded."""
        return floor(self.crossing + 0.5)

    def move_at(self, true_count: int) -> str:
        return self.play.above if true_count >= self.start else self.play.below


def _plays(above: str, below: str, row: Row, *ups: int) -> list[Play]:
    return [Play(row, up, above, below) for up in ups]


INSURANCE = Play(None, 1, "insure", "decline")

# counts.txt names a play by its place here.
PLAYS = (
    INSURANCE,
    *_plays("stand", "hit", Row("hard", 12), 2, 3, 4, 5, 6),
    *_plays("stand", "hit", Row("hard", 13), 2, 3),
    *_plays("stand", "hit", Row("hard", 15), 10, 1),
    *_plays("stand", "hit", Row("hard", 16), 9, 10, 1),
    *_plays("double", "hit", Row("hard", 8), 5, 6),
    *_plays("double", "hit", Row("hard", 9), 2, 7),
    *_plays("double", "hit", Row("hard", 10), 10, 1),
    *_plays("double", "hit", Row("hard", 11), 1),
    *_plays("double", "hit", Row("soft", 17), 2),
    *_plays("double", "stand", Row("soft", 19), 4, 5, 6),
    *_plays("split", "stand", Row("pair", 10), 4, 5, 6),
    *_plays("surrender", "hit", Row("hard", 14), 10),
    *_plays("surrender", "hit", Row("hard", 15), 9, 10, 1),
    *_plays("surrender", "hit", Row("hard", 16), 8, 9),
)


def is_open(play: Play, rules: Rules) -> bool:
    if play.row and play.above == "double":
        return rules.may_double(play.row.two_card_hands()[0])
    return play.above != "surrender" or rules.surrender == "late"


@cache
def indices(rules: Rules) -> tuple[Index, ...]:
    """The indices of the plays that these rules allow, the most valuable first.

    A play whose better move does not depend on the count has none.
    """
    entries = (entry.split("=") for entry in solved("indices", rules))
    crossed = (Index(PLAYS[int(place)], float(crossing)) for place, crossing in entries)
    return tuple(index for index in crossed if is_open(index.play, rules))
