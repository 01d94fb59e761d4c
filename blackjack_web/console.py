"""The Simple table at the console."""

from .rules.simple import BlackjackGame

_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}


class SimpleUI:
    """The console's `UserInterface`. It prints the table and reads yes or no."""

    _game: BlackjackGame

    def set_game(self, game: BlackjackGame) -> None:
        self._game = game

    def display(self) -> None:
        print(f"\nHouse holds:\n{self._game.house_cards}")
        print(f"You hold:\n{self._game.your_cards}")

    def hit_me(self) -> bool | None:
        """Ask until the answer is yes or no. The end of input leaves the round unfinished."""
        try:
            while (answer := input("Another card? ").strip().lower()) not in _ANSWERS:
                print("Please answer yes or no.")
        except (EOFError, OSError):  # Under nohup, reading the input raises OSError.
            print()
            return None
        return _ANSWERS[answer]

    def game_over(self) -> None:
        game = self._game
        print("\nGame over", end="")
        self.display()
        yours, house = game.score(game.your_cards), game.score(game.house_cards)
        print(f"Your score: {yours}, House score: {house}")
        print("You win" if game.outcome and game.outcome.result == "win" else "The House wins")
