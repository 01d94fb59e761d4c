import random


class CardPile:
    def __init__(self):
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def remove_random(self):
        return self.cards.pop(random.randrange(len(self.cards)))

    def __str__(self):
        return ", ".join(str(card) for card in self.cards)
