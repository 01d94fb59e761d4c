"""The checks of `CardPile`."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ....rules.cards import DECK, Card, parse_cards
from ...faults import Foul
from ..deck import KnownDeck
from ..work import Work
from .stage import Stage, expect_silence, is_the_same_after_each_start, shown, trying

stage = Stage("pile", "card_pile")

CARDS = parse_cards("QH 7C AS 2D 9H")  # Their ranks differ, and are not in order.

# Each of the five should come 600 times. The margin is six standard deviations, so a fair pile
# fails less than once in ten million runs.
DRAWS, MARGIN = 3000, 130
DRAWS_FROM_A_DECK = 1200  # A fair pile misses one of the 52 far more rarely still.


@stage.check(earns=False)
def loads(work: Work) -> None:
    """card_pile.py can be imported."""
    stage.load_own_class(work)


@stage.check(loads, method="__init__")
def own_list(work: Work) -> None:
    """A new pile has an empty list of its own."""
    with trying("CardPile().cards"):
        one, other = work.pile([]).cards, work.pile([]).cards
    if one != []:
        raise Foul(f"CardPile().cards gave {shown(one)}, and should give [].")
    if one is other:
        raise Foul("Two new piles share one list, so a card added to one would be in both.")


@stage.check(own_list, method="add")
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
    for _ in range(200):  # A fault may show only for one choice.
        _remove_one(work.pile(_cards(work)))


@stage.check(removes, method="remove_random")
def is_fair(work: Work) -> None:
    """remove_random() gives every card the same chance."""
    times = Counter(_draw(work, CARDS, DRAWS))
    counts, even = [times[place] for place in range(len(CARDS))], DRAWS // len(CARDS)
    if any(abs(count - even) > MARGIN for count in counts):
        raise Foul(
            f"In {DRAWS:,} tries on a pile of five, the cards from first to last came out {counts}"
            f" times, and each should come out about {even} times."
        )
    if (seen := len(set(_draw(work, DECK, DRAWS_FROM_A_DECK)))) < len(DECK):
        raise Foul(
            f"In {DRAWS_FROM_A_DECK:,} tries on a pile of 52, only {seen} of the cards came out."
        )
    if is_the_same_after_each_start(work, lambda: _draw(work, DECK, 5)):
        raise Foul("Each time that Python starts, the same cards come out. Do not call seed().")


@stage.check(removes, method="remove_random")
def empties(work: Work) -> None:
    """remove_random() can take every card, one by one."""
    for _ in range(50):
        pile = work.pile(_cards(work))
        while pile.cards:
            _remove_one(pile)


@stage.check(adds, method="__str__")
def names(work: Work) -> None:
    """str() names every card of a pile, in order."""
    text = _text_of(work.pile(_cards(work)))
    if not re.search(".*".join(map(str, CARDS)), text, re.DOTALL | re.IGNORECASE):
        wanted = ", ".join(map(str, CARDS))
        raise Foul(f"str(pile) gave {shown(text)}, and should name these in order: {wanted}.")


@stage.check(names, method="__str__")
def hides(work: Work) -> None:
    """str() keeps a pile's face-down card hidden."""
    cards = _cards(work)
    cards[0].face_up = False
    text = _text_of(work.pile(cards))
    if "?" not in text or str(CARDS[0]).lower() in text.lower():
        raise Foul(f"str(pile) gave {shown(text)}, and should have ? for the face-down {CARDS[0]}.")


@stage.check(adds, earns=False)
def silent(work: Work) -> None:
    """A pile prints nothing."""
    cards = _cards(work)
    expect_silence("CardPile() or add()", lambda: work.pile(cards))
    expect_silence("remove_random()", lambda: work.pile(cards).remove_random())
    expect_silence("str(pile)", lambda: str(work.pile(cards)))


def _draw(work: Work, order: Sequence[Card], times: int) -> list[int | None]:
    """Take a card from a new pile of these, so many times, and list the places they came from."""
    cards = KnownDeck(work, order).cards
    places = {(card.rank, card.suit): place for place, card in enumerate(cards)}
    with trying(f"remove_random() on a pile of {len(cards)}"):
        taken = [work.pile(cards).remove_random() for _ in range(times)]
        return [places.get((card.rank, card.suit)) for card in taken]


def _cards(work: Work) -> list[Any]:
    return KnownDeck(work, CARDS).cards


def _ranks(cards: list[Any]) -> list[Any]:
    """List the cards' ranks. Anything in the list that is no card stays as it is."""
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
