"""The Casino game for one player: a `Table` with one box, as the site and programs play it."""

from dataclasses import dataclass
from typing import SupportsIndex

from .box import Box
from .cards import CardPile
from .chips import CHIP, FIRST_BET
from .events import Event
from .options import Rules
from .outcome import Outcome
from .shoe import DEFAULT_PENETRATION, Shoe, checked_penetration
from .shuffle import Seed, Seeds
from .table import NewShoe, Table

_DEFAULT_RULES = Rules()


@dataclass(init=False)
class CasinoGame:
    """A seat at the Casino table, with 1,000 chips. A round stays on the table until the next.

    The same `seed`, an int, a str or bytes, always gives the same shoes in the same order.
    `penetration` is how much of each is dealt before the shuffle: 50 to 85 per cent, in steps of 5.
    A rule that the table does not offer raises a `ValueError` that names it.
    """

    table: Table
    _seeds = Seeds(None)  # This is not a field, so a game loaded from the store shuffles by chance.

    def __init__(
        self,
        rules: Rules = _DEFAULT_RULES,
        *,
        seed: Seed | None = None,
        penetration: SupportsIndex = DEFAULT_PENETRATION,
    ) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be a Rules, such as Rules(decks=2), not {rules!r}.")
        self.table = Table(rules.checked(), penetration=checked_penetration(penetration))
        self._seeds = Seeds(seed)

    @property
    def box(self) -> Box:
        return self.table.boxes[0]

    @property
    def rules(self) -> Rules:
        return self.table.rules

    def legal_moves(self) -> tuple[str, ...]:
        """The moves that are open now.

        Between rounds that is `deal`, or below 5 chips `rebuy`. Under an ace it is first `insure`
        and `decline`. Otherwise it is some of `hit`, `stand`, `double`, `split` and `surrender`.
        """
        return self.table.legal_moves(0)

    def apply(
        self, move: str, bet: SupportsIndex = FIRST_BET, shuffle: NewShoe | None = None
    ) -> list[Event]:
        """Make one move. `bet` is for a deal: an int from 5 to 500, and at most your `chips`.

        A move that is not open raises `RuntimeError`, and a bad bet `ValueError`. Neither changes
        the game.
        """
        if move != "deal":
            return self.table.play(0, move)
        self.table.check(0, move)
        if not bet:  # The table would take a bet of 0 as sitting out, so refuse it here.
            self.box.checked_bet(bet)
        return self.table.deal([bet], shuffle or self._shuffle)

    @property
    def in_round(self) -> bool:
        """Whether a round awaits your move. A blackjack can end one as it is dealt."""
        return self.table.in_round

    @property
    def outcome(self) -> Outcome | None:
        """How the round ended, as `(result, reason)`, or `None` until it has.

        The result is `win`, `lose` or `push`, by what the whole round gained.
        """
        return self.table.outcome(0)

    @property
    def house_cards(self) -> CardPile:
        """The House's cards. The hole card is face down until the round ends."""
        return CardPile(self.table.house.cards)

    @property
    def your_hands(self) -> list[CardPile]:
        """Your cards: one pile, or more after a split."""
        return [CardPile(hand.cards) for hand in self.box.hands]

    @property
    def chips(self) -> float:
        """The chips that you have, apart from those at stake."""
        return self.box.bankroll / CHIP

    @property
    def gain(self) -> float:
        """What the round has done to `chips` so far: 15.0 after a blackjack on a bet of 10."""
        return self.box.net / CHIP

    def _shuffle(self, decks: int) -> Shoe:
        return Shoe.shuffled(decks, self._seeds.take())
