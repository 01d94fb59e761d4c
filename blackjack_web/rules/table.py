"""The Casino's table: one shoe, one House, and whose turn it is among one to five boxes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import floor
from typing import Literal, SupportsIndex

from .box import Box, hand_moves
from .cards import Card
from .errors import BadInput, IllegalMove, Refusal
from .events import Event, Kind
from .hand import Hand, house_draws
from .options import Rules
from .outcome import Outcome
from .shoe import DEFAULT_PENETRATION, Counts, Shoe, full_shoe, true_count, without

MOVES = ("deal", "hit", "stand", "double", "split", "surrender", "insure", "decline", "rebuy")
MAX_BOXES = 5

NewShoe = Callable[[int], Shoe]


@dataclass
class Table:
    """The shoe, the House and the boxes, and how far their round has come.

    Boxes are known by their place in `boxes`. A round stays on the table until the next.
    """

    rules: Rules = field(default_factory=Rules)
    boxes: list[Box] = field(default_factory=lambda: [Box()])
    shoe: Shoe | None = None  # There is no shoe until a deal calls for a shuffle.
    house: Hand = field(default_factory=Hand)
    phase: Literal["bet", "insure", "play"] = "bet"
    asked: int = 0  # The round is waiting for the box at this place.
    penetration: int = DEFAULT_PENETRATION

    # What the players may know

    def legal_moves(self, box: int) -> tuple[str, ...]:
        own = self.boxes[box]
        if self.phase == "bet":
            return ("deal",) if own.can_bet else ("rebuy",)
        if box != self.asked:
            return ()
        if self.phase == "insure":
            return ("insure", "decline")
        return hand_moves(self.rules, own.hand.scores, len(own.hands), own.spare_bets)

    @property
    def in_round(self) -> bool:
        return self.phase != "bet"

    @property
    def open_shoe(self) -> Shoe | None:
        """The shoe, as long as it has cards still to deal. Its seed must stay secret."""
        shoe = self.shoe
        if shoe and (self.in_round or not shoe.is_spent(self.penetration, len(self.boxes))):
            return shoe
        return None

    def unseen(self) -> Counts:
        """The cards that the players have not seen, worked out from those that they have."""
        counts = self.shoe.undiscarded() if self.shoe else full_shoe(self.rules.decks)
        seen = self.house.scores
        for box in self.boxes:
            for hand in box.hands:
                seen += hand.scores
        return without(counts, seen)

    def count_to_bet_on(self) -> int:
        """The true count of the shoe that will deal the next round, which is 0 for a new one."""
        return floor(true_count(self.unseen())) if self.open_shoe else 0

    def outcome(self, box: int) -> Outcome | None:
        return None if self.in_round else self.boxes[box].outcome(self.house)

    # What they may do. Whatever is refused changes nothing.

    def check(self, box: int, move: str) -> None:
        if move not in (moves := self.legal_moves(box)):
            if not moves:
                raise IllegalMove("It is another box's turn.")
            raise IllegalMove(f"{move!r} is not open now. Choose from {', '.join(moves)}.")

    def deal(self, bets: Sequence[SupportsIndex], shuffle: NewShoe) -> list[Event]:
        """Begin a round, with a bet in whole chips for each box. A bet of 0 sits it out."""
        playing = self._checked_bets(bets)
        self._events: list[Event] = []
        if not self.open_shoe:
            self.shoe = shuffle(self.rules.decks)
            self._events.append(Event("shuffle"))
        self._clear()
        for box, bet in playing.items():
            self.boxes[box].place_bet(bet)
            self._draw(self.boxes[box].hand)
        up = self._draw(self.house)
        for box in playing:
            hand = self.boxes[box].hand
            self._draw(hand)
            self._events.append(Event("deal", tuple(hand.cards.cards), hand.total, 1, box))
        if self.rules.peeks:
            self._draw(self.house, face_up=False)
        self._record_for_house("up-card", up)
        if up.score == 1:
            self._offer_insurance(start=0)
        else:
            self._begin_play()
        return self._events

    def play(self, box: int, move: str) -> list[Event]:
        """Make any move but a deal for one box, and return what came of it."""
        self.check(box, move)
        own, self._events = self.boxes[box], []
        match move:
            case "hit":
                self._record("hit", self._draw(own.hand))
                self._play_on()
            case "stand":
                self._record("stand")
                self._play_on(finished=True)
            case "double":
                own.double()
                self._record("double", self._draw(own.hand))
                self._play_on(finished=True)
            case "split":
                self._record("split")
                own.split()
                self._play_on()
            case "surrender":
                self._record("surrender")
                own.hand.outcome, own.hand.surrendered = Outcome("lose", "surrender"), True
                self._play_on(finished=True)
            case "insure":
                own.insure()
                self._offer_insurance(start=box + 1)
            case "decline":
                self._offer_insurance(start=box + 1)
            case "rebuy":
                self._events.append(Event("rebuy", box=box))
                own.rebuy()
                # With more boxes, the others are still looking at the round.
                if len(self.boxes) == 1:
                    self._clear()
            case _:
                raise IllegalMove("A deal takes the bets of all the boxes.")
        return self._events

    def change_rules(self, rules: Rules, penetration: int | None = None) -> bool:
        """Play by these from now on, with a fresh shoe. Says whether either is new."""
        if self.in_round:
            raise Refusal("The rules cannot change in the middle of a round. Finish it first.")
        chosen = rules, penetration or self.penetration
        if chosen == (self.rules, self.penetration):
            return False
        self.retire_shoe()
        self.rules, self.penetration = chosen
        return True

    def remove_box(self, box: int) -> None:
        """Take away a box that has no cards.

        Fewer boxes need fewer cards, but a spent shoe stays spent, as its seed may have been shown.
        """
        if self.shoe and not self.open_shoe:
            self.shoe.is_retired = True
        del self.boxes[box]
        self.asked -= box < self.asked

    def retire_shoe(self) -> None:
        if self.in_round:
            raise Refusal("The shoe cannot change in the middle of a round. Finish it first.")
        self._clear()
        self.shoe = None

    # The course of a round

    def _checked_bets(self, bets: Sequence[SupportsIndex]) -> dict[int, int]:
        """Check the bets, and return those of the boxes that play, by their places."""
        if self.in_round:
            raise IllegalMove("The round is not over.")
        if not len(bets) == len(self.boxes) <= MAX_BOXES or not any(bets):
            raise BadInput(f"A deal needs a bet from at least one of at most {MAX_BOXES} boxes.")
        if len(bets) > 1 and self.rules.decks == 1:
            raise BadInput("One deck cannot cover the split hands of several boxes.")
        return {box: self.boxes[box].checked_bet(bet) for box, bet in enumerate(bets) if bet}

    def _offer_insurance(self, start: int) -> None:
        for box in range(start, len(self.boxes)):
            if self.boxes[box].can_insure:
                self.phase, self.asked = "insure", box
                self._record("insurance")
                return
        self._begin_play()

    def _begin_play(self) -> None:
        """End the round if the House has peeked at a blackjack, or else ask the first box."""
        if self.house.is_natural:
            self._end_round()
            return
        if self.phase == "insure":
            for box, own in enumerate(self.boxes):
                if (own.insurance or own.can_insure) and not own.has_blackjack:
                    self._events.append(Event(self._after_insurance(own), box=box))
        self._ask_next_box(start=0)

    def _after_insurance(self, own: Box) -> Kind:
        if self.rules.peeks:
            return "insurance-lost" if own.insurance else "no-blackjack"
        return "insured" if own.insurance else "declined"

    def _ask_next_box(self, start: int) -> None:
        for box in range(start, len(self.boxes)):
            if self.boxes[box].hands and not self.boxes[box].has_blackjack:
                self.phase, self.asked = "play", box
                return
        self._end_round()

    def _play_on(self, finished: bool = False) -> None:
        """Go to this box's next question, or else to the next box."""
        own = self.boxes[self.asked]
        while True:
            hand = own.hand
            if len(hand.scores) == 1:
                self._draw(hand)
                self._record("next-hand", *hand.cards)
                # A split ace may have no move but to stand, and is then not asked.
                finished = self.legal_moves(self.asked) == ("stand",)
            if hand.total.score > 21:
                hand.outcome = Outcome("lose", "you-bust")
            if not finished and hand.total.score < 21:
                return
            if own.active == len(own.hands) - 1:
                self._ask_next_box(start=self.asked + 1)
                return
            own.active += 1

    def _end_round(self) -> None:
        self._house_plays()
        for own in self.boxes:
            own.settle(self.house, self.rules)
        self.phase = "bet"

    def _house_plays(self) -> None:
        house = self.house
        if self.rules.peeks:
            house.turn_up()
            self._record_for_house("hole-card", house.cards.cards[1])
        else:
            self._record_for_house("house-draw", self._draw(house))
        for own in self.boxes:
            own.judge_blackjacks(house.is_natural)
        if None in [hand.outcome for own in self.boxes for hand in own.hands]:
            while house_draws(house.total, self.rules.soft17):
                self._record_for_house("house-draw", self._draw(house))

    def _draw(self, hand: Hand, face_up: bool = True) -> Card:
        shoe = self.shoe
        assert shoe
        if not shoe.left:
            self._events.append(Event("reshuffle"))
        place, card = shoe.dealt - shoe.discards, shoe.draw()
        hand.take(card if face_up else card.turned(False), place)
        return card

    def _record(self, kind: Kind, *cards: Card) -> None:
        own = self.boxes[self.asked]
        self._events.append(Event(kind, cards, own.hand.total, own.active + 1, self.asked))

    def _record_for_house(self, kind: Kind, card: Card) -> None:
        self._events.append(Event(kind, (card,), self.house.total))

    def _clear(self) -> None:
        self.house = Hand()
        for own in self.boxes:
            own.clear()
        if self.shoe:
            self.shoe.clear_table()
