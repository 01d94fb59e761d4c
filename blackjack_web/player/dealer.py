"""Where a player's shuffles come from: by chance, unless the operator has rigged them."""

import hashlib
from dataclasses import dataclass

from ..rules.cards import Card
from ..rules.shuffle import new_seed
from .turns import Seat


@dataclass(frozen=True)
class Dealer:
    stacked_deck: tuple[Card, ...] = ()
    stacked_shoe: tuple[Card, ...] = ()
    seed: str | None = None

    @property
    def rigged(self) -> bool:
        return bool(self.stacked_deck or self.stacked_shoe or self.seed)

    def next_seed(self, table: str, seat: Seat) -> bytes:
        """The seed of the seat's next shuffle, which is counted."""
        number, seat.shuffles = seat.shuffles, seat.shuffles + 1
        if self.seed is None:
            return new_seed()
        text = f"{table}/{number}/{self.seed}"
        return hashlib.sha256(text.encode(errors="surrogateescape")).digest()
