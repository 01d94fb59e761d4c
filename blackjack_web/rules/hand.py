"""A hand at the Casino table, where an ace may score 11."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .cards import CardPile, face_up_scores
from .outcome import Outcome


class Total(NamedTuple):
    score: int
    soft: bool = False  # whether an ace is scoring 11

    @property
    def shown_soft(self) -> bool:
        """Nobody says "soft 21"."""
        return self.soft and self.score < 21

    def __str__(self) -> str:
        return f"soft {self.score}" if self.shown_soft else str(self.score)


def total(scores: Sequence[int]) -> Total:
    hard = sum(scores)
    return Total(hard + 10, True) if hard <= 11 and 1 in scores else Total(hard)


def is_pair(scores: Sequence[int]) -> bool:
    return len(scores) == 2 and scores[0] == scores[1]


def house_draws(held: Total, soft17: str) -> bool:
    return held.score < 17 or (held == (17, True) and soft17 == "hit")


@dataclass
class Hand:
    stake: int = 0
    cards: CardPile = field(default_factory=CardPile)
    places: list[int] = field(default_factory=list)  # each card's place in the round's deal
    outcome: Outcome | None = None

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores of the face-up cards."""
        return face_up_scores(self.cards)

    @property
    def total(self) -> Total:
        return total(self.scores)

    @property
    def is_natural(self) -> bool:
        """An ace and a ten-value card, face down or not."""
        return sorted(card.score for card in self.cards) == [1, 10]
