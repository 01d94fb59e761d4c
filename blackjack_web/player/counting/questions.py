"""The counting drills. Each deals and grades its own question, and keeps its own record."""

import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import combinations_with_replacement
from math import floor
from random import Random
from typing import Literal

from ...odds.counting.counter import HALF_DECK, index_for
from ...odds.counting.plays import Index, Play, indices
from ...rules.cards import DECK, Card, CardPile, face_up_scores, write_cards
from ...rules.errors import IllegalMove, Refusal, quoted
from ...rules.options import Rules
from ...rules.shoe import HI_LO
from ...rules.situations import CasinoSituation
from ...rules.typed import parse_number
from ..drill_cards import cards_scoring

Pace = Literal["own", "slow", "steady", "fast", "rapid", "rows"]

RUN_LENGTH = 26
LEFT_OUT = 3  # A whole deck always counts to 0, so the drill holds back this many cards.
MAX_COUNT = 999
MISSED_SHARE = 0.4  # This share of the index questions repeats a missed play, if there is one.


@dataclass(kw_only=True)
class CountingDrill(ABC):
    answered: int = 0
    right: int = 0
    was_right: bool | None = None  # This is None until the question is answered.

    @abstractmethod
    def deal(self, rules: Rules, random: Random) -> None: ...

    @abstractmethod
    def grade(self, move: str, typed: str) -> bool:
        """Note the answer, and say whether it is right."""

    @abstractmethod
    def on_show(self) -> str: ...


@dataclass(kw_only=True)
class RunningDrill(CountingDrill):
    """The drill that asks for the running count of some cards."""

    pace: Pace = "steady"
    at_a_time: int = 1
    cards: CardPile = field(default_factory=CardPile)
    dealt_at: float = 0.0  # The clock starts at this Unix time.
    answer: int = 0
    seconds: float = 0.0
    best_seconds: float | None = None  # Only a right answer can set the best time.

    @property
    def tags(self) -> list[int]:
        return [HI_LO[card.score - 1] for card in self.cards]

    def deal(self, rules: Rules, random: Random) -> None:
        self.cards = CardPile(self._draw(rules, random))
        self.dealt_at = time.time()

    def _draw(self, rules: Rules, random: Random) -> list[Card]:
        return random.sample(DECK * rules.decks, RUN_LENGTH)

    def grade(self, move: str, typed: str) -> bool:
        if (count := _typed_count(move, typed)) != floor(count):
            raise Refusal("A running count is a whole number, not %(typed)s.", typed=quoted(typed))
        self.answer, self.seconds = int(count), max(round(time.time() - self.dealt_at, 1), 0.1)
        if right := self.answer == sum(self.tags):
            self.best_seconds = min(self.seconds, self.best_seconds or self.seconds)
        return right

    def on_show(self) -> str:
        return write_cards(self.cards)


@dataclass(kw_only=True)
class DeckDrill(RunningDrill):
    """The drill that asks for the running count of one deck, less a few cards."""

    pace: Pace = "own"

    @property
    def left_out(self) -> list[Card]:
        return sorted(set(DECK) - set(self.cards))

    def _draw(self, rules: Rules, random: Random) -> list[Card]:
        return random.sample(DECK, len(DECK) - LEFT_OUT)


@dataclass(kw_only=True)
class TrueDrill(CountingDrill):
    """The drill that asks for the true count, given a discard tray and a running count."""

    decks: int = 0
    cards_left: int = 0
    running_count: int = 0
    answer: int = 0

    def true_count(self, misjudged: int = 0) -> int:
        """The true count, for someone who overestimates the cards left by `misjudged`."""
        return self.running_count * len(DECK) // (self.cards_left + misjudged)

    @property
    def fitting(self) -> range:
        """The answers of all who judge the decks left to within half a deck."""
        low, high = sorted([self.true_count(-HALF_DECK), self.true_count(HALF_DECK)])
        return range(low, high + 1)

    def deal(self, rules: Rules, random: Random) -> None:
        """Choose a tray and a running count.

        At least a deck is left, so that half a deck less is still something to divide by.
        """
        self.decks = max(rules.decks, 2)
        self.cards_left = random.randint(len(DECK), self.decks * len(DECK) - HALF_DECK)
        unrounded = random.choice([-1, 1, 1]) * random.uniform(1, 6)
        # The count can be no further from 0 than the number of discards.
        most = self.decks * len(DECK) - self.cards_left
        self.running_count = max(-most, min(round(unrounded * self.cards_left / len(DECK)), most))

    def grade(self, move: str, typed: str) -> bool:
        self.answer = floor(_typed_count(move, typed))
        return self.answer in self.fitting

    def on_show(self) -> str:
        return f"{self.cards_left} {self.running_count}"


@dataclass(kw_only=True)
class IndexDrill(CountingDrill):
    """The drill that asks for a hand's move at a true count near its index.

    It keeps the rules that the hand was dealt under.
    """

    rules: Rules = field(default_factory=Rules)
    cards: CardPile = field(default_factory=CardPile)  # The House's up card comes first.
    insuring: bool = False
    true_count: int = 0
    answer: str = ""
    missed: list[str] = field(default_factory=list)  # A play stays here until it is put right.

    @property
    def situation(self) -> CasinoSituation:
        up, *hand = face_up_scores(self.cards)
        return CasinoSituation.off_the_top(self.rules, hand, up)._replace(insuring=self.insuring)

    @property
    def index(self) -> Index:
        index = index_for(self.situation)
        assert index
        return index

    def to_put_right(self, rules: Rules) -> list[Index]:
        return [index for index in indices(rules) if str(index.play) in self.missed]

    def deal(self, rules: Rules, random: Random) -> None:
        missed = self.to_put_right(rules)
        index = random.choice(
            missed if missed and random.random() < MISSED_SHARE else indices(rules)
        )
        hand = random.choice(_hands_for(index.play, rules))
        self.cards = CardPile(cards_scoring([index.play.up, *hand], rules.decks, random))
        self.rules, self.insuring = rules, not index.play.row
        self.true_count = index.start + random.choice([-2, -1, -1, 0, 0, 1])

    def grade(self, move: str, typed: str) -> bool:
        if move not in self.situation.moves:
            raise IllegalMove
        self.answer, play = move, str(self.index.play)
        right = move == self.index.move_at(self.true_count)
        self.missed = [other for other in self.missed if other != play] + ([] if right else [play])
        return right

    def on_show(self) -> str:
        return f"{write_cards(self.cards)} {self.true_count}"


def _hands_for(play: Play, rules: Rules) -> list[tuple[int, ...]]:
    """The hands with which to ask about a play.

    If a two-card hand would be surrendered before the play arises, they have three cards.
    """
    if not play.row:
        return [*combinations_with_replacement(range(2, 11), 2)]
    if play.above == "stand" and play.row.key >= 15 and rules.surrender == "late":
        hands = combinations_with_replacement(range(2, 11), 3)
        return [hand for hand in hands if sum(hand) == play.row.key]
    return [*play.row.two_card_hands()]


def _typed_count(move: str, typed: str) -> Decimal:
    if move != "answer":
        raise IllegalMove
    count = parse_number(typed, small=True)
    if count is None or not -MAX_COUNT <= count <= MAX_COUNT:
        raise Refusal(
            "Type the count as a number from %(least)s to %(most)s, such as +3.",
            least=-MAX_COUNT,
            most=MAX_COUNT,
        )
    return count
