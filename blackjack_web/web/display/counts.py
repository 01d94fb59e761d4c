"""A counter's numbers and plays, in words."""

from typing import NamedTuple

from ...odds.counting.counter import HALF_DECK, judged_counts
from ...odds.counting.plays import Index, Play
from ...rules.cards import DECK
from ...rules.situations import CasinoSituation
from .messages import _, lazy, ngettext
from .numbers import signed
from .wording import casino_cards

_PLAY_NAMES = {
    # Translators: a hard total against the House's card, as in "16 against 10".
    "hard": lazy("%(total)s against %(up)s"),
    "soft": lazy("Soft %(total)s against %(up)s"),
    # Translators: a pair against the House's card, as in "10, 10 against 5".
    "pair": lazy("%(total)s, %(total)s against %(up)s"),
}

# Each pair of moves that an index decides between has its own sentence.
_INDEX_RULES = {
    # Translators: the play is a heading such as "Insurance" or "16 against 10". "From +3" means
    # at +3 or higher.
    ("insure", "decline"): lazy(
        "%(play)s: insure from a true count of %(count)s, and decline below that."
    ),
    ("stand", "hit"): lazy("%(play)s: stand from a true count of %(count)s, and hit below that."),
    ("double", "hit"): lazy("%(play)s: double from a true count of %(count)s, and hit below that."),
    ("double", "stand"): lazy(
        "%(play)s: double from a true count of %(count)s, and stand below that."
    ),
    ("split", "stand"): lazy(
        "%(play)s: split from a true count of %(count)s, and stand below that."
    ),
    ("surrender", "hit"): lazy(
        "%(play)s: surrender from a true count of %(count)s, and hit below that."
    ),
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
        if not self.cards:
            return _("The discard tray is empty.")
        if not (halves := round(self.cards / HALF_DECK)):
            return _("The discard tray is nearly empty.")
        return ngettext(
            "The discard tray holds about %(held)s of %(num)s deck.",
            "The discard tray holds about %(held)s of %(num)s decks.",
            self.decks,
            held=halves / 2,
        )


def play_name(play: Play) -> str:
    if not play.row:
        return _("Insurance")
    return _PLAY_NAMES[play.row.kind](total=play.row.key, up=casino_cards([play.up]))


def index_rule(index: Index) -> str:
    play = index.play
    return _INDEX_RULES[play.above, play.below](play=play_name(play), count=signed(index.start))


def count_for(seen: CasinoSituation, index: Index, move: str) -> str:
    """Say what the true count was, and its estimate too if only that calls for this move."""
    exact = signed(seen.true_count)
    if move != index.move_at(seen.true_count):
        for judged in judged_counts(seen):
            if move == index.move_at(judged):
                # Translators: the second count is for decks left judged to the nearest half.
                return _(
                    "The true count was %(count)s, or %(judged)s by the nearest half deck.",
                    count=exact,
                    judged=signed(judged),
                )
    return _("The true count was %(count)s.", count=exact)
