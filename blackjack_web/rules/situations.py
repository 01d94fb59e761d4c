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
    """Flags stand for the open moves, because a hundred rounds of these are stored."""

    hand: tuple[int, ...]
    up: int
    unseen: Counts
    soft17: str
    double_after_split: bool
    can_insure: bool
    can_double: bool
    can_surrender: bool
    splits_left: int

    @property
    def moves(self) -> tuple[str, ...]:
        if self.can_insure:
            return ("insure", "decline")
        more = {
            "double": self.can_double,
            "split": self.splits_left,
            "surrender": self.can_surrender,
        }
        return ("hit", "stand", *(move for move, is_open in more.items() if is_open))

    @classmethod
    def of(cls, game: CasinoGame) -> Self:
        seen = game.hand.scores, game.house.scores[0], game.unseen()
        return cls._build(*seen, game.rules, game.legal_moves(), len(game.hands), game.spare_bets)

    @classmethod
    def off_the_top(cls, rules: Rules, hand: Sequence[int], up: int) -> Self:
        """An unsplit hand from a full shoe, after the peek, with chips to spare."""
        hand, plenty = tuple(hand), 2 * MAX_HANDS
        unseen = without(full_shoe(rules.decks), (*hand, up))
        return cls._build(hand, up, unseen, rules, hand_moves(rules, hand, 1, plenty), 1, plenty)

    @classmethod
    def _build(
        cls,
        hand: tuple[int, ...],
        up: int,
        unseen: Counts,
        rules: Rules,
        moves: Sequence[str],
        hands: int,
        spare_bets: int,
    ) -> Self:
        return cls(
            hand,
            up,
            unseen,
            rules.soft17,
            double_after_split=rules.double_after_split and spare_bets > 1,
            can_insure="insure" in moves,
            can_double="double" in moves,
            can_surrender="surrender" in moves,
            splits_left=min(MAX_HANDS - hands, spare_bets) if "split" in moves else 0,
        )


Situation = SimpleSituation | CasinoSituation
