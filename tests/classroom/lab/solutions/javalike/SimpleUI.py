from BlackjackGame import BlackjackGame


class SimpleUI:
    def __init__(self):
        self.game = None

    def set_game(self, game):
        self.game = game

    def display(self):
        print("House holds:\n" + str(self.game.house_cards))
        print("You hold:\n" + str(self.game.your_cards))

    def hit_me(self):
        print("Another card?")
        return input().startswith("y")

    def game_over(self):
        self.display()
        yours, house = map(self.game.score, [self.game.your_cards, self.game.house_cards])
        print("Your score: " + str(yours) + ", House score: " + str(house), end=". ")
        if yours > 21 or yours <= house <= 21:
            print("The House wins")
        else:
            print("You win")


if __name__ == "__main__":
    game = BlackjackGame(SimpleUI())
    game.start()
    game.play()
    game.end()
