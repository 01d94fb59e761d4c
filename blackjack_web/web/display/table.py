"""What every table's template is given."""

from dataclasses import dataclass
from typing import NamedTuple

from ...rules.outcome import Outcome
from .hands import NO_HAND, HandView
from .ratings import Rating
from .verdicts import VerdictView


@dataclass(frozen=True, kw_only=True)
class TableView:
    turn: int
    deal: int  # changes with each round, so that the script knows which cards are new
    house: HandView = NO_HAND
    hands: tuple[HandView, ...] = (NO_HAND,)
    turned_before: int | None = None  # the place of the first card after the hole card's turning
    outcome: Outcome | None = None
    moves: tuple[str, ...] = ("deal",)
    main: str | None = "deal"  # the likeliest move, where saying so gives nothing away
    ratings: tuple[Rating, ...] = ()
    story: str = ""
    verdict: VerdictView | None = None
    hint: str = ""

    @property
    def brightest(self) -> str | None:
        """The move of the main button, which must not argue with the coach."""
        best = (rating.move for rating in self.ratings if rating.best and rating.move in self.moves)
        return next(best, self.main)


class Commitment(NamedTuple):
    seed_hash: str
    stacked: bool
