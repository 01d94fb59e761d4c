"""Where a player's shuffles come from: by chance, unless the operator or a test rigs them."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass
from typing import Protocol

from ..rules.cards import Card, CardPile
from ..rules.chips import CHIP
from ..rules.errors import BadInput, quoted
from ..rules.shoe import Shoe
from ..rules.shuffle import new_seed
from .model import Player, PracticeSeat, SimpleSeat
from .turns import Seat


class DealtTo(Protocol):
    """Whatever has its own shuffles: a player's seat, or a party."""

    stack: CardPile
    shuffles: int


@dataclass(frozen=True)
class Shuffler:
    stacked_deck: tuple[Card, ...] = ()
    stacked_shoe: tuple[Card, ...] = ()
    seed: str | None = None
    test_mode: bool = False  # In test mode, each player may stack their own next deal.

    @property
    def rigged(self) -> bool:
        return bool(self.stacked_deck or self.stacked_shoe or self.seed or self.test_mode)

    def take_stack(self, seat: DealtTo) -> tuple[Card, ...]:
        """The cards to put on top of the seat's next shuffle. A player's own are used up."""
        own, seat.stack = seat.stack, CardPile()
        if own and self.test_mode:
            return tuple(own)
        if isinstance(seat, PracticeSeat):
            return ()
        return self.stacked_deck if isinstance(seat, SimpleSeat) else self.stacked_shoe

    def next_seed(self, table: str, seat: Seat | DealtTo) -> bytes:
        """Count the seat's next shuffle, and return its seed."""
        number, seat.shuffles = seat.shuffles, seat.shuffles + 1
        if self.seed is None:
            return new_seed()
        text = f"{table}/{number}/{self.seed}"
        return hashlib.sha256(text.encode(errors="surrogateescape")).digest()

    def shoe_for(self, seat: DealtTo, decks: int) -> Shoe:
        return Shoe.shuffled(decks, self.next_seed("casino", seat), self.take_stack(seat))


def stack_simple(player: Player, cards: list[Card]) -> None:
    """Put these cards on top of the player's next Simple deck, for a test."""
    seat = player.simple
    if seat.game and seat.game["phase"] != "over":
        raise BadInput("Cards cannot be stacked in the middle of a round. Finish it first.")
    seat.stack = checked_stack(cards, decks=1)


def stack_casino(player: Player, cards: list[Card]) -> None:
    seat = player.casino
    seat.game.table.retire_shoe()
    seat.stack, seat.story, seat.judged = checked_stack(cards, seat.game.rules.decks), [], None


def read_chips(typed: str) -> int:
    """Read the bankroll that a test asks for, in hundredths of a chip."""
    if not re.fullmatch("[0-9]{1,6}", typed):
        raise BadInput(f"The chips are a whole number from 0 to 999999, not {quoted(typed)}.")
    return int(typed) * CHIP


def set_bankroll(player: Player, bankroll: int) -> None:
    """Give the player this bankroll at the Casino, for a test."""
    seat = player.casino
    if seat.game.in_round:
        raise BadInput("The chips cannot change in the middle of a round. Finish it first.")
    seat.chips_added += bankroll - seat.game.box.bankroll
    seat.game.box.bankroll = bankroll
    seat.begin_run(bankroll)


def stack_practice(player: Player, cards: list[Card]) -> None:
    """Make these cards the next hand in practice, for a test.

    They are in the Casino's order, so a fourth is the hole card, which practice never turns.
    """
    if len(cards) not in (3, 4):
        raise BadInput("Practice needs three cards: yours, the House's and yours, as in 9S QH 7D.")
    if {cards[0].score, cards[2].score} == {1, 10}:
        raise BadInput("Practice cannot deal you a blackjack, which leaves nothing to decide.")
    player.practice.stack = checked_stack(cards, player.rules.decks)


def checked_stack(cards: list[Card], decks: int) -> CardPile:
    """Refuse a stack that is empty, or that has more of a card than the decks hold.

    A card that was skipped in silence would fail a test far from its cause.
    """
    if not cards:
        raise BadInput("Give the cards to stack, such as QH 10S AD.")
    card, times = Counter(cards).most_common(1)[0]
    if times > decks:
        raise BadInput(f"{card.code} is stacked {times} times, and this table has {decks} of it.")
    return CardPile(cards)
