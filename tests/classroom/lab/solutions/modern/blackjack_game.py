from itertools import product

from card import Card
from card_pile import CardPile


class BlackjackGame:
    def __init__(self, ui, deck=None):
        self._deck = deck or CardPile([Card(*pair) for pair in product(range(2, 15), range(1, 5))])
        self._ui = ui
        self.house_cards, self.your_cards = CardPile(), CardPile()
        ui.set_game(self)

    def start(self):
        cards = [self._deck.remove_random() for _ in range(4)]
        cards[0].face_up = False
        self.house_cards, self.your_cards = CardPile(cards[:2]), CardPile(cards[2:])
        self._ui.display()

    def play(self):
        self._house_takes_a_card()
        while self._deck.cards and self._ui.hit_me():
            self._take(self.your_cards)
            self._house_takes_a_card()
        while self._house_takes_a_card():
            pass

    def _house_takes_a_card(self):
        if must := self._deck.cards and self.score(self.house_cards) <= 16:
            self._take(self.house_cards)
        return must

    def _take(self, pile):
        pile.add(self._deck.remove_random())
        self._ui.display()

    @staticmethod
    def score(pile):
        return sum(card.points for card in pile)

    def end(self):
        for card in *self.house_cards, *self.your_cards:
            card.face_up = True
        yours, house = self.score(self.your_cards), self.score(self.house_cards)
        self.you_won = yours <= 21 and not yours <= house <= 21
        self._ui.game_over()
