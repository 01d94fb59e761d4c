"""A friends' table: who sits where, who is waited for, and what each is told.

The rules know only boxes. Here each box has a friend, at the same place in `friends`. One who
leaves keeps both for as long as their cards are on the table, so that the cards stay counted.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from ...odds.advice import Standard
from ...rules.box import Box
from ...rules.cards import Card, CardPile
from ...rules.chips import parse_bet
from ...rules.errors import BadInput, IllegalMove
from ...rules.events import Event
from ...rules.options import Rules
from ...rules.situations import CasinoSituation
from ...rules.table import MAX_BOXES, Table
from ..dealer import Dealer, checked_stack
from ..names import is_the_games_own, likeness
from ..rounds import CasinoDecision, cost_in_chips
from .friend import Deed, Friend, Happening

KEPT_HOURS = 24  # after the last change
KEPT_LEAVERS = 20
KEPT_HAPPENINGS = 12


@dataclass(kw_only=True)
class FriendsTable:
    table: Table
    has_extra_deck: bool = False
    friends: list[Friend] = field(default_factory=list)
    leavers: list[Friend] = field(default_factory=list)  # with no box, the latest last
    happenings: list[Happening] = field(default_factory=list)  # the latest last
    news: int = 0  # the number of happenings so far
    deals: int = 0
    waits: int = 0
    waiting_since: float = 0.0  # Unix time
    changed: float = field(default_factory=time.time)
    shuffles: int = 0
    stack: CardPile = field(default_factory=CardPile)  # in test mode, for the next shoe

    @classmethod
    def under(cls, rules: Rules, penetration: int) -> "FriendsTable":
        """One deck cannot cover five split hands."""
        table = Table(rules._replace(decks=max(rules.decks, 2)), [], penetration=penetration)
        return cls(table=table, has_extra_deck=rules.decks == 1)

    # Who is there

    def find(self, tag: str) -> Friend:
        """A stranger, who has no seat, if the table does not know them."""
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
    def awaited(self) -> list[Friend]:
        if self.table.in_round:
            return [self.friends[self.table.asked]]
        return [friend for friend in self.friends if friend.is_here and not friend.bet]

    @property
    def wait(self) -> str:
        """Changes as soon as anyone who is awaited has moved."""
        return "-".join(map(str, [self.waits, *(friend.arrival for friend in self.awaited)]))

    def legal_moves(self, friend: Friend) -> tuple[str, ...]:
        """Of the Casino's moves."""
        if not friend.is_seated or friend.bet:
            return ()
        return self.table.legal_moves(self.place_of(friend))

    def may_proceed(self, friend: Friend, patience: float) -> bool:
        """Whether they may have the table play on without those who are awaited."""
        is_held_up = friend not in self.awaited if self.table.in_round else bool(friend.bet)
        return friend.is_seated and is_held_up and time.time() >= self.waiting_since + patience

    # Coming and going

    def check_welcome(self, tag: str, name: str) -> None:
        friend = self.find(tag)
        if friend.is_seated:
            return
        if not self.has_room:
            raise BadInput(f"All {MAX_BOXES} seats are taken. You can watch until one is free.")
        if is_the_games_own(name):
            raise BadInput("The table uses that word for you or for the House. Type another name.")
        if any(likeness(one.name) == likeness(name) for one in self.friends if one is not friend):
            raise BadInput("Someone at this table has that name. Type another.")

    def join(self, tag: str, name: str) -> None:
        self.check_welcome(tag, name)
        if (friend := self.find(tag)).is_seated:
            return
        if len(self.seated) == MAX_BOXES:
            away = next(one for one in self.friends if one.is_away)
            away.presence = "unseated"
            self._tell("unseated", away)
        if friend not in self.friends:
            self.leavers = [one for one in self.leavers if one is not friend]
            self.friends.append(friend)
            self.table.boxes.append(Box(friend.bankroll))
        friend.name, friend.presence, friend.arrival = name, "here", friend.arrival or self.news + 1
        self._tell("join", friend)
        self._clear_empty_boxes()

    def leave(self, tag: str, dealer: Dealer) -> None:
        if (friend := self.find(tag)).is_seated:
            friend.presence, friend.bet = "left", 0
            self._tell("leave", friend)
            self._clear_empty_boxes()
            self._go_on(dealer)

    def forget(self, tag: str, dealer: Dealer) -> None:
        friend = self.find(tag)
        self.leave(tag, dealer)
        if friend.arrival:
            friend.tag = friend.name = ""
            self.leavers = [one for one in self.leavers if one.tag]
            self.happenings = [one for one in self.happenings if one.who != friend.arrival]

    # Playing

    def play(
        self, friend: Friend, move: str, typed_bet: str, standard: Standard, dealer: Dealer
    ) -> None:
        if move not in self.legal_moves(friend):
            raise IllegalMove  # whatever the bet
        if move == "deal":
            self._take_bet(friend, parse_bet(typed_bet))
            self._go_on(dealer)
        elif move == "rebuy":
            friend.judged = None
            self._share(self.table.play(self.place_of(friend), move))
        else:
            friend.judged = CasinoDecision.graded(CasinoSituation.at(self.table), move, standard)
            friend.decisions.append(friend.judged)
            self._follow(self._make(move))

    def proceed(self, friend: Friend, wait: str | None, patience: float, dealer: Dealer) -> None:
        """`wait` is the one that they saw, so that a late press skips nobody else."""
        if wait not in (None, self.wait) or not self.may_proceed(friend, patience):
            raise IllegalMove
        for slow in self.awaited:
            slow.presence = "missed-move" if self.table.in_round else "missed-bet"
            slow.judged = None
            self._tell("skipped", slow)
        self._go_on(dealer)

    def stack_cards(self, cards: list[Card]) -> None:
        """In test mode."""
        self.table.retire_shoe()
        self.stack = checked_stack(cards, self.table.rules.decks)
        for friend in self.friends:
            friend.story, friend.judged = [], None
        self._clear_empty_boxes()

    def _take_bet(self, friend: Friend, bet: int) -> None:
        self.table.boxes[self.place_of(friend)].checked_bet(bet)
        if not any(one.bet for one in self.friends):
            self._start_waiting()
        friend.bet, friend.presence = bet, "here"
        self._tell("bet", friend, bet=bet)

    def _go_on(self, dealer: Dealer) -> None:
        """Until the table needs someone who is here."""
        if self._awaits_the_absent:
            self._follow([])
        elif not self.awaited and any(one.bet for one in self.friends):
            self._deal(dealer)

    @property
    def _awaits_the_absent(self) -> bool:
        return self.table.in_round and not self.friends[self.table.asked].is_here

    def _deal(self, dealer: Dealer) -> None:
        if not self.table.open_shoe:  # as everyone has been told, whoever has left since
            self.table.retire_shoe()
        for friend, box in zip(self.friends, self.table.boxes, strict=True):
            friend.story, friend.judged = [], None
            if not friend.is_seated:
                box.clear()
        self._clear_empty_boxes()
        bets = [friend.bet for friend in self.friends]
        for friend in self.friends:
            friend.bet = 0
        self.deals += 1
        self._follow(self.table.deal(bets, lambda decks: dealer.shoe_for(self, decks)))

    def _make(self, move: str) -> list[Event]:
        """For whoever is asked. Their story has asked it, and an answer may bring no new one."""
        self.friends[self.table.asked].story = []
        return self.table.play(self.table.asked, move)

    def _follow(self, events: list[Event]) -> None:
        """Take in a step of the round. The moves of the absent are part of it, and of its story."""
        while self._awaits_the_absent:
            events = events + self._make(_move_for_the_absent(self.table))
        self._share(events)
        self._start_waiting()
        if not self.table.in_round:
            for friend, box in zip(self.friends, self.table.boxes, strict=True):
                friend.net += box.net
                friend.cost += cost_in_chips(friend.decisions, box.bet)
                friend.decisions = []

    def _share(self, events: Sequence[Event]) -> None:
        """A friend's story is of their own box and the House. The happenings are of all."""
        for place, friend in enumerate(self.friends):
            friend.story = [event for event in events if event.box in (place, None)] or friend.story
        for box, run in groupby(events, key=lambda event: event.box):
            self._tell("cards", Friend() if box is None else self.friends[box], events=tuple(run))

    def _tell(self, deed: Deed, who: Friend, bet: int = 0, events: tuple[Event, ...] = ()) -> None:
        self.news, self.changed = self.news + 1, time.time()
        happening = Happening(self.news, deed, who.arrival, who.name, bet, events)
        self.happenings = [*self.happenings, happening][-KEPT_HAPPENINGS:]

    def _start_waiting(self) -> None:
        self.waits, self.waiting_since = self.waits + 1, time.time()

    def _clear_empty_boxes(self) -> None:
        """Those of leavers who have no cards."""
        boxes = self.table.boxes
        for place, friend in reversed(list(enumerate(self.friends))):
            if not friend.is_seated and not boxes[place].hands:
                friend.bankroll, friend.story, friend.judged = boxes[place].bankroll, [], None
                self.leavers = [*self.leavers, friend][-KEPT_LEAVERS:]
                del self.friends[place], boxes[place]
                self.table.asked -= place < self.table.asked


def _move_for_the_absent(table: Table) -> str:
    if table.phase == "insure":
        return "decline"
    return "hit" if table.boxes[table.asked].hand.total.score <= 11 else "stand"
