"""A round of a student's game, on known cards and with known answers."""

from typing import Any

from ....rules.cards import parse_cards
from ....rules.shuffle import fresh_cards
from ...faults import Foul
from ..deck import KnownDeck
from ..stand_ins import BlackjackGame
from ..work import Work
from .stage import trying


class ScriptedRound:
    """Makes a game, and is its `UserInterface`. It says yes `hits` times, and then no.

    `cards` lie on top of a full deck, in dealing order: two for the House, two for you, and so on.
    With `None` the game makes its own deck.
    """

    def __init__(self, work: Work, cards: str | None, hits: int = 0) -> None:
        self._hits = hits
        self.questions = 0
        self.displays: list[int] = []  # Each call of display adds how many cards had been dealt.
        self.endings: list[bool] = []  # Each call of game_over adds whether all were face up.
        self.game: Any = None
        their_game = work.load("BlackjackGame")
        if "score" in work.faulty_methods:  # That fault must not cost the checks of play() too.
            their_game = type("BlackjackGame", (their_game,), {"score": BlackjackGame.score})
        with trying("to make a BlackjackGame"):
            if cards is None:
                self.game = their_game(self)
            else:
                self.deck = KnownDeck(work, fresh_cards(b"", stack=parse_cards(cards)))
                self.game = their_game(self, self.deck)

    def call(self, *methods: str) -> "ScriptedRound":
        for method in methods:
            with trying(f"game.{method}()"):
                getattr(self.game, method)()
        return self

    @property
    def house(self) -> list[int]:
        """The ranks of the House's cards."""
        return [int(card.rank) for card in self.game.house_cards.cards]

    @property
    def yours(self) -> list[int]:
        """The ranks of your cards."""
        return [int(card.rank) for card in self.game.your_cards.cards]

    @property
    def faces_up(self) -> list[bool]:
        """Which cards are face up, the House's and then yours."""
        return [card.face_up for card in self.game.house_cards.cards + self.game.your_cards.cards]

    def set_game(self, game: Any) -> None:
        pass

    def display(self) -> None:
        if self.game is not None:
            self.displays.append(len(self.faces_up))

    def hit_me(self) -> bool:
        self.questions += 1
        if self.questions > self._hits + 1:
            raise Foul("The game asked hit_me() again after the answer was no.")
        return self.questions <= self._hits

    def game_over(self) -> None:
        self.endings.append(all(self.faces_up))


def dealt_in(game: Any) -> list[tuple[int, int]]:
    return [(card.rank, card.suit) for card in game.house_cards.cards + game.your_cards.cards]


def listed(ranks: list[int]) -> str:
    """Write ranks as in a sentence: `10, 3 and 4`."""
    *others, last = [str(rank) for rank in ranks] or ["no cards"]
    return f"{', '.join(others)} and {last}" if others else last
