"""Cards and piles of cards."""

import re
import secrets
import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from .errors import BadInput, Refusal, quoted
from .typed import as_ascii


class Rank(IntEnum):
    """A card's rank: `TWO` to `ACE`, with the values 2 to 14."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14


class Suit(IntEnum):
    """A card's suit: `CLUBS`, `DIAMONDS`, `HEARTS` or `SPADES`, in rising order."""

    CLUBS = 1
    DIAMONDS = 2
    HEARTS = 3
    SPADES = 4


RANK_CODES = {rank: str(rank.value) if rank <= Rank.TEN else rank.name[0] for rank in Rank}
SUIT_CODES = {suit: suit.name[0] for suit in Suit}
SUIT_SIGNS = dict(zip(Suit, "♣♦♥♠", strict=True))
SCORES = {rank: 1 if rank is Rank.ACE else min(rank.value, 10) for rank in Rank}

_RANKS = {code: rank for rank, code in RANK_CODES.items()} | {"T": Rank.TEN}
_SUITS = {code: suit for codes in (SUIT_CODES, SUIT_SIGNS) for suit, code in codes.items()}
_NAMES = {rank: str(rank.value) if rank <= Rank.TEN else rank.name.title() for rank in Rank}
_SUIT_NAMES = {suit: suit.name.title() for suit in Suit}


@dataclass(frozen=True, order=True, slots=True)
class Card:
    """A playing card, ordered by rank and then suit. A card never changes.

    Two cards are equal, and hash alike, whichever side is up. `str` gives `Queen of Hearts`,
    or `?` for a face-down card.
    """

    rank: Rank
    suit: Suit
    face_up: bool = field(default=True, compare=False)

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a short form such as `QH`, `10s` or `TD`. Anything else raises `ValueError`."""
        code = text.strip().upper()
        if code[:-1] not in _RANKS or code[-1:] not in _SUITS:
            raise BadInput(f"Cannot read {quoted(text)} as a card. Write cards like QH, 10S or AD.")
        return cls(_RANKS[code[:-1]], _SUITS[code[-1]])

    @property
    def code(self) -> str:
        """The short form, such as `QH`, whichever side is up."""
        return RANK_CODES[self.rank] + SUIT_CODES[self.suit]

    @property
    def score(self) -> int:
        """What the card counts: 1 for an ace, 10 for a picture card, and otherwise its rank."""
        return SCORES[self.rank]

    def turned(self, face_up: bool) -> "Card":
        """The same card with the given side up."""
        return self if face_up == self.face_up else Card(self.rank, self.suit, face_up)

    def __str__(self) -> str:
        return f"{_NAMES[self.rank]} of {_SUIT_NAMES[self.suit]}" if self.face_up else "?"


class CardPile:
    """Cards in order, such as a hand or a deck. The list itself is `cards`.

    A pile has a `len` and can be iterated. `str` gives one card a line.
    """

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.cards = list(cards)

    def add(self, card: Card) -> None:
        """Put a card at the end of the pile."""
        self.cards.append(card)

    def remove_random(self) -> Card:
        """Take out any one card, each as likely as the next. An empty pile raises `IndexError`."""
        if not self.cards:
            raise IndexError("Cannot take a card from an empty pile.")
        return self.cards.pop(secrets.randbelow(len(self.cards)))

    def turn_up(self) -> None:
        """Turn every card face up."""
        self.cards = [card.turned(True) for card in self.cards]

    @property
    def visible_score(self) -> int:
        """The score of the face-up cards, with an ace as 1."""
        return sum(face_up_scores(self))

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return "\n".join(map(str, self.cards))


# The order is part of the published shuffle and of the stored format: 2C 2D 2H 2S 3C … AS.
DECK = tuple(Card(rank, suit) for rank in Rank for suit in Suit)

_FACE_UP = dict(zip(string.ascii_letters, DECK, strict=True))
_FACE_DOWN = {chr(ord("À") + place): card.turned(False) for place, card in enumerate(DECK)}
_CARDS = _FACE_UP | _FACE_DOWN
_LETTERS = {(card.rank, card.suit, card.face_up): letter for letter, card in _CARDS.items()}


def pack(cards: Iterable[Card]) -> str:
    """Write cards as one character each, for storage. The side that is up is kept."""
    return "".join([_LETTERS[card.rank, card.suit, card.face_up] for card in cards])


def unpack_card(letter: str) -> Card:
    return _CARDS[letter]


def unpack(letters: str) -> CardPile:
    try:
        return CardPile(map(_CARDS.__getitem__, letters))
    except KeyError as error:
        raise ValueError(f"{error} is not a packed card.") from None


def face_up_scores(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple([SCORES[card.rank] for card in cards if card.face_up])


def write_cards(cards: Iterable[Card]) -> str:
    """Write cards as `AD 7H QH`, which `parse_cards` reads back."""
    return " ".join(card.code for card in cards)


# A 1 counts as an ace only on its own, since `16` is more likely to be meant as a total.
_ONE_CARD = re.compile("(?:10|[2-9TJQKA])[CDHS]?", re.IGNORECASE)
_RUN_TOGETHER = re.compile(f"{_ONE_CARD.pattern}(?:[-+/]?{_ONE_CARD.pattern})*", re.IGNORECASE)


def parse_cards(text: str) -> list[Card]:
    """Read cards such as `AD 7H, QH`."""
    return [Card.parse(word) for word in _words(text)]


def parse_scores(text: str) -> tuple[int, ...]:
    """Read cards whose suits may be left out, such as `T, 6h a`, `A7` or `10-6`."""
    scores = {code: SCORES[rank] for code, rank in _RANKS.items()} | {"1": 1}

    def score_of(word: str) -> int:
        try:
            return scores.get(word.upper()) or Card.parse(word).score
        except BadInput:
            raise Refusal(
                "Cannot read %(typed)s as a card. Write cards like 10 K A, with spaces between.",
                typed=quoted(word),
            ) from None

    cards: list[str] = []
    for word in _words(text):
        cards += _ONE_CARD.findall(word) if _RUN_TOGETHER.fullmatch(word) else [word]
    return tuple(map(score_of, cards))


def _words(text: str) -> list[str]:
    return as_ascii(text).replace(",", " ").split()
