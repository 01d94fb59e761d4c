from card import Card
from card_pile import CardPile


class BlackjackGame:
    def __init__(self, ui, deck=None):
        if deck is None:
            deck = CardPile()
            for rank in range(2, 15):
                for suit in range(1, 5):
                    deck.add(Card(rank, suit))
        self.deck = deck
        self.house_cards = CardPile()
        self.your_cards = CardPile()
        self.ui = ui
        ui.set_game(self)

    def start(self):
        for pile in self.house_cards, self.house_cards, self.your_cards, self.your_cards:
            pile.add(self.deck.remove_random())
        self.house_cards.cards[0].face_up = False
        self.ui.display()

    def play(self):
        house_done = you_done = False
        while self.deck.cards and not (house_done and you_done):
            if self.score(self.house_cards) < 17:
                self.draw(self.house_cards)
            else:
                house_done = True
            if self.deck.cards and not you_done:
                if self.ui.hit_me():
                    self.draw(self.your_cards)
                else:
                    you_done = True

    def draw(self, pile):
        pile.add(self.deck.remove_random())
        self.ui.display()

    def score(self, pile):
        total = 0
        for card in pile.cards:
            if card.rank == 14:
                total += 1
            elif card.rank > 10:
                total += 10
            else:
                total += card.rank
        return total

    def end(self):
        for card in self.house_cards.cards:
            card.face_up = True
        self.ui.game_over()
