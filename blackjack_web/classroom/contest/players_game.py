"""The game that a student's interface is given: a copy that holds only what a player sees."""

from ...rules.cards import DECK, Card, CardPile, pack
from ...rules.simple import BlackjackGame, Snapshot, UserInterface


class _HiddenCard(Card):
    """A face-down card that has lost its rank and suit. It scores 0, and cannot be turned up."""

    code = "?"
    score = 0

    def turned(self, face_up: bool) -> Card:
        return self


_HIDDEN = _HiddenCard(None, None, face_up=False)  # type: ignore[arg-type]


class PlayersGame(BlackjackGame):
    """A game that has no deck, and follows the real one. So an honest mistake cannot peek."""

    def __init__(self, ui: UserInterface) -> None:
        super().__init__(ui, deck=())

    def follow(self, real: BlackjackGame) -> None:
        """Catch up with the real game. The lists change in place, as `ui` may have kept them."""
        self.house_cards.cards[:] = [card if card.face_up else _HIDDEN for card in real.house_cards]
        self.your_cards.cards[:] = real.your_cards
        self.house_stopped, self._phase = real.house_stopped, real._phase

    def snapshot(self) -> Snapshot:
        """Give the round with made-up cards in place of the hidden card and the deck."""
        seen = {*self.house_cards, *self.your_cards}
        unseen = [card for card in DECK if card not in seen]
        house = CardPile(
            card if card.face_up else unseen.pop().turned(False) for card in self.house_cards
        )
        return Snapshot(
            deck=pack(unseen), house=pack(house), you=pack(self.your_cards), phase=self._phase
        )
