from functools import total_ordering


@total_ordering
class Card:
    NAMES = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace"

    def __init__(self, rank, suit, face_up=True):
        self.__rank, self.__suit, self.__up = rank, suit, face_up

    @property
    def rank(self):
        return self.__rank

    @property
    def suit(self):
        return self.__suit

    @property
    def face_up(self):
        return self.__up

    @face_up.setter
    def face_up(self, value):
        self.__up = value

    def compare_to(self, other):
        return 4 * (self.__rank - other.__rank) + self.__suit - other.__suit

    def __eq__(self, other):
        return isinstance(other, Card) and self.compare_to(other) == 0

    def __gt__(self, other):
        return self.compare_to(other) > 0

    def __str__(self):
        suit = ("Clubs", "Diamonds", "Hearts", "Spades")[self.suit - 1]
        return Card.NAMES.split()[self.rank - 2] + " of " + suit if self.__up else "?"


print("Card is loaded")
