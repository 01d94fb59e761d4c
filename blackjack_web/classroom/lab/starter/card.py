"""Step 1: a playing card. To try it, run: python card.py"""


class Card:
    """One of the 52 cards of a deck. None of its methods prints."""

    def __init__(self, rank, suit, face_up=True):
        """Keep the three values as the attributes `rank`, `suit` and `face_up`.

        `rank` is an int from 2 to 14: 11 is the jack, 12 the queen, 13 the king and 14 the ace.
        `suit` is an int: 1 is clubs, 2 is diamonds, 3 is hearts and 4 is spades.
        `face_up` is True or False. The game turns a card over by setting `card.face_up`.
        """
        # TODO
        self.rank = 0
        self.suit = 0
        self.face_up = False

    def __eq__(self, other):
        """Return True if both cards have the same rank and the same suit, and False if not.

        It does not matter which side is up. Python calls this for `card == other`.
        """
        return False  # TODO

    def __lt__(self, other):
        """Return True if this card comes before the other, and False if not.

        The lower rank comes first. If the ranks are the same, the lower suit comes first.
        Python calls this for `card < other`.
        """
        return False  # TODO

    def __str__(self):
        """Return the card's name, such as "7 of Clubs" or "Queen of Hearts".

        The ranks are written 2 to 10, Jack, Queen, King and Ace. The suits are written Clubs,
        Diamonds, Hearts and Spades. If the card is face down, return "?" instead.
        Python calls this for `str(card)` and `print(card)`.
        """
        return "a card"  # TODO


if __name__ == "__main__":
    queen = Card(12, 3)
    print("This should be Queen of Hearts:", queen)
    print("This should be ?:", Card(12, 3, face_up=False))
    print("This should be True:", queen == Card(12, 3))
    print("This should be True:", Card(7, 4) < queen)
