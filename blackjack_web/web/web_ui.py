"""The browser's side of the Simple table's game loop."""

from itertools import accumulate
from typing import TypedDict

from ..rules.cards import CardPile
from ..rules.hand import Total
from ..rules.outcome import Outcome
from ..rules.simple import BlackjackGame
from .display.hands import NO_HAND, ShownHand, lay_out


class SimpleContext(TypedDict):
    """What `WebUI` builds."""

    house: ShownHand
    hands: tuple[ShownHand, ...]
    outcome: Outcome | None
    moves: tuple[str, ...]
    main: str | None
    bust: bool


class WebUI:
    """The browser's `UserInterface`. Its methods build `context`, a dict for the template.

    A request cannot wait for the player, so `hit_me` gives the posted `answer` once, if there
    is one, and after that says "no answer yet".
    """

    _game: BlackjackGame

    def __init__(self, answer: bool | None = None) -> None:
        self._answer = answer
        self.context = SimpleContext(
            house=NO_HAND, hands=(NO_HAND,), outcome=None, moves=("deal",), main="deal", bust=False
        )

    def set_game(self, game: BlackjackGame) -> None:
        self._game = game

    def display(self) -> None:
        self.context["house"] = self._view(self._game.house_cards)
        self.context["hands"] = (self._view(self._game.your_cards),)

    def hit_me(self) -> bool | None:
        bust = self._game.your_cards.visible_score > 21
        self._offer(main="stand" if bust else None, bust=bust)
        answer, self._answer = self._answer, None
        return answer

    def game_over(self) -> None:
        self.display()
        self.context["outcome"] = self._game.outcome
        self._offer(main="deal")

    def _view(self, hand: CardPile) -> ShownHand:
        places = self._game.places(hand)
        # The hole card, the first to be dealt, counts only once all the others have been shown.
        shown = (card.score if place else 0 for card, place in zip(hand, places, strict=True))
        running = tuple(accumulate(shown))
        return ShownHand(lay_out(hand, places), Total(hand.visible_score), running=running)

    def _offer(self, main: str | None, bust: bool = False) -> None:
        self.context.update({"moves": self._game.legal_moves(), "main": main, "bust": bust})
