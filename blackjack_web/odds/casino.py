"""The value of each move at the Casino table."""

from collections.abc import Sequence

from ..rules.casino import MAX_HANDS
from ..rules.errors import BadInput
from ..rules.hand import is_pair
from ..rules.options import write_rule
from ..rules.shoe import ONE_DECK, Counts
from .house import BLACKJACK_HOLE
from .play import Play
from .scores import SCORES, check_cards
from .split import split_gain


def casino_values(
    hand: Sequence[int],
    up: int,
    unseen: Sequence[int],
    soft17: str = "stand",
    double_after_split: bool = True,
    *,
    surrender: str = "late",
    can_double: bool = True,
    splits_left: int = MAX_HANDS - 1,
) -> dict[str, float]:
    """The expected gain of each open move, per unit of the bet, when the House has no blackjack.

    Cards are their scores, 1 for an ace to 10. `unseen` counts the aces to tens that the player
    has not seen, the hole card included. `stand` and `hit` are always rated; `double`,
    `surrender` and `split` only for two cards, and as the arguments allow. For a hand that came
    from a split, pass `surrender="none"` and the `splits_left`. Bad input raises `ValueError`.
    """
    _check(hand, up, unseen)
    write_rule("soft17", soft17)
    write_rule("surrender", surrender)
    write_rule("double_after_split", double_after_split)
    splits = min(splits_left, MAX_HANDS - 1) if is_pair(hand) else 0
    two_cards = len(hand) == 2

    play = Play(hand, up, _enough(tuple(unseen), hand, up), soft17)
    values = {move: gain / float(play.weight[0]) for move, gain in play.gains(0).items()}
    if not (two_cards and can_double):
        del values["double"]
    if not (two_cards and surrender == "late"):
        del values["surrender"]
    if splits > 0:
        shoe = _enough(tuple(unseen), hand[:1], up, hands=splits + 1)
        gain = split_gain(hand[0], up, shoe, soft17, double_after_split, splits)
        values["split"] = gain / _no_blackjack(shoe, up)
    return values


def insurance_values(unseen: Counts) -> dict[str, float]:
    """Half a bet, paid 2:1 if the hole card is a ten."""
    return {"insure": (3 * unseen[9] / sum(unseen) - 1) / 2, "decline": 0.0}


def _no_blackjack(unseen: Counts, up: int) -> float:
    return 1 - unseen[BLACKJACK_HOLE[up] - 1] / sum(unseen) if up in BLACKJACK_HOLE else 1


def _enough(unseen: Counts, hand: Sequence[int], up: int, hands: int = 1) -> Counts:
    """The unseen cards, with a deck standing in for the discards if they could run out."""
    needed = (21 - sum(hand)) + (17 - up) + 10 * (hands - 1)
    pips = sum(score * count for score, count in zip(SCORES, unseen, strict=True))
    if pips >= needed and _no_blackjack(unseen, up):
        return unseen
    return tuple(left + more for left, more in zip(unseen, ONE_DECK, strict=True))


def _check(hand: Sequence[int], up: int, unseen: Sequence[int]) -> None:
    check_cards("hand", hand, fewest=2)
    check_cards("up", [up], fewest=1)
    if sum(hand) > 21:
        raise BadInput(f"The hand is bust at {sum(hand)}, so it has no move.")
    if len(unseen) != 10 or min(unseen) < 0:
        raise BadInput(f"unseen must be ten counts, aces to tens, none negative, not {unseen!r}.")
