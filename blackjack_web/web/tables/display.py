"""A friends' table as one person's template sees it."""

import time
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from ...player.model import Coaching
from ...player.tables.friend import Friend, LastRound, Presence
from ...player.tables.party import Party
from ...rules.box import Box
from ...rules.chips import CHIP
from ..casino.display import ShownBox, shown_box, shown_hands
from ..display.hands import ShownHand
from ..display.table import IDLE_SECONDS
from . import gossip

_ABSENT = ("missed-bet", "missed-move", "unseated")


class ShownSeat(NamedTuple):
    arrival: int
    number: int  # 0 for one who has left their cards behind
    name: Markup
    chips: int  # not at stake
    bet: int  # for the next deal
    net: int
    cost: float
    is_insured: bool
    hands: tuple[ShownHand, ...]
    is_mine: bool
    is_computer: bool
    is_awaited: bool
    is_away: bool


class ShownParty(NamedTuple):
    seats: list[ShownSeat]
    presence: Presence
    is_away: bool
    has_bet: bool
    played_for_me: list[str]  # the moves, since my last press
    last_round: LastRound | None  # mine, if I may not have seen it
    is_seated: bool
    has_room: bool
    has_a_free_seat: bool
    seat_to_take: ShownSeat | None  # the one that a newcomer would get, if none is free
    in_round: bool
    status: str  # whom the table is waiting for, if not for you
    proceed: str  # the button's words, if it is there
    wait_id: str
    log: list[tuple[int, str]]  # for the ear
    latest: str  # for the eye
    has_extra_deck: bool
    is_idle: bool

    @property
    def taken(self) -> list[ShownSeat]:
        return [seat for seat in self.seats if seat.number]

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
    awaited, seated, in_round = party.awaited, party.seated, party.table.in_round
    seats = [
        ShownSeat(
            arrival=friend.arrival,
            number=seated.index(friend) + 1 if friend.is_seated else 0,
            name=gossip.name_of(friend.name, friend.is_computer),
            chips=box.bankroll - friend.bet * CHIP,
            bet=friend.bet,
            net=friend.net,
            cost=friend.cost,
            is_insured=bool(box.insurance),
            hands=shown_hands(box, party.table.rules, in_play=in_round and friend in awaited),
            is_mine=friend is me and me.is_seated,
            is_computer=friend.is_computer,
            is_awaited=friend in awaited,
            is_away=friend.is_away,
        )
        for friend, box in zip(party.friends, party.table.boxes, strict=True)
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
        seat_to_take=seats[party.place_of(loser)] if loser else None,
        in_round=in_round,
        status=gossip.waiting_for(others, party.table.phase),
        proceed=gossip.play_on_without(others if party.may_proceed(me, patience) else []),
        wait_id=party.wait_id,
        log=gossip.log(party.happenings, me),
        latest=gossip.latest(party.happenings, me),
        has_extra_deck=party.has_extra_deck,
        is_idle=time.time() > party.changed + IDLE_SECONDS,
    )
