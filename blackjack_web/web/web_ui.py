"""The browser's side of the Simple table's game loop."""

from typing import Any

from ..rules.cards import CardPile
from ..rules.hand import Total
from ..rules.simple import BlackjackGame
from .display.hands import NO_HAND, HandView, placed


class WebUI:
    """The browser's `UserInterface`. Its methods build `context`, a dict for the template.

    A request cannot wait for the player, so `hit_me` gives the posted `answer` once, if there
    is one, and after that says "no answer yet".
    """

    _game: BlackjackGame

    def __init__(self, answer: bool | None = None) -> None:
        self._answer = answer
        self.context: dict[str, Any] = {"house": NO_HAND, "hands": (NO_HAND,), "outcome": None}
        self._offer("deal")

    def set_game(self, game: BlackjackGame) -> None:
        self._game = game

    def display(self) -> None:
        def view(pile: CardPile) -> HandView:
            return HandView(placed(pile, self._game.places(pile)), Total(pile.visible_score))

        self.context.update(
            house=view(self._game.house_cards), hands=(view(self._game.your_cards),)
        )

    def hit_me(self) -> bool | None:
        self._offer("hit", "stand", bust=self._game.your_cards.visible_score > 21)
        answer, self._answer = self._answer, None
        return answer

    def game_over(self) -> None:
        self.display()
        self.context["outcome"] = self._game.outcome
        self._offer("deal")

    def _offer(self, *moves: str, bust: bool = False) -> None:
        self.context.update(moves=moves, main="stand" if bust else moves[0], bust=bust)
