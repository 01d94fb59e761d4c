import sys
import time

import blackjack_game


class SimpleUI:
    def set_game(self, game):
        self._game = game

    def display(self):
        for who, pile in ("♠ You", self._game.your_cards), ("♥ House", self._game.house_cards):
            sys.stdout.write(f"\x1b[1m{who}\x1b[0m\n")
            for card in pile:
                print(f"| {str(card).upper():^20} |")

    def hit_me(self):
        while True:
            match input(f"Against {self._game.house_cards.cards[1]}, one more? ").lower():
                case "y" | "yes":
                    return True
                case "n" | "no":
                    return False

    def game_over(self):
        game = self._game
        self.display()
        print(f"{game.score(game.your_cards)}:{game.score(game.house_cards)}")
        time.sleep(10)
        print("*** YOU WIN! ***" if game.you_won else "Sorry, the house wins.", "\n\x1b[0m")


def main():
    sys.stdout.reconfigure(encoding="utf-8")
    while True:
        game = blackjack_game.BlackjackGame(SimpleUI())
        for step in game.start, game.play, game.end:
            step()
        if input("Again? ") != "y":
            sys.exit()


if __name__ == "__main__":
    main()
