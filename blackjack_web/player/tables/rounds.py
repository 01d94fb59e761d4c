"""A finished round at a friends' table, as the table keeps it."""

from dataclasses import dataclass

from ..replay import boxes_follow_from_seed
from ..rounds import CasinoRound

KEPT_ROUNDS = 50


class PartyRoundNotKept(LookupError):
    """The round was played, and the table no longer has it."""


@dataclass(frozen=True)
class Share:
    """One friend's part in a round. It has no name, so "Forget me" has nothing to erase here."""

    arrival: int
    is_computer: bool
    played: CasinoRound


@dataclass(frozen=True)
class PartyRound:
    """A finished round at a friends' table, with everyone's shares and moves in playing order.

    `moves` is None if the round was dealt by an earlier release, which did not keep them.
    """

    shares: list[Share]
    moves: list[str] | None

    @property
    def common(self) -> CasinoRound:
        """Any one share's round, for what all have alike: the number, the House and the shuffle."""
        return self.shares[0].played

    def hands_follow_from_seed(self) -> bool:
        boxes = [share.played for share in self.shares]
        return self.moves is None or boxes_follow_from_seed(boxes, self.moves)
