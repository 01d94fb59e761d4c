"""Someone at a friends' table, and what the others are told that they did."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...rules.chips import STARTING_BANKROLL
from ...rules.events import Event
from ..model import BoxSeat

# One who has missed a bet or a move is away, and is not waited for until they return or bet.
Presence = Literal["here", "missed-bet", "missed-move", "left", "unseated"]
Deed = Literal["join", "leave", "unseated", "return", "bet", "withdraw", "skipped", "cards"]


class LastRound(NamedTuple):
    number: int
    net: int


@dataclass(kw_only=True)
class Friend(BoxSeat):
    tag: str = ""  # their player's. Neither this nor the name outlasts "Forget me"
    name: str = ""
    arrival: int = 0  # which nobody else at this table shares
    presence: Presence = "left"
    is_computer: bool = False
    bet: int = 0  # in whole chips, for the next deal
    cost: float = 0.0  # of the mistakes in finished rounds, in chips
    bankroll: int = STARTING_BANKROLL  # for their next box, while they have none
    # What has happened since their last press, in case they were not looking:
    played_for_them: list[str] = field(default_factory=list)  # moves
    last_round: LastRound | None = None

    @property
    def is_seated(self) -> bool:
        return self.presence not in ("left", "unseated")

    @property
    def is_here(self) -> bool:
        """Whether they are a person whom the table waits for."""
        return self.presence == "here" and not self.is_computer

    @property
    def is_away(self) -> bool:
        return self.presence in ("missed-bet", "missed-move")

    def catch_up(self) -> None:
        """Note that they are here, and have seen what they missed."""
        self.presence, self.played_for_them, self.last_round = "here", [], None

    def on_show(self) -> str:
        return str(self.arrival)


@dataclass(frozen=True)
class Happening:
    number: int
    deed: Deed
    who: int  # a friend's arrival, or 0 for the House
    name: str
    bet: int = 0
    events: tuple[Event, ...] = ()
    is_computer: bool = False
