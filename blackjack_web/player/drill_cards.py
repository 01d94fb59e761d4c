"""Real cards for a drill's question, which is chosen by its scores alone."""

from collections.abc import Iterable
from random import Random

from ..rules.cards import DECK, Card


def cards_scoring(scores: Iterable[int], decks: int, random: Random) -> list[Card]:
    """Draw a card of each score, in order, from one fresh shoe."""
    shoe, cards = list(DECK * decks), []
    for score in scores:
        cards.append(random.choice([card for card in shoe if card.score == score]))
        shoe.remove(cards[-1])
    return cards
