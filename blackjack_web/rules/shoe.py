"""The Casino's shoe, which lasts between rounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from typing import Self, SupportsIndex, TypeVar

from .cards import DECK, Card, CardPile, pack, unpack, unpack_card
from .errors import Refusal, quoted
from .integers import as_int
from .shuffle import fresh_cards, reshuffled

# Cards are counted by their scores, aces first and tens last.
Counts = tuple[int, ...]
Amounts = tuple[float, ...]  # The solver's typical shoes hold fractions of cards.
_Number = TypeVar("_Number", int, float)

ONE_DECK: Counts = (4, 4, 4, 4, 4, 4, 4, 4, 4, 16)
HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)

# The penetration is how much of a shoe is dealt before the shuffle, in per cent.
PENETRATIONS, DEFAULT_PENETRATION = (50, 55, 60, 65, 70, 75, 80, 85), 75
FEWEST_CARDS = 26  # No round begins with fewer cards left, whatever the penetration.

_TO_SCORES = bytes.maketrans(pack(DECK).encode(), bytes(card.score for card in DECK))


@dataclass
class Shoe:
    decks: int
    seed: bytes
    stacked: bool
    order: str  # The cards are packed into a string, in dealing order.
    dealt: int = 0
    discards: int = 0  # This many of the dealt cards belong to earlier rounds.
    is_retired: bool = False  # A shoe that was spent for more boxes stays spent when one leaves.

    @classmethod
    def shuffled(cls, decks: int, seed: bytes, stack: Sequence[Card] = ()) -> Self:
        return cls(decks, seed, bool(stack), pack(fresh_cards(seed, decks, stack)))

    @property
    def size(self) -> int:
        return self.decks * len(DECK)

    @property
    def left(self) -> int:
        return len(self.order) - self.dealt

    @property
    def ran_out(self) -> bool:
        return len(self.order) > self.size

    def is_spent(self, penetration: int, boxes: int) -> bool:
        """Whether the next round needs a fresh shoe."""
        too_few = self.left < fewest_to_deal(self.decks, penetration, boxes)
        return self.is_retired or self.ran_out or too_few

    def clear_table(self) -> None:
        self.discards = self.dealt

    def draw(self) -> Card:
        if not self.left:
            self.order += pack(reshuffled(unpack(self.order[: self.discards]).cards, self.seed))
        self.dealt += 1
        return unpack_card(self.order[self.dealt - 1])

    def this_round(self) -> CardPile:
        return unpack(self.order[self.discards : self.dealt])

    def undiscarded(self) -> Counts:
        """Count the cards that are not among the discards of earlier rounds.

        Once the shoe has run out, the discards are back in it.
        """
        return _left_after("" if self.ran_out else self.order[: self.discards], self.decks)


def fewest_to_deal(decks: int, penetration: int, boxes: int) -> float:
    """The fewest cards with which a round may begin. Each box after the first needs 6 more."""
    return max(_behind_the_cut(decks, penetration), FEWEST_CARDS + 6 * (boxes - 1))


def is_shuffled_before_the_cut(decks: int, penetration: int) -> bool:
    return _behind_the_cut(decks, penetration) < FEWEST_CARDS


def _behind_the_cut(decks: int, penetration: int) -> float:
    return decks * len(DECK) * (100 - penetration) / 100


def checked_penetration(given: SupportsIndex | str) -> int:
    if (penetration := as_int(given)) not in PENETRATIONS:
        shown = quoted(given) if isinstance(given, str) else repr(given)
        choices = ", ".join(map(str, PENETRATIONS))
        raise Refusal(
            "The penetration cannot be %(typed)s. Choose from %(choices)s.",
            typed=shown,
            choices=choices,
        )
    return penetration


def read_penetration(text: str) -> int:
    return checked_penetration({str(choice): choice for choice in PENETRATIONS}.get(text, text))


@lru_cache(maxsize=1024)  # Every page of a round asks the same question.
def _left_after(discards: str, decks: int) -> Counts:
    scores = discards.encode().translate(_TO_SCORES)
    return tuple([decks * n - scores.count(score) for score, n in enumerate(ONE_DECK, 1)])


def full_shoe(decks: int) -> Counts:
    return tuple([decks * count for count in ONE_DECK])


def without(counts: tuple[_Number, ...], scores: Sequence[int]) -> tuple[_Number, ...]:
    left = list(counts)
    for score in scores:
        left[score - 1] -= 1
    return tuple(left)


def running_count(unseen: Counts) -> int:
    """The Hi-Lo count of the cards seen. A whole shoe counts zero, so the unseen ones tell it."""
    return -sum(map(mul, HI_LO, unseen))


def true_count(unseen: Counts) -> float:
    """The running count for each deck of unseen cards."""
    return running_count(unseen) * len(DECK) / max(sum(unseen), 1)
