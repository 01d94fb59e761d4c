"""Step 4: the game in a terminal. To play it, run: python simple_ui.py"""

from blackjack_game import BlackjackGame
from user_interface import UserInterface


class SimpleUI(UserInterface):
    """Shows the game with `print`, and asks the player with `input`.

    Whatever the docstrings do not say about the output is up to you.
    Keep the last lines of this file, which play a round when it is run.
    """

    def set_game(self, game):
        """Keep the game, for the other methods to look at. This method is finished."""
        self.game = game

    def display(self):
        """Print both hands in full, with each card as `str(card)` gives it.

        The hands are `self.game.house_cards` and `self.game.your_cards`.
        The House's face-down card must stay a secret, so do not print the House's full score.
        """
        print("The hands go here.")  # TODO

    def hit_me(self):
        """Ask with `input()` whether the player wants a card. Return True for y, False for n.

        The question must not give away the face-down card either.
        """
        return False  # TODO

    def game_over(self):
        """Print both hands, as `display` does, and both scores, and then who has won.

        Say either "You win" or "The House wins", in those words, in capitals or not.
        You win if you have 21 or less, and the House has less than you or more than 21.
        Otherwise the House wins.
        """
        print("The result goes here.")  # TODO


if __name__ == "__main__":
    game = BlackjackGame(SimpleUI())
    game.start()
    game.play()
    game.end()
