"""How a round or a hand ends, at either table."""

from typing import Literal, NamedTuple

Result = Literal["win", "lose", "push"]
Reason = Literal[
    "higher",
    "lower",
    "tie",
    "you-bust",
    "house-bust",
    "both-bust",
    "blackjack",
    "house-blackjack",
    "both-blackjack",
    "surrender",
    "insured",
    "split",
]


class Outcome(NamedTuple):
    """How a round or a hand ended, and why.

    `result` is `win` or `lose`, from your side, or at the Casino `push`. `reason` is a key.
    """

    result: Result
    reason: Reason


def compare(yours: int, house: int, *, tie: Result) -> Outcome:
    """Judge two final totals. The tables differ only in what a tie is worth."""
    if yours > 21:
        return Outcome("lose", "both-bust" if house > 21 else "you-bust")
    if house > 21:
        return Outcome("win", "house-bust")
    if yours == house:
        return Outcome(tie, "tie")
    return Outcome("win", "higher") if yours > house else Outcome("lose", "lower")
