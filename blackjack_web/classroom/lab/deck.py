"""A deck for a student's game, whose order is known."""

from collections.abc import Iterable
from typing import Any

from ...rules.cards import Card
from ..faults import Foul
from .work import Work


class KnownDeck:
    """Holds the student's own `Card`s, and deals them in the order given."""

    def __init__(self, work: Work, order: Iterable[Card]) -> None:
        their_card = work.load("Card")
        self.cards = [their_card(card.rank.value, card.suit.value) for card in order]

    def remove_random(self) -> Any:
        if not self.cards:
            raise Foul("The game took a card from an empty deck.")
        return self.cards.pop(0)
