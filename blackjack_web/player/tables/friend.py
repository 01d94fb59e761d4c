"""Someone at a friends' table, and what the others are told that they did."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...rules.chips import STARTING_BANKROLL
from ...rules.events import Event
from ..model import BoxSeat

# One who has missed a bet or a move is away, and is not waited for until they return or bet.
Presence = Literal["here", "missed-bet", "missed-move", "left", "unseated"]
Deed = Literal[
    "join", "leave", "unseated", "return", "bet", "withdraw", "skipped", "cards", "rename", "retire"
]


class LastRound(NamedTuple):
    number: int
    net: int


@dataclass(kw_only=True)
class Friend(BoxSeat):
    tag: str = ""  # "Forget me" erases both the player's tag and their name.
    name: str = ""
    arrival: int = 0  # This number identifies the friend within the table.
    presence: Presence = "left"
    is_computer: bool = False
    bet: int = 0  # The bet for the next deal is in whole chips.
    cost: float = 0.0  # Their mistakes in finished rounds have cost this many chips.
    bankroll: int = STARTING_BANKROLL  # Their chips wait here while they have no box.
    # The next two hold the moves and the result that they may have missed since their last press.
    played_for_them: list[str] = field(default_factory=list)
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
    who: int  # This is a friend's `arrival`, or 0 for the House.
    name: str
    bet: int = 0
    events: tuple[Event, ...] = ()
    is_computer: bool = False
    former_name: str = ""  # Only a "rename" has one.
