"""All that a player knows when asked for a move, which is all that the coach or a bot is given.

A situation has no field that could hold a hidden card. Cards are their scores.
"""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple, Self

from .box import MAX_HANDS, hand_moves
from .cards import face_up_scores
from .casino import CasinoGame
from .errors import IllegalMove
from .options import Rules
from .shoe import Counts, full_shoe, true_count, without
from .simple import BlackjackGame
from .table import Table

PLENTY = MAX_HANDS  # More spare bets than this would change no move and no value.


class SimpleSituation(NamedTuple):
    """What a bot is given at the Simple table. Cards are their scores, 1 for an ace to 10.

    - `hand`: your cards.
    - `house_showing`: the House's face-up cards, in dealing order.
    - `moves`: `hit` and `stand`.
    - `house_stopped`: whether the House has passed up a card, and so has 17 or more.
    """

    hand: tuple[int, ...]
    house_showing: tuple[int, ...]
    house_stopped: bool

    @classmethod
    def of(cls, game: BlackjackGame) -> Self:
        """What the player of a `BlackjackGame` knows when asked `hit_me`."""
        hand, showing = face_up_scores(game.your_cards), face_up_scores(game.house_cards)
        return cls(hand, showing, game.house_stopped)

    @property
    def moves(self) -> tuple[str, ...]:
        return ("hit", "stand")

    @property
    def is_bust(self) -> bool:
        return sum(self.hand) > 21


class CasinoSituation(NamedTuple):
    """What a bot is given at the Casino table. Cards are their scores, 1 for an ace to 10.

    - `hand`: the cards of the hand in play.
    - `house_showing`: the House's face-up cards, of which there is one.
    - `moves`: the moves that are open.
    - `rules`: the table's `Rules`.
    - `unseen`: how many aces to tens you have not seen since the shuffle, the hole card included.
    - `true_count`: the Hi-Lo running count for each 52 of those cards, rounded down.
    """

    rules: Rules
    hand: tuple[int, ...]
    up: int
    unseen: Counts
    hands: int = 1  # The box has this many hands, counting the one in play.
    spare_bets: int = PLENTY  # The bankroll covers this many more bets.
    insuring: bool = False

    @classmethod
    def of(cls, game: CasinoGame) -> Self:
        """What the player of a `CasinoGame` knows. Between rounds it raises `RuntimeError`."""
        return cls.at(game.table)

    @classmethod
    def at(cls, table: Table) -> Self:
        """What the box whose turn it is knows. Every box's cards count as seen."""
        if not table.in_round:
            raise IllegalMove("No hand is in play. Deal first.")
        box = table.boxes[table.asked]
        return cls(
            table.rules,
            box.hand.scores,
            table.house.scores[0],
            table.unseen(),
            len(box.hands),
            min(box.spare_bets, PLENTY),
            table.phase == "insure",
        )

    @classmethod
    def off_the_top(cls, rules: Rules, hand: Sequence[int], up: int) -> Self:
        """An unsplit hand from a full shoe, with insurance settled and chips to spare."""
        return cls(rules, tuple(hand), up, without(full_shoe(rules.decks), (*hand, up)))

    @property
    def house_showing(self) -> tuple[int, ...]:
        return (self.up,)

    @property
    def moves(self) -> tuple[str, ...]:
        if self.insuring:
            return ("insure", "decline")
        return hand_moves(self.rules, self.hand, self.hands, self.spare_bets)

    @property
    def true_count(self) -> int:
        return floor(true_count(self.unseen))

    @property
    def splits_left(self) -> int:
        return min(MAX_HANDS - self.hands, self.spare_bets) if "split" in self.moves else 0

    @property
    def may_double_after_split(self) -> bool:
        """Whether the rules allow that, and the chips cover both the split and a double."""
        return self.rules.double_after_split and self.spare_bets > 1


Situation = SimpleSituation | CasinoSituation
