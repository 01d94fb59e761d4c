"""Where a player's shuffles come from: by chance, unless the operator has rigged them."""

import hashlib
from dataclasses import dataclass

from ..rules.cards import Card
from ..rules.shuffle import new_seed
from .model import CasinoSeat, SimpleSeat
from .turns import Seat


@dataclass(frozen=True)
class Dealer:
    stacked_deck: tuple[Card, ...] = ()
    stacked_shoe: tuple[Card, ...] = ()
    seed: str | None = None
    test_mode: bool = False  # whether each player may stack their own next deal

    @property
    def rigged(self) -> bool:
        return bool(self.stacked_deck or self.stacked_shoe or self.seed or self.test_mode)

    def take_stack(self, seat: SimpleSeat | CasinoSeat) -> tuple[Card, ...]:
        """The cards for the top of the seat's next shuffle. The player's own serve once."""
        own, seat.stack = seat.stack, ()
        if own and self.test_mode:
            return own
        return self.stacked_deck if isinstance(seat, SimpleSeat) else self.stacked_shoe

    def next_seed(self, table: str, seat: Seat) -> bytes:
        """The seed of the seat's next shuffle, which is counted."""
        number, seat.shuffles = seat.shuffles, seat.shuffles + 1
        if self.seed is None:
            return new_seed()
        text = f"{table}/{number}/{self.seed}"
        return hashlib.sha256(text.encode(errors="surrogateescape")).digest()
