"""Step 3: the rules of the game. To try them, run: python blackjack_game.py"""

from card import Card
from card_pile import CardPile
from user_interface import UserInterface


class BlackjackGame:
    """One round. Call `start`, then `play`, then `end`.

    The game never prints and never reads. It leaves that to its `ui`.
    """

    def __init__(self, ui, deck=None):
        """Set up the empty piles `house_cards` and `your_cards`. This method is finished.

        `ui` is any object with the four methods of `UserInterface`.
        `deck` is any object with `cards` and `remove_random()`. Without it, use all 52 cards.
        """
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
        """Deal two cards to the House, the first face down, then two to you. This is finished."""
        hidden = self.deck.remove_random()
        hidden.face_up = False
        self.house_cards.add(hidden)
        self.house_cards.add(self.deck.remove_random())
        self.your_cards.add(self.deck.remove_random())
        self.your_cards.add(self.deck.remove_random())
        self.ui.display()

    def play(self):
        """Take turns, the House first, until both sides are done or the deck is empty.

        In its turn the House takes one card if its score is below 17. Otherwise it is done.
        In your turn `ui.hit_me()` is asked, even if you are over 21. If it returns True, you take
        one card. Otherwise you are done, and are not asked again.
        After each card, whoever takes it, `ui.display()` is called.
        """
        # TODO: This code has one fault. Find it, and mend it.
        house_done = False
        you_done = False
        while self.deck.cards and not (house_done and you_done):
            if self.score(self.house_cards) <= 17:
                self.house_cards.add(self.deck.remove_random())
                self.ui.display()
            else:
                house_done = True
            if self.deck.cards and not you_done:
                if self.ui.hit_me():
                    self.your_cards.add(self.deck.remove_random())
                    self.ui.display()
                else:
                    you_done = True

    def score(self, pile):
        """Return the total score of all the cards in the pile, face up or face down.

        An ace scores 1. A jack, queen or king scores 10. Any other card scores its rank.
        Leave the pile and its cards as they are.
        """
        return 0  # TODO

    def end(self):
        """Turn every card in both hands face up, and then call `ui.game_over()` once."""
        # TODO


if __name__ == "__main__":

    class AlwaysStands(UserInterface):
        def set_game(self, game):
            self.game = game

        def display(self):
            print("The House has:", self.game.house_cards)

        def hit_me(self):
            return False

        def game_over(self):
            print("In the end it has:", self.game.house_cards)

    game = BlackjackGame(AlwaysStands())
    game.start()
    game.play()
    game.end()
    print("Its score should be 17 or more:", game.score(game.house_cards))
