"""Checks a round of blackjack-web against its seed. It needs nothing but Python 3.9."""

import argparse
import hashlib
import re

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


def read_cards(text: str) -> list[str]:
    """Such as `7d`, `T♠` or `QH, 10S`."""
    plain = text.upper().translate(str.maketrans("♣♦♥♠,", "CDHS ")).replace("T", "10")
    if not plain.split() or not set(plain.split()) <= set(DECK):
        raise argparse.ArgumentTypeError(f"cannot read {text!r}. Write cards like QH, 10S or AD.")
    return plain.split()


def read_hex(text: str) -> str:
    if not re.fullmatch("[0-9a-f]{64}", digits := "".join(text.lower().split())):
        raise argparse.ArgumentTypeError("expected 64 hexadecimal digits.")
    return digits


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)  # On bad input, argparse exits with 2.
    parser.add_argument("--seed", required=True, type=read_hex)
    parser.add_argument("--hash", required=True, type=read_hex)
    parser.add_argument("--decks", default=1, type=int, choices=range(1, 9))
    parser.add_argument("--skip", default=0, type=int)
    parser.add_argument("cards", nargs="+", type=read_cards)
    given = parser.parse_args()
    if given.skip < 0:
        parser.error("argument --skip: expected a number from 0 up.")
    dealt = [card for cards in given.cards for card in cards]
    if not check(given.seed, given.hash, dealt, given.decks, given.skip):
        raise SystemExit("The deal does not check out.")
    print("The deal checks out.")
