"""The typical shoe for a true count, and how often each count comes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, takewhile
from math import comb, floor

from ...rules.cards import DECK
from ...rules.shoe import HI_LO, Amounts, fewest_to_deal, full_shoe, without
from .worth import TRUE_COUNTS, RoundsAtCount

CARDS_A_ROUND = 5.4  # A round with one box takes this many cards on average.


def typical_shoe(decks: int, true_count: float, out: Sequence[int], part: float) -> Amounts:
    """`part` of a shoe without the cards `out`, each score shifted by its tag to fit the count."""
    rest = without(full_shoe(decks), out)
    shares = [cards / sum(rest) for cards in rest]
    mean = sum(share * tag for share, tag in zip(shares, HI_LO, strict=True))
    variance = sum(share * (tag - mean) ** 2 for share, tag in zip(shares, HI_LO, strict=True))
    shift = (-true_count / len(DECK) - mean) / variance
    return tuple(
        part * decks * len(DECK) * share * (1 + (tag - mean) * shift)
        for share, tag in zip(shares, HI_LO, strict=True)
    )


@cache
def shares(decks: int, penetration: int) -> list[RoundsAtCount]:
    """The share of the rounds that begin at each of `TRUE_COUNTS`.

    It assumes that a round begins every `CARDS_A_ROUND` cards, up to the cut.
    """
    size, fewest = decks * len(DECK), fewest_to_deal(decks, penetration, boxes=1)
    depths = (round(number * CARDS_A_ROUND) for number in count())
    starts = list(takewhile(lambda dealt: size - dealt >= fewest, depths))
    chances: dict[int, float] = defaultdict(float)
    sums: dict[int, float] = defaultdict(float)
    for dealt in starts:
        for running, chance in _running_counts(decks, dealt):
            unrounded = running * len(DECK) / (size - dealt)
            level = min(max(floor(unrounded), TRUE_COUNTS[0]), TRUE_COUNTS[-1])
            chances[level] += chance
            sums[level] += chance * unrounded
    return [
        RoundsAtCount(level, chances[level] / len(starts), sums[level] / chances[level])
        if chances[level]
        else RoundsAtCount(level, 0, level)
        for level in TRUE_COUNTS
    ]


def _running_counts(decks: int, dealt: int) -> Iterator[tuple[int, float]]:
    """The running count, and its chance, for each number of low and high cards dealt."""
    # A shoe has as many low cards as high ones, so one list serves both.
    tagged = [comb(20 * decks, cards) for cards in range(20 * decks + 1)]
    untagged = [comb(12 * decks, cards) for cards in range(12 * decks + 1)]
    ways = comb(decks * len(DECK), dealt)
    for low, low_ways in enumerate(tagged):
        for high, high_ways in enumerate(tagged):
            if 0 <= (others := dealt - low - high) < len(untagged):
                yield low - high, low_ways * high_ways * untagged[others] / ways
