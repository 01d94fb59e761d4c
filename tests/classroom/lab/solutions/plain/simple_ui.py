from blackjack_game import BlackjackGame
from user_interface import UserInterface


class SimpleUI(UserInterface):
    def set_game(self, game):
        self.game = game

    def display(self):
        print("House:", self.game.house_cards)
        print("You:", self.game.your_cards)

    def hit_me(self):
        return input("Another card? ") == "y"

    def game_over(self):
        print(self.game.house_cards, "against", self.game.your_cards)
        yours = self.game.score(self.game.your_cards)
        house = self.game.score(self.game.house_cards)
        print("You have", yours, "and the House has", house)
        if yours <= 21 and (yours > house or house > 21):
            print("You win")
        else:
            print("The House wins")


if __name__ == "__main__":
    game = BlackjackGame(SimpleUI())
    game.start()
    game.play()
    game.end()
