"""Step 2: a pile of cards. To try it, run: python card_pile.py"""

from card import Card


class CardPile:
    """Some cards in order, such as a hand or a deck. None of its methods prints."""

    def __init__(self):
        """Give this pile an empty list of its own, as the attribute `cards`."""
        self.cards = None  # TODO

    def add(self, card):
        """Put the card at the end of `cards`."""
        # TODO

    def remove_random(self):
        """Take one card out of `cards`, and return it.

        Choose it at random, so that every card in the pile is as likely as any other.
        The pile has at least one card, and may have many. Python's module `random` can help.
        Do not call `random.seed`, or every game would have the same cards.
        """
        return Card(2, 1)  # TODO

    def __str__(self):
        """Return one string that names every card in order, each as `str(card)` gives it.

        What goes between the names is up to you.
        """
        return "a pile"  # TODO


if __name__ == "__main__":
    pile = CardPile()
    pile.add(Card(12, 3))
    pile.add(Card(7, 1))
    print("This should name the Queen of Hearts and the 7 of Clubs:", pile)
    print("This should be either of them:", pile.remove_random())
    print("This should be the other:", pile)
