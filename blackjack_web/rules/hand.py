"""A hand at the Casino table, where an ace may score 11."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from .cards import SCORES, Card, CardPile, face_up_scores
from .outcome import Outcome

BLACKJACKS = ((1, 10), (10, 1))


class Total(NamedTuple):
    score: int
    soft: bool = False  # A total is soft when an ace is scoring 11.

    @property
    def shown_soft(self) -> bool:
        """Whether to call the total soft. Nobody says "soft 21"."""
        return self.soft and self.score < 21

    def __str__(self) -> str:
        return f"soft {self.score}" if self.shown_soft else str(self.score)


def total(scores: Sequence[int]) -> Total:
    return _total(sum(scores), 1 in scores)


@cache  # There are few totals, and finding one is quicker than making it.
def _total(hard: int, has_ace: bool) -> Total:
    return Total(hard + 10, True) if has_ace and hard <= 11 else Total(hard)


def is_pair(scores: Sequence[int]) -> bool:
    return len(scores) == 2 and scores[0] == scores[1]


def house_draws(held: Total, soft17: str) -> bool:
    return held.score < 17 or (held == (17, True) and soft17 == "hit")


@dataclass
class Hand:
    """Some cards, their stake and their total.

    Change the cards only through the methods, which keep `scores` and `total` up to date.
    """

    stake: int = 0
    cards: CardPile = field(default_factory=CardPile)
    places: list[int] = field(default_factory=list)  # These number the cards in dealing order.
    outcome: Outcome | None = None
    surrendered: bool = False

    def __post_init__(self) -> None:
        self._count()

    def take(self, card: Card, place: int) -> None:
        self.cards.add(card)
        self.places.append(place)
        if card.face_up:
            self.scores += (SCORES[card.rank],)
            self.total = total(self.scores)

    def split(self, stake: int) -> "Hand":
        """Give up the second card to a new hand."""
        other = Hand(stake, CardPile([self.cards.cards.pop()]), [self.places.pop()])
        self._count()
        return other

    def turn_up(self) -> None:
        self.cards.turn_up()
        self._count()

    @property
    def is_natural(self) -> bool:
        """Whether the hand is just an ace and a ten-value card, face down or not."""
        cards = self.cards.cards
        return len(cards) == 2 and (cards[0].score, cards[1].score) in BLACKJACKS

    def _count(self) -> None:
        self.scores: tuple[int, ...] = face_up_scores(self.cards.cards)
        self.total = total(self.scores)
