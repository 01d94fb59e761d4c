from Card import Card
from CardPile import CardPile


class BlackjackGame:
    def __init__(self, ui, deck=None):
        self.ui, self.deck = ui, deck
        if deck is None:
            self.deck = CardPile()
            for number in range(52):
                self.deck.add(Card(2 + number // 4, 1 + number % 4))
        self.house_cards, self.your_cards = CardPile(), CardPile()
        self.ui.set_game(self)

    def deal(self, pile, face_up):
        card = self.deck.remove_random()
        card.face_up = face_up
        pile.add(card)

    def start(self):
        self.deal(self.house_cards, False)
        self.deal(self.house_cards, True)
        self.deal(self.your_cards, True)
        self.deal(self.your_cards, True)
        self.ui.display()

    def play(self, wants_more=True):
        house_wants_more = self.score(self.house_cards) < 17
        if house_wants_more and len(self.deck.cards) > 0:
            self.deal(self.house_cards, True)
            self.ui.display()
        if len(self.deck.cards) == 0:
            return
        if wants_more and self.ui.hit_me():
            self.deal(self.your_cards, True)
            self.ui.display()
            self.play(True)
        elif house_wants_more:
            self.play(False)

    def score(self, pile):
        values = [0, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1]
        return sum([values[card.rank] for card in pile.cards])

    def end(self):
        self.house_cards.cards[0].face_up = True
        self.ui.game_over()
