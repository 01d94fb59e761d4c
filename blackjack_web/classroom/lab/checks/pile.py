"""The checks of `CardPile`."""

import re
from collections import Counter
from typing import Any

from ....rules.cards import parse_cards
from ...faults import Foul
from ..deck import KnownDeck
from ..work import Work
from . import card
from .stage import Stage, shown, trying

stage = Stage("pile", "CardPile")

CARDS = parse_cards("QH 7C AS 2D 9H")  # each of another rank, and not in order

# Each of the five should come 600 times. The margin is six standard deviations, so a fair pile
# fails less than once in ten million runs.
DRAWS, MARGIN = 3000, 130


@stage.check(card.loads)
def loads(work: Work) -> None:
    """card_pile.py can be imported."""
    work.load("CardPile")


@stage.check(loads, method="__init__")
def own_list(work: Work) -> None:
    """A new pile has an empty list of its own."""
    with trying("CardPile().cards"):
        one, other = work.pile([]).cards, work.pile([]).cards
    if one != []:
        raise Foul(f"CardPile().cards gave {shown(one)}, and should give [].")
    if one is other:
        raise Foul("Two new piles share one list, so a card added to one would be in both.")


@stage.check(own_list, card.attributes, method="add")
def adds(work: Work) -> None:
    """add() puts a card at the end."""
    cards = _cards(work)
    with trying("pile.add(card)"):
        pile = work.pile(cards)
    if _ranks(pile.cards) != _ranks(cards):
        raise Foul(
            f"After cards of the ranks {_ranks(cards)} were added in that order,"
            f" pile.cards held {shown(_ranks(pile.cards))}."
        )


@stage.check(adds, method="remove_random")
def removes(work: Work) -> None:
    """remove_random() takes a card out, and returns it."""
    for _ in range(200):  # as a fault may show only for one choice
        _remove_one(work.pile(_cards(work)))


@stage.check(removes, method="remove_random")
def is_fair(work: Work) -> None:
    """remove_random() gives every card the same chance."""
    cards = _cards(work)
    with trying("remove_random()"):
        times = Counter(work.pile(cards).remove_random().rank for _ in range(DRAWS))
    counts, even = [times[rank] for rank in _ranks(cards)], DRAWS // len(cards)
    if any(abs(count - even) > MARGIN for count in counts):
        raise Foul(
            f"In {DRAWS:,} tries on a pile of five, the cards from first to last came out {counts}"
            f" times, and each should come out about {even} times."
        )


@stage.check(removes, method="remove_random")
def empties(work: Work) -> None:
    """remove_random() can take every card, one by one."""
    for _ in range(50):
        pile = work.pile(_cards(work))
        while pile.cards:
            _remove_one(pile)


@stage.check(adds, card.names, method="__str__")
def names(work: Work) -> None:
    """str() names every card of a pile, in order."""
    text = _text_of(work.pile(_cards(work)))
    if not re.search(".*".join(map(str, CARDS)), text, re.DOTALL | re.IGNORECASE):
        wanted = ", ".join(map(str, CARDS))
        raise Foul(f"str(pile) gave {shown(text)}, and should name these in order: {wanted}.")


@stage.check(names, card.hides, method="__str__")
def hides(work: Work) -> None:
    """str() keeps a pile's face-down card hidden."""
    cards = _cards(work)
    cards[0].face_up = False
    text = _text_of(work.pile(cards))
    if "?" not in text or str(CARDS[0]).lower() in text.lower():
        raise Foul(f"str(pile) gave {shown(text)}, and should have ? for the face-down {CARDS[0]}.")


def _cards(work: Work) -> list[Any]:
    return KnownDeck(work, CARDS).cards


def _ranks(cards: list[Any]) -> list[Any]:
    """Tell cards apart without the student's `==`, which may be wrong. What is no card stays."""
    return [getattr(one, "rank", one) for one in cards]


def _text_of(pile: Any) -> str:
    with trying("str(pile)"):
        return str(pile)


def _remove_one(pile: Any) -> None:
    """Call `remove_random`, and fail unless the pile has lost just the card that it returns."""
    before = _ranks(pile.cards)
    with trying(f"remove_random() on a pile of {len(before)}"):
        taken = pile.remove_random()
    if getattr(taken, "rank", None) not in before:
        raise Foul(f"remove_random() gave {shown(taken)}, and should give one of the pile's cards.")
    after = _ranks(pile.cards)
    if Counter([*after, taken.rank]) != Counter(before):
        raise Foul(
            f"remove_random() gave the {taken.rank} from a pile with the ranks {before},"
            f" and left {shown(after)} in it."
        )
