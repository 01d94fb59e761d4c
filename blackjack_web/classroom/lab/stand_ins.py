"""Right classes, which take the place of a student's faulty ones while a later file is checked.

They lean on this package, so a student cannot hand them in.
"""

import secrets
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from ...rules import cards as real
from ...rules.cards import DECK, SCORES, Rank, Suit
from ...rules.simple import HOUSE_STANDS_ON


@dataclass(order=True)
class Card:
    rank: int
    suit: int
    face_up: bool = field(default=True, compare=False)

    def __str__(self) -> str:
        return str(real.Card(Rank(self.rank), Suit(self.suit), self.face_up))

    __repr__ = __str__


class CardPile:
    def __init__(self) -> None:
        self.cards: list[Any] = []

    def add(self, card: Any) -> None:
        self.cards.append(card)

    def remove_random(self) -> Any:
        return self.cards.pop(secrets.randbelow(len(self.cards)))

    def __str__(self) -> str:
        return ", ".join(map(str, self.cards))


class BlackjackGame:
    def __init__(self, ui: Any, deck: Any = None) -> None:
        # Each of these is the student's own class if that has passed, and otherwise ours.
        card, pile = import_module("card").Card, import_module("card_pile").CardPile
        if deck is None:
            deck = pile()
            for one in DECK:
                deck.add(card(one.rank.value, one.suit.value))
        self.ui, self.deck, self.house_cards, self.your_cards = ui, deck, pile(), pile()
        ui.set_game(self)

    def start(self) -> None:
        for hand in self.house_cards, self.house_cards, self.your_cards, self.your_cards:
            hand.add(self.deck.remove_random())
        self.house_cards.cards[0].face_up = False
        self.ui.display()

    def play(self) -> None:
        playing = [self.house_cards, self.your_cards]
        while playing and self.deck.cards:
            hand = playing.pop(0)
            if self.ui.hit_me() if hand is self.your_cards else self.score(hand) < HOUSE_STANDS_ON:
                hand.add(self.deck.remove_random())
                self.ui.display()
                playing.append(hand)

    def score(self, pile: Any) -> int:
        return sum(SCORES[Rank(card.rank)] for card in pile.cards)

    def end(self) -> None:
        self.house_cards.cards[0].face_up = True
        self.ui.game_over()
