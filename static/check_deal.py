"""Checks a round of blackjack-web against its seed. It needs nothing but Python 3.9."""

import argparse
import hashlib

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
DECK = [rank + suit for rank in RANKS for suit in "CDHS"]


def shuffle(cards: list[str], seed: bytes) -> list[str]:
    stream = hashlib.shake_256(seed).digest(16 * len(cards))
    places = sorted(range(len(cards)), key=lambda i: stream[16 * i : 16 * i + 16])
    return [cards[i] for i in places]


def check(seed_hex: str, shown_hash: str, dealt: list[str], decks: int = 1, skip: int = 0) -> bool:
    """`dealt` lists the round's cards in dealing order, such as ["QH", "10S", "2C", "AD"]."""
    seed = bytes.fromhex(seed_hex)
    order = shuffle(DECK * decks, seed)
    order += shuffle(order[:skip], hashlib.sha256(seed + b"discards").digest())
    fits_hash = hashlib.sha256(seed).hexdigest() == shown_hash.lower()
    return fits_hash and order[skip : skip + len(dealt)] == dealt


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", required=True, type=bytes.fromhex)
    parser.add_argument("--hash", required=True)
    parser.add_argument("--decks", default=1, type=int)
    parser.add_argument("--skip", default=0, type=int)
    parser.add_argument("cards", nargs="+")
    given = parser.parse_args()
    if not check(given.seed.hex(), given.hash, given.cards, given.decks, given.skip):
        raise SystemExit("The deal does not check out.")
    print("The deal checks out.")
