"""Cards as the odds see them: by their scores, 1 for an ace to 10."""

from collections.abc import Sequence

from ..rules.errors import BadInput
from ..rules.integers import unwrapped
from ..rules.shoe import Amounts

SCORES = range(1, 11)

# Each of these up cards makes a blackjack with the second card given.
COMPLETES_BLACKJACK = {1: 10, 10: 1}


def checked_cards(name: str, cards: Sequence[int], fewest: int) -> tuple[int, ...]:
    scores = tuple(map(unwrapped, cards))
    if len(scores) < fewest or any(score not in SCORES for score in scores):
        raise BadInput(f"{name} must be at least {fewest} of the scores 1 to 10, not {cards!r}.")
    return scores


def may_run_out(hand: Sequence[int], up: int, unseen: Amounts, splits: int) -> bool:
    """Whether the unseen cards might be too few to finish the hand, its splits and the House's."""
    needed = (21 - sum(hand)) + (17 - up) + 10 * splits
    return sum(score * count for score, count in zip(SCORES, unseen, strict=True)) < needed
