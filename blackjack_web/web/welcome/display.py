"""The hands in the pictures of "How to play"."""

from dataclasses import dataclass
from itertools import count

from ...rules.cards import DECK, Card, CardPile
from ...rules.hand import Total
from ..display.hands import ShownHand, casino_hand, lay_out

_FACE_DOWN = DECK[0].turned(False)


@dataclass(frozen=True)
class Examples:
    """Makes the hands of a page's pictures, and scores them as its table would."""

    ace_may_score_11: bool

    def hand(self, codes: str) -> ShownHand:
        """The hand for codes such as `"? 9H"`, in which `?` is a face-down card."""
        cards = CardPile(_FACE_DOWN if code == "?" else Card.parse(code) for code in codes.split())
        if self.ace_may_score_11:
            return casino_hand(cards, count())
        return ShownHand(lay_out(cards, count()), Total(cards.visible_score, soft=False))
