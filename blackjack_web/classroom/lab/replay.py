"""Plays a round of a student's game from its start, as far as the answers so far take it.

Their loop cannot pause for a browser, so it is left by an exception at the first open question.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ...rules.cards import DECK, Card
from ...rules.outcome import Outcome, compare
from ...rules.shuffle import fresh_cards, new_seed
from ..faults import Foul, Mishap, Stopped
from ..referee import Referee, scratch_folder
from .checks.stage import shown
from .copying import working_copy
from .deck import KnownDeck
from .download import DownloadReader, Folder, Unusable
from .failures import describe_in
from .work import Work

CPU_SECONDS = 4  # A move takes two replays, and the page's script waits for ten seconds.

_OUR_CARDS = {(card.rank, card.suit): card for card in DECK}


class CopiedPile(NamedTuple):
    """One of the student's piles, copied so that it can leave their process.

    `names` comes from their `str(card)`, and `score` from their `score` of the face-up cards.
    """

    cards: Sequence[Card] = ()
    names: str = ""
    score: int = 0


class Scene(NamedTuple):
    """Where a replay ended: at a question, at the round's outcome, or at an error."""

    house: CopiedPile = CopiedPile()
    yours: CopiedPile = CopiedPile()
    asking: bool = False
    outcome: Outcome | None = None
    error: str | None = None
    next_deck: Sequence[Card] = ()


@contextmanager
def work_in(folder: Path) -> Iterator[Work]:
    """Copy the student's folder as it is now, or raise `Unusable`."""
    with scratch_folder() as scratch:
        attempt = Folder("", [DownloadReader(scratch).read(folder)])
        with working_copy([attempt]) as work:
            yield work


def replay(
    folder: Path, deck: Sequence[Card], answers: Sequence[bool], stack: Sequence[Card] = ()
) -> Scene:
    """Run the files as they are now, in a new process. With no deck, no round is played.

    The student's `remove_random` orders the scene's `next_deck`, unless there is a `stack` for it.
    """
    try:
        with work_in(folder) as work, Referee().watch(partial(_play, work), work.scratch) as job:
            try:
                return job.call(deck, answers, stack, cpu_seconds=CPU_SECONDS)
            except Stopped as error:
                return Scene(error=describe_in(work, error))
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

    def hands(self) -> tuple[CopiedPile, CopiedPile]:
        # Both are copied first, since all the student's piles may share one list.
        house, yours = list(self._game.house_cards.cards), list(self._game.your_cards.cards)
        return self._hand(house), self._hand(yours)

    def _hand(self, cards: list[Any]) -> CopiedPile:
        showing = self._work.pile([card for card in cards if card.face_up])
        return CopiedPile(
            list(map(_our_card, cards)), ", ".join(map(str, cards)), self._score(showing)
        )

    def _score(self, pile: Any) -> int:
        if not isinstance(score := self._game.score(pile), int):
            raise Foul(f"score() gave {shown(score)}, and should return a whole number.")
        return int(score)


def _play(
    work: Work, deck: Sequence[Card], answers: Sequence[bool], stack: Sequence[Card]
) -> Scene:
    """Play as far as the answers go. This runs in the student's process."""
    work.enter()
    ui, next_deck = _ReplayUI(work, answers), []
    try:
        their_game = work.load("BlackjackGame")
        next_deck = fresh_cards(new_seed(), stack=stack) if stack else _shuffled_by(work)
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
        ui.scene = Scene(error=describe_in(work, error))
    return ui.scene._replace(next_deck=next_deck)


def _shuffled_by(work: Work) -> list[Card]:
    """Take a whole deck from one of the student's piles, so that its round can be played again."""
    pile, cards = work.pile(KnownDeck(work, DECK).cards), []
    for _ in DECK:
        if not hasattr(card := pile.remove_random(), "rank"):
            raise Foul(f"remove_random() gave {shown(card)}, and should give a card.")
        cards.append(_our_card(card))
    return cards


def _our_card(theirs: Any) -> Card:
    if not (card := _OUR_CARDS.get((theirs.rank, theirs.suit))):
        rank, suit = shown(theirs.rank), shown(theirs.suit)
        raise Foul(f"A Card has the rank {rank} and the suit {suit}, which is none of the 52.")
    return card.turned(bool(theirs.face_up))
