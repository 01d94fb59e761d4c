"""Plays a round of a student's game from its start, as far as the answers so far take it.

Their loop cannot pause for a browser, so it is left by an exception at the first open question.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ...rules.cards import DECK, Card
from ...rules.outcome import Outcome, compare
from ..faults import Foul, Mishap, Stopped
from ..referee import Referee
from .checks.stage import shown
from .deck import KnownDeck
from .failures import describe
from .folders import Unusable, open_folder
from .handins import unpacked
from .work import Work

SECONDS = 4  # a move takes two replays, and the page's script waits for ten seconds

_OUR_CARDS = {(card.rank, card.suit): card for card in DECK}


class Hand(NamedTuple):
    """One of the student's piles, copied so that it can leave their process."""

    cards: Sequence[Card] = ()
    names: str = ""  # by their `str(card)`
    score: int = 0  # by their `score`, of the face-up cards


class Scene(NamedTuple):
    """Where a replay ended: at a question, at the round's outcome, or at an error."""

    house: Hand = Hand()
    yours: Hand = Hand()
    asking: bool = False
    outcome: Outcome | None = None
    error: str | None = None


def replay(folder: Path, deck: Sequence[Card], answers: Sequence[bool]) -> Scene:
    """Run the files as they are now, in a new process. With no deck, they are only imported."""
    try:
        with (
            unpacked(open_folder(folder)) as work,
            Referee().watch(partial(_play, work), work.folder) as watched,
        ):
            try:
                return watched.call(deck, answers, cpu_seconds=SECONDS)
            except Stopped as error:
                return Scene(error=describe(error, work))
    except (Unusable, Mishap) as error:
        return Scene(error=f"The folder cannot be played. {error}")


class _OpenQuestion(BaseException):
    """Leaves the student's loop. It is no `Exception`, which their code might catch."""


class _ReplayUI:
    """A `UserInterface` that gives the answers so far, and notes the `scene` at which they end."""

    def __init__(self, work: Work, answers: Sequence[bool]) -> None:
        self._work, self._answers = work, list(answers)
        self.scene = Scene()

    def set_game(self, game: Any) -> None:
        self._game = game

    def display(self) -> None:
        """Do nothing, since the page shows only where the replay ends."""

    def hit_me(self) -> bool:
        if self._answers:
            return self._answers.pop(0)
        self.scene = Scene(*self.hands(), asking=True)
        raise _OpenQuestion

    def game_over(self) -> None:
        yours, house = self._score(self._game.your_cards), self._score(self._game.house_cards)
        self.scene = Scene(*self.hands(), outcome=compare(yours, house, tie="lose"))

    def hands(self) -> tuple[Hand, Hand]:
        # Both are copied first, since all the student's piles may share one list.
        house, yours = list(self._game.house_cards.cards), list(self._game.your_cards.cards)
        return self._hand(house), self._hand(yours)

    def _hand(self, cards: list[Any]) -> Hand:
        showing = self._work.pile([card for card in cards if card.face_up])
        return Hand(list(map(_our_card, cards)), ", ".join(map(str, cards)), self._score(showing))

    def _score(self, pile: Any) -> int:
        if not isinstance(score := self._game.score(pile), int):
            raise Foul(f"score() gave {shown(score)}, and should return a whole number.")
        return int(score)


def _play(work: Work, deck: Sequence[Card], answers: Sequence[bool]) -> Scene:
    """Play as far as the answers go. This runs in the student's process."""
    work.enter()
    ui = _ReplayUI(work, answers)
    try:
        their_game = work.load("BlackjackGame")
        if deck:
            game = their_game(ui, KnownDeck(work, deck))
            game.start()
            game.play()
            game.end()
            if not ui.scene.outcome:
                ui.scene = Scene(*ui.hands(), error="end() did not call game_over().")
    except _OpenQuestion:
        pass
    except BaseException as error:
        ui.scene = Scene(error=describe(error, work))
    return ui.scene


def _our_card(theirs: Any) -> Card:
    if not (card := _OUR_CARDS.get((theirs.rank, theirs.suit))):
        rank, suit = shown(theirs.rank), shown(theirs.suit)
        raise Foul(f"A Card has the rank {rank} and the suit {suit}, which is none of the 52.")
    return card.turned(bool(theirs.face_up))
