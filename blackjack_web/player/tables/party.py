"""A party: the rounds at a friends' table, who is waited for, and what each friend is told."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from ...odds.advice import Standard
from ...odds.strategy import basic_strategy
from ...rules.cards import Card, CardPile
from ...rules.chips import parse_bet
from ...rules.errors import BadInput, IllegalMove
from ...rules.events import Event, Kind
from ...rules.options import Rules
from ...rules.situations import CasinoSituation
from ...rules.table import Table
from ..names import name_meant
from ..rounds import CasinoDecision, CasinoRound
from ..shuffler import Shuffler, checked_stack
from .friend import Friend, LastRound
from .rounds import PartyRound, Share
from .seating import Seating

KEPT_HOURS = 24  # The hours count from the table's last change.
COMPUTERS_BET = 10

# The rules record no event for an answer on insurance, and only the others need one.
_ANSWERS: dict[str, Kind] = {"insure": "insure", "decline": "decline"}


@dataclass(kw_only=True, eq=False)
class Party(Seating):
    """What the pages call a friends' table."""

    has_extra_deck: bool = False  # A table whose maker chose one deck deals from two.
    deals: int = 0
    shuffles: int = 0
    stack: CardPile = field(default_factory=CardPile)  # Test mode stacks the next shoe here.
    moves: list[str] | None = None  # This lists everyone's moves in the current round.

    def __post_init__(self) -> None:
        # A round that ends waits here, and storage moves it to the archive on saving.
        self.finished: PartyRound | None = None

    @classmethod
    def under(cls, rules: Rules, penetration: int) -> "Party":
        """Open a table with these rules, but with at least two decks, as five players need."""
        table = Table(rules._replace(decks=max(rules.decks, 2)), [], penetration=penetration)
        return cls(table=table, has_extra_deck=rules.decks == 1)

    # Who is waited for

    @property
    def awaited(self) -> list[Friend]:
        """Those whom the table is waiting for: to make a move, or between rounds to bet."""
        if self.table.in_round:
            return [self.friends[self.table.asked]]
        return [friend for friend in self.friends if friend.is_here and not friend.bet]

    @property
    def wait_id(self) -> str:
        """A name for the present wait, which changes as soon as anyone awaited has moved."""
        return "-".join(map(str, [self.waits, *(friend.arrival for friend in self.awaited)]))

    def legal_moves(self, friend: Friend) -> tuple[str, ...]:
        """The Casino moves that are open to this friend now. A second `deal` changes the bet."""
        return self.table.legal_moves(self.place_of(friend)) if friend.is_seated else ()

    def may_proceed(self, friend: Friend, patience: float) -> bool:
        """Whether this friend has waited long enough to play on without those who are awaited."""
        return time.time() >= self.when_may_proceed(friend, patience)

    def when_may_proceed(self, friend: Friend, patience: float) -> float:
        """When that will be, in Unix time. For one whom nobody holds up it is never."""
        is_held_up = friend not in self.awaited if self.table.in_round else bool(friend.bet)
        return self.waiting_since + patience if friend.is_seated and is_held_up else math.inf

    # Leaving, which may have to finish a hand

    def leave(self, tag: str, shuffler: Shuffler) -> None:
        if (friend := self.find(tag)).is_seated:
            friend.presence, friend.bet = "left", 0
            self._note_happening("leave", friend)
            self._clear_empty_boxes()
            self._advance_until_someone_is_needed(shuffler)

    def forget(self, tag: str, shuffler: Shuffler) -> None:
        """Free this player's seat, and erase their name and what they did."""
        friend = self.find(tag)
        self.leave(tag, shuffler)
        if friend.arrival:
            friend.tag = friend.name = ""
            self.leavers = [one for one in self.leavers if one.tag]
            self.happenings = [one for one in self.happenings if one.who != friend.arrival]

    def remove_name(self, typed: str, shuffler: Shuffler) -> str:
        """Forget everyone who has this name, or who had it in a happening that is still shown.

        Return the name as the table had it.
        """
        tags = {one.arrival: one.tag for one in self.friends + self.leavers if one.tag}
        named = [(one.arrival, one.name) for one in self.friends + self.leavers]
        named += [(one.who, one.name) for one in self.happenings]
        named += [(one.who, one.former_name) for one in self.happenings if one.former_name]
        people = {(tags[arrival], name) for arrival, name in named if arrival in tags}
        if not (meant := name_meant(typed, (name for _, name in people))):
            raise BadInput(f"Nobody at this table is called {typed!r}.")
        for tag, name in sorted(people):
            if name == meant:
                self.forget(tag, shuffler)
        return meant

    # Playing

    def play(
        self, friend: Friend, move: str, typed_bet: str, standard: Standard, shuffler: Shuffler
    ) -> None:
        if move not in self.legal_moves(friend):
            raise IllegalMove  # Refuse the move before reading the bet, which may be bad too.
        if move == "deal":
            self._take_bet(friend, parse_bet(typed_bet))
            self._advance_until_someone_is_needed(shuffler)
        elif move == "rebuy":
            friend.judged = None
            self.come_back(friend)
            self._add_to_stories(self.table.play(self.place_of(friend), move))
        else:
            friend.judged = CasinoDecision.graded(CasinoSituation.at(self.table), move, standard)
            friend.decisions.append(friend.judged)
            self._continue_round(self._play_for_asked_seat(move))

    def withdraw(self, friend: Friend) -> None:
        """Take back a bet before the deal."""
        if not friend.bet:
            raise IllegalMove
        friend.bet = 0
        self._welcome(friend, "withdraw")

    def proceed(
        self, friend: Friend, wait_id: str | None, patience: float, shuffler: Shuffler
    ) -> None:
        """Play on without those who are awaited.

        `wait_id` is the one on the friend's page, so that a late press skips nobody else.
        """
        if wait_id not in (None, self.wait_id) or not self.may_proceed(friend, patience):
            raise IllegalMove
        for slow in self.awaited:
            slow.presence = "missed-move" if self.table.in_round else "missed-bet"
            slow.judged = None
            self._note_happening("skipped", slow)
        self._advance_until_someone_is_needed(shuffler)

    @property
    def may_retire_shoe(self) -> bool:
        return not self.table.in_round and self.table.open_shoe is not None

    def retire_shoe(self, friend: Friend) -> None:
        """Finish the shoe early, which reveals its seed. The last round stays on the table."""
        if not (self.may_retire_shoe and self.table.shoe):
            raise IllegalMove
        self.table.shoe.is_retired = True
        self._note_happening("retire", friend)

    def stack_cards(self, cards: list[Card]) -> None:
        """Put these cards on top of a fresh shoe, for a test."""
        self.table.retire_shoe()
        self.stack = checked_stack(cards, self.table.rules.decks)
        for friend in self.friends:
            friend.story, friend.judged = [], None
        self._clear_empty_boxes()

    def set_bankroll(self, tag: str, bankroll: int) -> None:
        """Give a player's seat this bankroll, for a test."""
        friend = self.find(tag)
        if not friend.is_seated or friend.bet or self.table.in_round:
            raise BadInput("The chips can change only in your own seat, and before you bet.")
        self.table.boxes[self.place_of(friend)].bankroll = bankroll

    def _take_bet(self, friend: Friend, bet: int) -> None:
        self.table.boxes[self.place_of(friend)].checked_bet(bet)
        if not any(one.bet for one in self.friends):
            self._start_waiting()
        friend.bet = bet
        friend.catch_up()
        self._note_happening("bet", friend, bet=bet)

    def _advance_until_someone_is_needed(self, shuffler: Shuffler) -> None:
        """Play for whoever is away or a computer, or deal if everyone who is here has bet."""
        if self._awaits_the_absent:
            self._continue_round([])
        elif not self.awaited and any(one.bet for one in self.friends):
            self._deal(shuffler)

    @property
    def _awaits_the_absent(self) -> bool:
        return self.table.in_round and not self.friends[self.table.asked].is_here

    def _deal(self, shuffler: Shuffler) -> None:
        for friend, box in zip(self.friends, self.table.boxes, strict=True):
            friend.story, friend.judged = [], None
            if not friend.is_seated:
                box.clear()
        self._clear_empty_boxes()
        bets = [COMPUTERS_BET if friend.is_computer else friend.bet for friend in self.friends]
        for friend, box, bet in zip(self.friends, self.table.boxes, bets, strict=True):
            friend.bet = 0
            if friend.is_computer and box.largest_bet < bet:
                box.rebuy()
        self.deals, self.moves = self.deals + 1, []
        self._continue_round(self.table.deal(bets, lambda decks: shuffler.shoe_for(self, decks)))

    def _play_for_asked_seat(self, move: str) -> list[Event]:
        """Make a move for the seat whose turn it is, and return what came of it."""
        # Clear the story, or it would go on asking about insurance.
        self.friends[self.table.asked].story = []
        if self.moves is not None:
            self.moves.append(move)
        answer = [Event(_ANSWERS[move], box=self.table.asked)] if move in _ANSWERS else []
        return answer + self.table.play(self.table.asked, move)

    def _continue_round(self, events: list[Event]) -> None:
        """After a deal or a move, play for the absent, tell everyone, and add up any results."""
        while self._awaits_the_absent:
            events = events + self._play_for_asked_seat(self._choose_for_the_absent())
        self._add_to_stories(events)
        self._start_waiting()
        if not self.table.in_round:
            self._add_up_results()

    def _choose_for_the_absent(self) -> str:
        """Choose the asked seat's move: by the chart for a computer, and for a person safely."""
        friend, box = self.friends[self.table.asked], self.table.boxes[self.table.asked]
        if friend.is_computer:
            return basic_strategy(CasinoSituation.at(self.table))
        if self.table.phase == "insure":
            move = "decline"
        else:
            move = "hit" if box.hand.total.score <= 11 else "stand"
        friend.played_for_them.append(move)
        return move

    def _add_up_results(self) -> None:
        """Count the round that has just ended for each friend who played, and keep it."""
        self.finished = PartyRound([], self.moves)
        for friend, box in zip(self.friends, self.table.boxes, strict=True):
            if box.hands:
                played = CasinoRound.of(self.table, box, self.deals, friend.decisions)
                self.finished.shares.append(Share(friend.arrival, friend.is_computer, played))
                friend.net += played.net
                friend.cost += played.mistake_cost
                friend.decisions, friend.last_round = [], LastRound(self.deals, played.net)

    def _add_to_stories(self, events: Sequence[Event]) -> None:
        """Give each friend the events of their box and the House, and note all as happenings."""
        story = [event for event in events if event.kind not in _ANSWERS]
        for place, friend in enumerate(self.friends):
            friend.story = [event for event in story if event.box in (place, None)] or friend.story
        for box, run in groupby(events, key=lambda event: event.box):
            who = Friend() if box is None else self.friends[box]
            self._note_happening("cards", who, events=tuple(run))
