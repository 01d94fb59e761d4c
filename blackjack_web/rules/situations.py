"""All that a player knows when asked for a move, which is all that the coach is given.

A situation has no field that could hold a hidden card. Cards are their scores.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

from .cards import face_up_scores
from .casino import MAX_HANDS, CasinoGame, hand_moves
from .options import Rules
from .shoe import Counts, full_shoe, without
from .simple import BlackjackGame

PLENTY = MAX_HANDS  # of spare bets: more would change no move and no value


class SimpleSituation(NamedTuple):
    hand: tuple[int, ...]
    house_showing: tuple[int, ...]
    house_stopped: bool

    @classmethod
    def of(cls, game: BlackjackGame) -> Self:
        hand, showing = face_up_scores(game.your_cards), face_up_scores(game.house_cards)
        return cls(hand, showing, game.house_stopped)

    @property
    def is_bust(self) -> bool:
        return sum(self.hand) > 21


class CasinoSituation(NamedTuple):
    rules: Rules
    hand: tuple[int, ...]
    up: int
    unseen: Counts
    hands: int = 1  # on the table, this one included
    spare_bets: int = PLENTY  # how many more the bankroll covers
    insuring: bool = False  # whether the question is insurance

    @classmethod
    def of(cls, game: CasinoGame) -> Self:
        return cls(
            game.rules,
            game.hand.scores,
            game.house.scores[0],
            game.unseen(),
            hands=len(game.hands),
            spare_bets=min(game.spare_bets, PLENTY),
            insuring=game.phase == "insure",
        )

    @classmethod
    def off_the_top(cls, rules: Rules, hand: Sequence[int], up: int) -> Self:
        """An unsplit hand from a full shoe, with insurance settled and chips to spare."""
        return cls(rules, tuple(hand), up, without(full_shoe(rules.decks), (*hand, up)))

    @property
    def moves(self) -> tuple[str, ...]:
        if self.insuring:
            return ("insure", "decline")
        return hand_moves(self.rules, self.hand, self.hands, self.spare_bets)

    @property
    def splits_left(self) -> int:
        return min(MAX_HANDS - self.hands, self.spare_bets) if "split" in self.moves else 0

    @property
    def may_double_after_split(self) -> bool:
        """The split itself takes one of the spare bets."""
        return self.rules.double_after_split and self.spare_bets > 1


Situation = SimpleSituation | CasinoSituation
