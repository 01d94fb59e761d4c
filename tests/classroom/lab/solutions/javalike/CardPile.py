from random import shuffle

from Card import Card


class CardPile:
    def __init__(self):
        self.__cards = []

    @property
    def cards(self):
        return list(self.__cards)

    def add(self, card):
        if not isinstance(card, Card):
            raise TypeError("That is no card")
        self.__cards.append(card)

    def remove_random(self):
        shuffle(self.__cards)
        return self.__cards.pop()

    def __str__(self):
        text = ""
        for number, card in enumerate(self.__cards, 1):
            text += str(number) + ". " + str(card) + "\n"
        return text
