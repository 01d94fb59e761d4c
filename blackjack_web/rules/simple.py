"""The Simple table: the classroom game, oddities included."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import Literal, Protocol, Self, TypedDict

from .cards import Card, CardPile, pack, unpack
from .errors import IllegalMove
from .events import Event, Kind
from .hand import Total
from .outcome import Outcome, compare
from .shuffle import Seed, Seeds, fresh_cards

MOVES = ("deal", "hit", "stand")
HOUSE_STANDS_ON = 17

Phase = Literal["new", "house", "you", "done", "over"]


class Snapshot(TypedDict):
    deck: str
    house: str
    you: str
    phase: Phase


class UserInterface(Protocol):
    """All that a `BlackjackGame` needs from whoever plays it."""

    def set_game(self, game: "BlackjackGame") -> None:
        """Keep the game, to look at it later. Called once, when the game is made."""

    def display(self) -> None:
        """Show the table. Called after the deal, after each card, and when a round resumes."""

    def hit_me(self) -> bool | None:
        """Answer "Another card?". `None` means "no answer yet" and pauses the round."""

    def game_over(self) -> None:
        """Show the result. Every card is face up and the game's `outcome` is set."""


class BlackjackGame:
    """One round at the Simple table: call `start`, `play` and `end`.

    `deck` gives the cards in dealing order; by default it is a fresh shuffled deck.
    The same `seed`, an int, a str or bytes, always gives the same shuffle.
    The hands are the piles `house_cards` and `your_cards`.
    """

    def __init__(
        self, ui: UserInterface, deck: Iterable[Card] | None = None, *, seed: Seed | None = None
    ) -> None:
        if deck is not None and seed is not None:
            raise ValueError("Give a deck or a seed, not both.")
        self.house_cards = CardPile()
        self.your_cards = CardPile()
        self.house_stopped = False  # This turns true once you have seen the House pass up a card.
        self.events: list[Event] = []  # The list starts empty, even in a restored game.
        self._deck = CardPile(fresh_cards(Seeds(seed).take()) if deck is None else deck)
        self._phase: Phase = "new"
        self._ui = ui
        ui.set_game(self)

    def start(self) -> None:
        """Deal two cards to the House, the first face down, and two to you."""
        if self._phase != "new":
            raise IllegalMove("This round has been dealt. Make a new game for the next one.")
        if len(self._deck) < 4:
            raise ValueError(f"The deal needs 4 cards, and the deck has {len(self._deck)}.")
        self._deal(self.house_cards, face_up=False)
        up = self._deal(self.house_cards)
        first, second = self._deal(self.your_cards), self._deal(self.your_cards)
        self._record("deal", self.your_cards, first, second)
        self._record("up-card", self.house_cards, up)
        self._phase = "house"
        self._ui.display()

    def play(self) -> None:
        """Take turns until both sides are done, or until `hit_me` answers `None`.

        After a pause, the next call displays the table and asks the same question again.
        """
        if self._phase == "new":
            raise IllegalMove("Call start() before play().")
        if self._phase == "you":
            self._ui.display()
        while self._phase in ("house", "you"):
            if self._phase == "house":
                self._house_turn()
                self._phase = "you" if self._deck else "done"
            elif (another := self._ui.hit_me()) is None:
                return
            elif another:
                self._draw("hit", self.your_cards)
                self._phase = "house"
            else:
                self._record("stand", self.your_cards)
                while self._house_must_draw():
                    self._draw("house-shows", self.house_cards)
                self._phase = "done"

    def end(self) -> None:
        """Turn the cards up and call `game_over`. Does nothing on an unfinished round.

        It may be repeated.
        """
        if self._phase == "done":
            self._phase = "over"
            self.house_cards.turn_up()
            self._record("hole-card", self.house_cards, self.house_cards.cards[0])
        if self._phase == "over":
            self._ui.game_over()

    @staticmethod
    def score(pile: CardPile) -> int:
        """The score of every card in a pile, face-down cards too. An ace is 1."""
        return sum(card.score for card in pile)

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why, as `(result, reason)`. `None` until `end` has turned the cards up."""
        if self._phase != "over":
            return None
        return compare(self.score(self.your_cards), self.score(self.house_cards), tie="lose")

    def snapshot(self) -> Snapshot:
        """The round as a dict of strings. It holds the hidden cards: keep it from the player."""
        return {
            "deck": pack(self._deck),
            "house": pack(self.house_cards),
            "you": pack(self.your_cards),
            "phase": self._phase,
        }

    @classmethod
    def restore(cls, ui: UserInterface, snapshot: Snapshot) -> Self:
        """The game that `snapshot` was taken of, now played through `ui`."""
        game = cls(ui, unpack(snapshot["deck"]))
        game.house_cards.cards += unpack(snapshot["house"])
        game.your_cards.cards += unpack(snapshot["you"])
        game._phase = snapshot["phase"]
        # The House takes its turn before each question, so it is a card ahead until it stops.
        game.house_stopped = game._phase == "you" and len(game.house_cards) <= len(game.your_cards)
        return game

    # The rest of this package uses these. A docstring would put them in docs/api.md, as a promise.

    def legal_moves(self) -> tuple[str, ...]:
        return ("hit", "stand") if self._phase in ("house", "you") else ("deal",)

    def dealing_order(self) -> list[Card]:
        return [card for _, card in self._dealt()]

    def places(self, hand: CardPile) -> list[int]:
        return [place for place, (taker, _) in enumerate(self._dealt()) if taker is hand]

    def _dealt(self) -> list[tuple[CardPile, Card]]:
        """Every card on the table and the hand that took it, in the order of the deck."""
        house = [(self.house_cards, card) for card in self.house_cards]
        yours = [(self.your_cards, card) for card in self.your_cards]
        turns = zip_longest(house[2:], yours[2:])
        return house[:2] + yours[:2] + [taken for turn in turns for taken in turn if taken]

    def _house_must_draw(self) -> bool:
        return bool(self._deck) and self.score(self.house_cards) < HOUSE_STANDS_ON

    def _house_turn(self) -> None:
        if self._house_must_draw():
            self._draw("house-shows", self.house_cards)
        elif not self.house_stopped:
            self.house_stopped = True
            self._record("house-stops", self.house_cards)

    def _draw(self, kind: Kind, hand: CardPile) -> None:
        self._record(kind, hand, self._deal(hand))
        self._ui.display()

    def _deal(self, hand: CardPile, face_up: bool = True) -> Card:
        hand.add(card := self._deck.cards.pop(0).turned(face_up))
        return card

    def _record(self, kind: Kind, hand: CardPile, *cards: Card) -> None:
        self.events.append(Event(kind, cards, Total(hand.visible_score)))
