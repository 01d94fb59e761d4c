"""What the game needs from whoever plays it. Do not change this file."""


class UserInterface:
    """The game calls only these four methods, so it can be played through any class with them."""

    def set_game(self, game):
        """Keep the game. It calls this once, when it is made."""
        raise NotImplementedError

    def display(self):
        """Show both hands. The game calls this after the deal, and after each card."""
        raise NotImplementedError

    def hit_me(self):
        """Return True if the player wants another card, and False if not."""
        raise NotImplementedError

    def game_over(self):
        """Show who has won. The game calls this once, when every card is face up."""
        raise NotImplementedError


if __name__ == "__main__":
    print(UserInterface.__doc__)
