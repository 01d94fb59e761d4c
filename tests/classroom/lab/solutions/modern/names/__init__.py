from enum import IntEnum

Suit = IntEnum("Suit", "Clubs Diamonds Hearts Spades")
RANKS = [None, None, *map(str, range(2, 11)), "Jack", "Queen", "King", "Ace"]
