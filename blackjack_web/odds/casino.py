"""The value of each move at the Casino table."""

from collections.abc import Collection, Sequence

from ..rules.box import MAX_HANDS
from ..rules.errors import BadInput
from ..rules.hand import is_pair
from ..rules.integers import unwrapped
from ..rules.options import Rules
from ..rules.shoe import ONE_DECK, Amounts
from .hand import SolvedHand
from .scores import COMPLETES_BLACKJACK, checked_cards, may_run_out
from .split import SolvedSplit, resplits_allowed

# For each move of one hand, this gives the most that the cards it takes can score.
_ROOM_NEEDED = {"stand": 0, "hit": 21, "double": 10, "surrender": 0}


def move_values(
    rules: Rules,
    hand: Sequence[int],
    up: int,
    unseen: Amounts,
    moves: Collection[str],
    splits_left: int,
) -> dict[str, float]:
    """The expected gain of each of `moves`, which must be open, per unit of the bet.

    `splits_left` is how often the hand may yet be split, this time included.
    """
    if "insure" in moves:
        return insurance_values(unseen)
    values = {}
    if own_moves := [move for move in _ROOM_NEEDED if move in moves]:
        shoe = _with_discards_if_short(rules, hand, up, unseen, splits=0)
        room = max(_ROOM_NEEDED[move] for move in own_moves)
        solved = SolvedHand(hand, up, shoe, rules.soft17, room)
        values = {move: solved.gain(rules, move) / solved.stake(rules) for move in own_moves}
    if "split" in moves:
        shoe = _with_discards_if_short(rules, hand[:1], up, unseen, splits_left)
        resplits = resplits_allowed(rules, hand[0], splits_left)
        split = SolvedSplit(hand[0], up, shoe, rules.soft17, resplits)
        values["split"] = split.gain(rules, resplits) / _chance_of_playing(rules, up, shoe)
    return values


def insurance_values(unseen: Amounts) -> dict[str, float]:
    """The gain of insuring, which stakes half a bet at 2:1 on a ten, and of declining."""
    return {"insure": (3 * unseen[9] / sum(unseen) - 1) / 2, "decline": 0.0}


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
    hole_card: str = "peek",
    double_on: str = "any",
    split_aces: str = "once",
) -> dict[str, float]:
    """The expected gain of each open move, per unit of the bet.

    Cards are their scores, 1 for an ace to 10. `unseen` counts the aces to tens that the player
    has not seen, the hole card included. `stand` and `hit` are always rated; `double`,
    `surrender` and `split` only for two cards, and as the arguments allow. For a hand that came
    from a split, pass `surrender="none"` and the `splits_left`. Bad input raises `ValueError`.

    With `hole_card="peek"` the House is known to have no blackjack. With `"none"` the values
    include the chance of one, which takes every stake.
    """
    hand, (up,) = checked_cards("hand", hand, fewest=2), checked_cards("up", [up], fewest=1)
    unseen, splits_left = tuple(map(unwrapped, unseen)), unwrapped(splits_left)
    if sum(hand) > 21:
        raise BadInput(f"The hand is bust at {sum(hand)}, so it has no move.")
    if len(unseen) != 10 or min(unseen) < 0:
        raise BadInput(f"unseen must be ten counts, aces to tens, none negative, not {unseen!r}.")
    rules = Rules(
        soft17=soft17,
        double_after_split=double_after_split,
        surrender=surrender,
        hole_card=hole_card,
        double_on=double_on,
        split_aces=split_aces,
    )
    rules.written()  # This refuses a rule that the table does not offer.
    is_open = {
        "stand": True,
        "hit": True,
        "double": rules.may_double(hand) and can_double,
        "surrender": len(hand) == 2 and surrender == "late",
        "split": is_pair(hand) and splits_left > 0,
    }
    moves = [move for move in is_open if is_open[move]]
    return move_values(rules, hand, up, unseen, moves, min(splits_left, MAX_HANDS - 1))


def _with_discards_if_short(
    rules: Rules, hand: Sequence[int], up: int, unseen: Amounts, splits: int
) -> Amounts:
    """The unseen cards, with a deck standing in for the discards if they could run out."""
    if not may_run_out(hand, up, unseen, splits) and _chance_of_playing(rules, up, unseen):
        return unseen
    return tuple(left + more for left, more in zip(unseen, ONE_DECK, strict=True))


def _chance_of_playing(rules: Rules, up: int, unseen: Amounts) -> float:
    """The chance that no peek ends the round before the first move."""
    if rules.hole_card == "none" or up not in COMPLETES_BLACKJACK:
        return 1
    return 1 - unseen[COMPLETES_BLACKJACK[up] - 1] / sum(unseen)
