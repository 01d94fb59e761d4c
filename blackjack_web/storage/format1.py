"""The types of format 1. It is released, so they never change; migrations.py reads them."""

from typing import Literal, NamedTuple, NewType, TypedDict

from msgspec import Struct

CardPile = NewType("CardPile", str)


class Rules(NamedTuple):
    decks: int
    soft17: str
    blackjack_pays: str
    double_after_split: bool
    surrender: str


class Outcome(NamedTuple):
    result: Literal["win", "lose", "push"]
    reason: Literal[
        "higher", "lower", "tie", "you-bust", "house-bust", "both-bust", "blackjack",
        "house-blackjack", "both-blackjack", "surrender", "insured", "split",
    ]  # fmt: skip


class SimpleSituation(NamedTuple):
    hand: tuple[int, ...]
    house_showing: tuple[int, ...]
    house_stopped: bool


class CasinoSituation(NamedTuple):
    hand: tuple[int, ...]
    up: int
    unseen: tuple[int, ...]
    soft17: str
    double_after_split: bool  # by the rules and by the bankroll
    can_insure: bool
    can_double: bool
    can_surrender: bool
    splits_left: int


class SimpleDecision(Struct, array_like=True, tag=0):
    situation: SimpleSituation
    move: str
    cost: float | None


class CasinoDecision(Struct, array_like=True, tag=1):
    situation: CasinoSituation
    move: str
    cost: float | None


Decision = SimpleDecision | CasinoDecision


class PlayedHand(NamedTuple):
    cards: CardPile
    stake: int
    outcome: Outcome | None


class Shuffle(NamedTuple):
    seed: bytes
    stacked: bool
    skip: int


class Round(Struct, array_like=True):
    outcome: Outcome
    house: CardPile
    hands: list[PlayedHand]
    dealt: CardPile
    shuffle: Shuffle
    rules: Rules | None  # None at the Simple table
    bet: int
    insurance: int
    net: int
    bankroll: int
    number: int
    ended: int
    decisions: list[Decision]


class Tally(Struct):
    wins: int
    losses: int
    pushes: int
    net: int
    graded: int
    best: int
    cost: float


class Seat(Struct):
    turn: int
    shuffles: int
    story: str
    verdict: str
    decisions: list[Decision]
    tally: Tally


class Snapshot(TypedDict):
    deck: str
    house: str
    you: str
    phase: Literal["new", "house", "you", "done", "over"]


class SimpleSeat(Seat):
    game: Snapshot | None
    shuffle: Shuffle | None


class Shoe(Struct):
    decks: int
    seed: bytes
    stacked: bool
    order: str
    dealt: int
    discards: int


class Hand(Struct):
    stake: int
    cards: CardPile
    places: list[int]
    outcome: Outcome | None


class CasinoGame(Struct):
    rules: Rules
    bankroll: int
    bet: int
    insurance: int
    net: int
    phase: Literal["bet", "insure", "play"]
    shoe: Shoe | None
    house: Hand
    hands: list[Hand]
    active: int


class CasinoSeat(Seat):
    game: CasinoGame


class Spot(NamedTuple):
    hand: tuple[int, ...]
    up: int


class Question(Struct):
    cards: CardPile
    up: CardPile
    situation: CasinoSituation
    answer: str | None


class PracticeSeat(Seat):
    drill: Literal["hard", "soft", "pairs", "mistakes"]
    question: Question | None
    mistakes: list[Spot]


class Player(Struct):
    coach: Literal["off", "after", "before"]
    simple: SimpleSeat
    casino: CasinoSeat
    practice: PracticeSeat
    history: list[bytes]  # each an encoded Round. The archive is such a list too
