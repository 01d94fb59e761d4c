"""What every table's template is given."""

from dataclasses import dataclass
from typing import NamedTuple

from ...player.rounds import Shuffle
from ...rules.outcome import Outcome
from ...rules.shoe import Shoe
from ...rules.shuffle import seed_hash
from .hands import NO_HAND, ShownHand
from .ratings import Rating
from .verdicts import ShownVerdict

IDLE_SECONDS = 10 * 60  # A shared page stops updating after this long with no change and no touch.


@dataclass(frozen=True, kw_only=True)
class ShownTable:
    turn: int
    fingerprint: str
    deal: int  # This changes with each round, so that the script knows which cards are new.
    house: ShownHand = NO_HAND
    hands: tuple[ShownHand, ...] = (NO_HAND,)
    active: int = 1  # The hand in play is counted from 1.
    turned_before: int | None = None  # The hole card turns up just before the card at this place.
    outcome: Outcome | None = None
    moves: tuple[str, ...] = ("deal",)
    main: str | None = "deal"  # A move is the main one if no other makes sense.
    legend: str = ""  # While hints are on, the legend says what the coach's values mean.
    ratings: tuple[Rating, ...] = ()
    story: str = ""  # The story tells the last move card by card.
    remarks: str = ""  # The remarks tell only what the cards do not show.
    verdict: ShownVerdict | None = None
    hint: str = ""

    @property
    def question(self) -> str:
        """A key for what is being asked. While it stays the same, so do the buttons' meanings."""
        return f"{self.deal} {self.active}/{len(self.hands)} {self.moves and self.moves[0]}"

    @property
    def choices(self) -> "Choices":
        best = (rating.move for rating in self.ratings if rating.best and rating.move in self.moves)
        return Choices(self.moves, next(best, self.main), self.ratings)


class Choices(NamedTuple):
    """All that the moves' buttons depend on. It is often the same, so they can be cached."""

    moves: tuple[str, ...]
    brightest: str | None  # This is the coach's best move, or else the only sensible one.
    ratings: tuple[Rating, ...]


class Commitment(NamedTuple):
    seed_hash: str
    stacked: bool
    in_use: bool  # A shuffle is in use while it has cards still to deal.

    @classmethod
    def to(cls, shuffle: Shuffle | Shoe | None, in_use: bool) -> "Commitment | None":
        return cls(seed_hash(shuffle.seed), shuffle.stacked, in_use) if shuffle else None
