"""A counter's numbers and plays, in words."""

from typing import NamedTuple

from ...odds.counting.counter import HALF_DECK, judged_counts
from ...odds.counting.plays import Index, Play
from ...rules.cards import DECK
from ...rules.situations import CasinoSituation
from .numbers import number, signed
from .wording import casino_cards

_PLAY_NAMES = {
    "hard": "{total} against {up}",
    "soft": "Soft {total} against {up}",
    "pair": "{total}, {total} against {up}",
}


class Tray(NamedTuple):
    """The discards, in a tray that holds the whole shoe."""

    decks: int
    cards: int

    @property
    def decks_held(self) -> float:
        return self.cards / len(DECK)

    @property
    def description(self) -> str:
        """The tray in words, for a screen reader. It is no more exact than the picture."""
        halves = round(self.cards / HALF_DECK)
        if not halves:
            return (
                "The discard tray is nearly empty." if self.cards else "The discard tray is empty."
            )
        return f"The discard tray holds about {number(halves / 2)} of {self.decks} decks."


def play_name(play: Play) -> str:
    if not play.row:
        return "Insurance"
    return _PLAY_NAMES[play.row.kind].format(total=play.row.key, up=casino_cards([play.up]))


def index_rule(index: Index) -> str:
    name, play, start = play_name(index.play), index.play, signed(index.start)
    return f"{name}: {play.above} from a true count of {start}, and {play.below} below that."


def count_for(seen: CasinoSituation, index: Index, move: str) -> str:
    """Say what the true count was, and its estimate too if only that calls for this move."""
    exact = signed(seen.true_count)
    if move != index.move_at(seen.true_count):
        for judged in judged_counts(seen):
            if move == index.move_at(judged):
                return f"The true count was {exact}, or {signed(judged)} by the nearest half deck."
    return f"The true count was {exact}."
