import secrets
from dataclasses import dataclass, field

from card import Card


@dataclass
class CardPile:
    cards: list[Card] = field(default_factory=list)

    def add(self, card):
        assert isinstance(card, Card)
        self.cards += [card]

    def remove_random(self):
        self.cards.remove(card := secrets.choice(self.cards))
        return card

    def __iter__(self):
        return iter(self.cards)

    def __str__(self):
        return str(self.cards)
