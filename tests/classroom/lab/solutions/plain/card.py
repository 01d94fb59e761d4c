RANKS = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
SUITS = {1: "Clubs", 2: "Diamonds", 3: "Hearts", 4: "Spades"}


class Card:
    def __init__(self, rank, suit, face_up=True):
        self.rank = rank
        self.suit = suit
        self.face_up = face_up

    def __eq__(self, other):
        return self.rank == other.rank and self.suit == other.suit

    def __lt__(self, other):
        return (self.rank, self.suit) < (other.rank, other.suit)

    def __str__(self):
        if not self.face_up:
            return "?"
        return f"{RANKS.get(self.rank, self.rank)} of {SUITS[self.suit]}"
