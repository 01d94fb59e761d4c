"""Who sits at a friends' table, and what has happened there lately.

The rules' `Table` knows only boxes. Here each box has a friend, at the same place in `friends`.
Someone who leaves keeps their place until their cards are cleared, so that the others can still
count those cards.
"""

import time
from dataclasses import dataclass, field

from ...rules.box import Box
from ...rules.errors import BadInput
from ...rules.events import Event
from ...rules.table import MAX_BOXES, Table
from ..names import is_the_games_own, look_alike
from .friend import Deed, Friend, Happening

KEPT_LEAVERS = 20
KEPT_HAPPENINGS = 12


@dataclass(kw_only=True)
class Seating:
    """The part of a `Party` that plays no cards."""

    table: Table
    friends: list[Friend] = field(default_factory=list)
    leavers: list[Friend] = field(default_factory=list)  # with no box, the latest last
    happenings: list[Happening] = field(default_factory=list)  # the latest last
    news: int = 0  # how many happenings there have been, which numbers the next one
    changed: float = field(default_factory=time.time)  # the time of the latest happening
    waits: int = 0  # how often the table has begun to wait for someone
    waiting_since: float = 0.0  # when it last did, in Unix time

    def find(self, tag: str) -> Friend:
        """The friend who has this tag, or a stranger with no seat if nobody has."""
        known = (friend for friend in self.friends + self.leavers if friend.tag == tag)
        return next(known, Friend(tag=tag)) if tag else Friend()

    def place_of(self, friend: Friend) -> int:
        return [one.arrival for one in self.friends].index(friend.arrival)

    @property
    def seated(self) -> list[Friend]:
        return [friend for friend in self.friends if friend.is_seated]

    @property
    def has_room(self) -> bool:
        return sum(friend.is_here for friend in self.friends) < MAX_BOXES

    @property
    def next_to_lose_a_seat(self) -> Friend | None:
        """The friend whose seat a newcomer would take, if no seat is free."""
        away = (friend for friend in self.friends if friend.is_away)
        return next(away, None) if len(self.seated) == MAX_BOXES else None

    def check_welcome(self, tag: str, name: str) -> None:
        """Raise `BadInput` unless this player can have a seat under this name."""
        friend = self.find(tag)
        if friend.is_seated:
            return
        if not self.has_room:
            raise BadInput(f"All {MAX_BOXES} seats are taken. You can watch until one is free.")
        if is_the_games_own(name):
            raise BadInput("The table uses that word for you or for the House. Type another name.")
        if any(look_alike(one.name, name) for one in self.friends if one is not friend):
            raise BadInput(
                "Someone at this table has that name. Type another. If that is you, use"
                ' "Continue on another device" in the History menu of your first device.'
            )

    def join(self, tag: str, name: str) -> None:
        self.check_welcome(tag, name)
        if (friend := self.find(tag)).is_seated:
            return
        if away := self.next_to_lose_a_seat:
            away.presence = "unseated"
            self._note_happening("unseated", away)
        if friend not in self.friends:
            self.leavers = [one for one in self.leavers if one is not friend]
            self.friends.append(friend)
            self.table.boxes.append(Box(friend.bankroll))
        friend.name, friend.arrival = name, friend.arrival or self.news + 1
        self._welcome(friend, "join")
        self._clear_empty_boxes()

    def come_back(self, friend: Friend) -> None:
        """Wait for this friend again, if they are away."""
        if friend.is_away:
            self._welcome(friend, "return")

    def _welcome(self, friend: Friend, deed: Deed) -> None:
        """Wait for a friend from now on, and give them the table's whole patience to bet."""
        friend.catch_up()
        self._note_happening(deed, friend)
        if not self.table.in_round:
            self._start_waiting()

    def _note_happening(
        self, deed: Deed, who: Friend, bet: int = 0, events: tuple[Event, ...] = ()
    ) -> None:
        self.news, self.changed = self.news + 1, time.time()
        happening = Happening(self.news, deed, who.arrival, who.name, bet, events)
        self.happenings = [*self.happenings, happening][-KEPT_HAPPENINGS:]

    def _start_waiting(self) -> None:
        self.waits, self.waiting_since = self.waits + 1, time.time()

    def _clear_empty_boxes(self) -> None:
        """Remove the box of each player who has left and has no cards on the table."""
        boxes = self.table.boxes
        for place, friend in reversed(list(enumerate(self.friends))):
            if not friend.is_seated and not boxes[place].hands:
                friend.bankroll, friend.story, friend.judged = boxes[place].bankroll, [], None
                self.leavers = [*self.leavers, friend][-KEPT_LEAVERS:]
                del self.friends[place]
                self.table.remove_box(place)
