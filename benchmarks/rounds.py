"""The real game engines, played by whoever is passed in."""

from collections.abc import Callable

from blackjack_web import BlackjackGame
from blackjack_web.rules.casino import CasinoGame
from blackjack_web.rules.chips import STARTING_BANKROLL
from blackjack_web.rules.shoe import Shoe
from blackjack_web.rules.shuffle import fresh_cards
from blackjack_web.rules.situations import CasinoSituation, SimpleSituation, Situation

Chooser = Callable[[Situation], str]


class Bot:
    def __init__(self, choose: Chooser) -> None:
        self._choose = choose

    def set_game(self, game: BlackjackGame) -> None:
        self._game = game

    def display(self) -> None:
        pass

    def hit_me(self) -> bool:
        return self._choose(SimpleSituation.of(self._game)) == "hit"

    def game_over(self) -> None:
        pass


def simple_round(seed: bytes, choose: Chooser) -> float:
    """1 for a win, 0 for a loss."""
    game = BlackjackGame(Bot(choose), fresh_cards(seed))
    game.start()
    game.play()
    game.end()
    return float(game.outcome is not None and game.outcome.result == "win")


def casino_round(seed: bytes, choose: Chooser, game: CasinoGame | None = None) -> float:
    """The gain per unit bet. Without a `game` to go on with, it is the first round of a shoe."""
    game = game or CasinoGame()
    game.bankroll = STARTING_BANKROLL
    game.apply("deal", shuffle=lambda decks: Shoe.shuffled(decks, seed))
    while game.in_round:
        game.apply(choose(CasinoSituation.of(game)))
    return game.net / game.bet
