"""The hands in the pictures of "How to play"."""

from itertools import count

from ...rules.cards import DECK, Card, CardPile
from ...rules.hand import Total
from ..display.hands import ShownHand, casino_hand, lay_out

_FACE_DOWN = DECK[0].turned(False)


class Examples:
    """Makes the hands of one page, and scores them as its table would."""

    def __init__(self, ace_may_score_11: bool) -> None:
        self._ace_may_score_11 = ace_may_score_11
        self._places = count()  # Each card needs a place of its own, which is its id on the page.

    def hand(self, codes: str) -> ShownHand:
        """The hand for codes such as `"? 9H"`, in which `?` is a face-down card."""
        cards = CardPile(_FACE_DOWN if code == "?" else Card.parse(code) for code in codes.split())
        if self._ace_may_score_11:
            return casino_hand(cards, self._places)
        return ShownHand(lay_out(cards, self._places), Total(cards.visible_score, soft=False))
