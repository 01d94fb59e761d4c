"""Cards as the odds see them: by their scores, 1 for an ace to 10."""

from collections.abc import Sequence

from ..rules.errors import BadInput

SCORES = range(1, 11)


def check_cards(name: str, cards: Sequence[int], fewest: int) -> None:
    if len(cards) < fewest or any(card not in SCORES for card in cards):
        raise BadInput(f"{name} must be at least {fewest} of the scores 1 to 10, not {cards!r}.")
