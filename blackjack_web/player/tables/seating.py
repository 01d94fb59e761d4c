"""Who sits at a friends' table, and what has happened there lately.

The rules' `Table` knows only boxes. Here each box has a friend, at the same place in `friends`.
Someone who leaves keeps their place until their cards are cleared, so that the others can still
count those cards.
"""

import time
from dataclasses import dataclass, field
from itertools import count

from ...rules.box import Box
from ...rules.errors import IllegalMove, Refusal
from ...rules.events import Event
from ...rules.table import MAX_BOXES, Table
from ..names import is_the_games_own, look_alike
from .friend import Deed, Friend, Happening

KEPT_LEAVERS = 20
KEPT_HAPPENINGS = 12
DESERTED_MINUTES = 3  # After so long with nothing happening, a full table gives up a seat.


@dataclass(kw_only=True, eq=False)
class Seating:
    """The part of a `Party` that plays no cards.

    `leavers` are friends who no longer have a box. They and the `happenings` are listed oldest
    first. `news` counts every happening so far, and `changed` is the Unix time of the latest.
    `waits` counts the times that the table has begun to wait for someone, and `waiting_since` is
    the Unix time at which it last did.
    """

    table: Table
    friends: list[Friend] = field(default_factory=list)
    leavers: list[Friend] = field(default_factory=list)
    happenings: list[Happening] = field(default_factory=list)
    news: int = 0
    changed: float = field(default_factory=time.time)
    waits: int = 0
    waiting_since: float = 0.0

    def find(self, tag: str) -> Friend:
        """The friend who has this tag, or a stranger with no seat if nobody has."""
        known = (friend for friend in self.friends + self.leavers if friend.tag == tag)
        return next(known, Friend(tag=tag)) if tag else Friend()

    def name_of(self, arrival: int) -> str:
        """The name of whoever had this arrival, unless the table has forgotten them."""
        return next((one.name for one in self.friends + self.leavers if one.arrival == arrival), "")

    def place_of(self, friend: Friend) -> int:
        return [one.arrival for one in self.friends].index(friend.arrival)

    @property
    def seated(self) -> list[Friend]:
        return [friend for friend in self.friends if friend.is_seated]

    @property
    def computers(self) -> list[Friend]:
        return [friend for friend in self.seated if friend.is_computer]

    @property
    def has_a_free_seat(self) -> bool:
        return len(self.seated) < MAX_BOXES

    @property
    def has_room(self) -> bool:
        """Whether a newcomer can have a seat, be it a free one or another's."""
        return time.time() >= self.has_room_from

    @property
    def has_room_from(self) -> float:
        """From when that is so, in Unix time, unless something happens first."""
        is_full = sum(friend.is_here for friend in self.friends) >= MAX_BOXES
        return self.changed + 60 * DESERTED_MINUTES if is_full else 0

    @property
    def next_to_lose_a_seat(self) -> Friend | None:
        """Whose seat a newcomer would take, if none is free: a computer's before a person's.

        At a deserted table it is the last person's who has neither a bet waiting nor the turn.
        """
        if self.has_a_free_seat or not self.has_room:
            return None
        away = [friend for friend in self.friends if friend.is_away]
        asked = self.friends[self.table.asked] if self.table.in_round else None
        idle = [friend for friend in self.seated if not friend.bet and friend is not asked]
        return next(iter(self.computers[::-1] + away + idle[::-1]), None)

    def check_welcome(self, tag: str, name: str) -> None:
        """Raise a `Refusal` unless this player can have a seat under this name."""
        friend = self.find(tag)
        if friend.is_seated:
            return
        if not self.has_room:
            raise Refusal(
                "All %(seats)s seats are taken. You can watch until one is free.", seats=MAX_BOXES
            )
        self._check_name(friend, name)

    def rename(self, friend: Friend, name: str) -> None:
        self._check_name(friend, name)
        if name != friend.name:
            former_name, friend.name = friend.name, name
            self._note_happening("rename", friend, former_name=former_name)

    def join(self, tag: str, name: str) -> None:
        self.check_welcome(tag, name)
        if (friend := self.find(tag)).is_seated:
            return
        if loser := self.next_to_lose_a_seat:
            loser.presence = "unseated"
            self._note_happening("leave" if loser.is_computer else "unseated", loser)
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

    def add_computer(self) -> None:
        """Give a free seat to a computer player."""
        if not self.has_a_free_seat:
            raise IllegalMove
        names = (f"Computer {number}" for number in count(1))
        name = next(name for name in names if not self._has_name(name))
        computer = Friend(name=name, arrival=self.news + 1, presence="here", is_computer=True)
        self.friends.append(computer)
        self.table.boxes.append(Box())
        self._note_happening("join", computer)

    def add_computers_for_one(self) -> None:
        """Seat as many computer players as leave room for one person."""
        for _ in range(MAX_BOXES - 1):
            self.add_computer()

    def remove_computer(self) -> None:
        """Free the seat of the computer player that came last. Any hand of its is played out."""
        if not self.computers:
            raise IllegalMove
        computer = self.computers[-1]
        computer.presence = "left"
        self._note_happening("leave", computer)
        self._clear_empty_boxes()

    def _check_name(self, friend: Friend, name: str) -> None:
        if is_the_games_own(name):
            raise Refusal("The table uses that word for you or for the House. Type another name.")
        if self._has_name(name, apart_from=friend):
            raise Refusal(
                "Someone at this table has that name. Type another. If that is you, use"
                ' "Continue on another device" in the History menu of your first device.'
            )

    def _has_name(self, name: str, apart_from: Friend | None = None) -> bool:
        return any(look_alike(one.name, name) for one in self.friends if one is not apart_from)

    def _welcome(self, friend: Friend, deed: Deed) -> None:
        """Wait for a friend from now on, and give them the table's whole patience to bet."""
        friend.catch_up()
        self._note_happening(deed, friend)
        if not self.table.in_round:
            self._start_waiting()

    def _note_happening(
        self,
        deed: Deed,
        who: Friend,
        bet: int = 0,
        events: tuple[Event, ...] = (),
        former_name: str = "",
    ) -> None:
        self.news, self.changed = self.news + 1, time.time()
        happening = Happening(
            self.news, deed, who.arrival, who.name, bet, events, who.is_computer, former_name
        )
        self.happenings = [*self.happenings, happening][-KEPT_HAPPENINGS:]

    def _start_waiting(self) -> None:
        self.waits, self.waiting_since = self.waits + 1, time.time()

    def _clear_empty_boxes(self) -> None:
        """Remove the box of each player who has left and has no cards on the table."""
        boxes = self.table.boxes
        for place, friend in reversed(list(enumerate(self.friends))):
            if not friend.is_seated and not boxes[place].hands:
                friend.bankroll, friend.story, friend.judged = boxes[place].bankroll, [], None
                if friend.tag:  # or they cannot come back for their chips
                    self.leavers = [*self.leavers, friend][-KEPT_LEAVERS:]
                del self.friends[place]
                self.table.remove_box(place)
