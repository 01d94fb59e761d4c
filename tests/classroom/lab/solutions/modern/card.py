from dataclasses import dataclass, field

from names import RANKS, Suit


@dataclass(order=True, slots=True)
class Card:
    rank: int
    suit: Suit
    face_up: bool = field(default=True, compare=False)

    def __post_init__(self):
        self.suit = Suit(self.suit)

    def __repr__(self):
        return f"{RANKS[self.rank]} of {self.suit.name}" if self.face_up else "?"

    @property
    def points(self):
        return 1 if self.rank == 14 else min(self.rank, 10)
