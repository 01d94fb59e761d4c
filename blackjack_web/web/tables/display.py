"""A friends' table as one person's template sees it."""

import time
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from ...player.model import Coaching
from ...player.tables.friend import Friend, LastRound, Presence
from ...player.tables.party import Party
from ...rules.box import Box
from ...rules.chips import CHIP
from ..casino.display import ShownBox, shown_box, shown_hands
from ..display.hands import NO_HAND, ShownHand
from ..display.reader import Reader, reader
from ..display.table import IDLE_SECONDS
from . import gossip

_ABSENT = ("missed-bet", "missed-move", "unseated")
_MINOR_MOVES = ("double", "split", "surrender")


class ShownSeat(NamedTuple):
    arrival: int
    number: int  # The number is 0 for someone who has left while their cards are still out.
    name: Markup
    chips: int  # Chips at stake are not counted.
    bet: int  # This bet waits for the next deal.
    net: int
    cost: float
    result: int | None  # This is what the finished round won or lost, with any insurance.
    is_insured: bool
    hands: tuple[ShownHand, ...]
    is_mine: bool
    is_computer: bool
    is_awaited: bool
    is_away: bool


class SeatStanding(NamedTuple):
    name: Markup
    net: int
    cost: float
    is_mine: bool
    is_computer: bool


class ShownParty(NamedTuple):
    """A friends' table as I see it.

    `played_for_me` and `last_round` hold what I may have missed since my last press. `seat_to_take`
    is the seat that a newcomer would get if none is free. `status` says which others the table is
    waiting for. `proceed` labels the button that plays on without them, and is empty while there is
    no such button.
    """

    seats: list[ShownSeat]
    presence: Presence
    is_away: bool
    has_bet: bool
    played_for_me: list[str]
    last_round: LastRound | None
    is_seated: bool
    has_room: bool
    has_a_free_seat: bool
    has_computers: bool
    seat_to_take: ShownSeat | None
    in_round: bool
    status: str
    proceed: str
    wait_id: str
    spoken_log: list[tuple[int, str]]
    latest_news: str
    has_extra_deck: bool
    may_retire_shoe: bool
    has_company: bool  # This says whether the table waits for any other person.
    is_idle: bool
    after_minor_move: bool  # My last news is of a Double, a Split or a Surrender.

    @property
    def taken(self) -> list[ShownSeat]:
        return [seat for seat in self.seats if seat.number]

    @property
    def standings(self) -> tuple[SeatStanding, ...]:
        ranked = sorted(self.taken, key=lambda seat: -seat.net)
        return tuple(SeatStanding(s.name, s.net, s.cost, s.is_mine, s.is_computer) for s in ranked)

    @property
    def all_wait_for_my_bet(self) -> bool:
        return self.is_my_turn and not self.in_round and not self.status

    @property
    def is_my_turn(self) -> bool:
        """Whether the others are waiting for me. Before the first bet, nobody is."""
        is_pressing = self.in_round or any(seat.bet for seat in self.seats)
        return is_pressing and any(seat.is_mine and seat.is_awaited for seat in self.seats)


def box_of(party: Party, friend: Friend) -> Box:
    return party.table.boxes[party.place_of(friend)] if friend.is_seated else Box()


def shown_own_box(party: Party, me: Friend, coaching: Coaching) -> ShownBox:
    """The table as this friend plays at it. Someone with no seat has no cards and no story."""
    box = box_of(party, me)
    story, judged = (me.story, me.judged) if me.is_seated else ([], None)
    shown = shown_box(
        party.table,
        box,
        me,
        moves=party.legal_moves(me),
        deal=party.deals,
        story=story,
        judged=judged,
        coaching=coaching,
    )
    return replace(shown, bankroll=box.bankroll - me.bet * CHIP)


def shown_party(party: Party, me: Friend, patience: float) -> ShownParty:
    """The table as this friend sees it. The party must be one that no longer changes."""
    awaited, in_round = party.awaited, party.table.in_round
    everyones_seats, everyones_log = _the_same_for_all(party, reader.get())
    seats = [
        seat._replace(is_mine=True, hands=seat.hands or (NO_HAND,))
        if me.is_seated and seat.arrival == me.arrival
        else seat
        for seat in everyones_seats
    ]
    loser = party.next_to_lose_a_seat
    others = [friend.name for friend in awaited if friend is not me]
    return ShownParty(
        seats=seats,
        presence=me.presence,
        is_away=me.is_away,
        has_bet=bool(me.bet),
        played_for_me=me.played_for_them,
        last_round=me.last_round if me.played_for_them or me.presence in _ABSENT else None,
        is_seated=me.is_seated,
        has_room=party.has_room,
        has_a_free_seat=party.has_a_free_seat,
        has_computers=bool(party.computers),
        seat_to_take=seats[party.place_of(loser)] if loser else None,
        in_round=in_round,
        status=gossip.waiting_for(others, party.table.phase),
        proceed=gossip.play_on_without(others if party.may_proceed(me, patience) else []),
        wait_id=party.wait_id,
        spoken_log=gossip.log(party.happenings, everyones_log, me),
        latest_news=gossip.latest(party.happenings, me),
        has_extra_deck=party.has_extra_deck,
        may_retire_shoe=party.may_retire_shoe,
        has_company=any(one.is_here and one is not me for one in party.friends),
        is_idle=time.time() > party.changed + IDLE_SECONDS,
        after_minor_move=any(event.kind in _MINOR_MOVES for event in me.story),
    )


@lru_cache(maxsize=128)
def _the_same_for_all(party: Party, _reader: Reader) -> tuple[list[ShownSeat], list[str]]:
    """The seats and the happenings as a watcher is shown them, made once for each language."""
    awaited, seated, table = party.awaited, party.seated, party.table
    seats = [
        ShownSeat(
            arrival=friend.arrival,
            number=seated.index(friend) + 1 if friend.is_seated else 0,
            name=gossip.name_of(friend.name, friend.is_computer),
            chips=box.bankroll - friend.bet * CHIP,
            bet=friend.bet,
            net=friend.net,
            cost=friend.cost,
            result=box.net if box.hands and not table.in_round else None,
            is_insured=bool(box.insurance),
            hands=shown_hands(box, table.rules, in_play=table.in_round and friend in awaited),
            is_mine=False,
            is_computer=friend.is_computer,
            is_awaited=friend in awaited,
            is_away=friend.is_away,
        )
        for friend, box in zip(party.friends, table.boxes, strict=True)
    ]
    return seats, [gossip.told(one) for one in party.happenings]
