"""Shuffles that anyone can repeat from the seed. The construction is in docs/fairness.md."""

import hashlib
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import SupportsIndex, TypeVar

from .cards import DECK, Card
from .errors import Refusal
from .integers import as_int

SEED_BYTES = 32
_KEY_BYTES = 16

Seed = SupportsIndex | str | bytes
T = TypeVar("T")


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


class Seeds:
    """The seeds of one shuffle after another. They follow from `seed`, or else from chance."""

    def __init__(self, seed: Seed | None) -> None:
        self._seed = seed if isinstance(seed, str | bytes) else as_int(seed)
        self._taken = 0
        if self._seed is None and seed is not None:
            raise TypeError(f"seed must be an int, a str or bytes, not {seed!r}.")

    def take(self) -> bytes:
        if self._seed is None:
            return new_seed()
        self._taken += 1
        return hashlib.sha256(f"{self._seed!a} {self._taken}".encode()).digest()


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def parse_hex(text: str) -> bytes:
    """Read a seed or a hash, in either case and with any spaces that copying has added."""
    with suppress(ValueError):
        if len(value := bytes.fromhex("".join(text.split()))) == SEED_BYTES:
            return value
    raise Refusal("Expected %(digits)s hexadecimal digits.", digits=2 * SEED_BYTES)


def shuffled(cards: Sequence[T], seed: bytes) -> list[T]:
    """Give each card the next 128 bits of SHAKE-256(seed), and sort by them.

    No number is ever reduced to a range, so there is no modulo bias.
    """
    stream = hashlib.shake_256(seed).digest(_KEY_BYTES * len(cards))
    keys = [stream[start : start + _KEY_BYTES] for start in range(0, len(stream), _KEY_BYTES)]
    return [cards[place] for place in sorted(range(len(cards)), key=keys.__getitem__)]


def fresh_cards(seed: bytes, decks: int = 1, stack: Sequence[Card] = ()) -> list[Card]:
    """Shuffled decks, with the stacked cards moved to the top as far as the decks hold them."""
    rest = shuffled(DECK * decks, seed)
    top = []
    for card in stack:
        if card in rest:
            rest.remove(card)
            top.append(card)
    return top + rest


def reshuffled(discards: Sequence[Card], seed: bytes) -> list[Card]:
    """What follows the last card of a shoe that runs out within a round."""
    return shuffled(discards, hashlib.sha256(seed + b"discards").digest())


def check_deal(
    seed: bytes, shown_hash: str, dealt: Sequence[Card], decks: int = 1, skip: int = 0
) -> str | None:
    """Say what is wrong with a round that began `skip` cards into a shuffle, if anything is."""
    fault = fault_in_deal(seed, shown_hash, dealt, decks, skip)
    return str(fault) if fault else None


def fault_in_deal(
    seed: bytes, shown_hash: str, dealt: Sequence[Card], decks: int, skip: int
) -> Refusal | None:
    """Do as `check_deal` does, in a form that a page can translate."""
    if seed_hash(seed) != shown_hash.lower():
        return Refusal(
            "The seed's hash is %(hash)s, not the hash that was shown.", hash=seed_hash(seed)
        )
    order = fresh_cards(seed, decks)
    order += reshuffled(order[:skip], seed)
    if skip + len(dealt) > len(order):
        return Refusal(
            "The shuffle does not hold %(cards)s cards after the first %(skip)s.",
            cards=len(dealt),
            skip=skip,
        )
    for number, (card, due) in enumerate(zip(dealt, order[skip:], strict=False), start=1):
        if card != due:
            return Refusal(
                "Card %(number)s was %(card)s, but the seed gives %(due)s.",
                number=number,
                card=card.code,
                due=due.code,
            )
    return None
