"""Basic strategy: the best play for someone who does not count cards.

At the Casino that is the chart. At the Simple table it is the best play if every card came from
a full deck, which is little enough work to do on demand and without NumPy.
"""

from functools import cache

from ..rules.outcome import compare
from ..rules.shoe import ONE_DECK
from ..rules.simple import HOUSE_STANDS_ON
from ..rules.situations import SimpleSituation, Situation
from .chart import chart_move

_CHANCES = {card: count / sum(ONE_DECK) for card, count in enumerate(ONE_DECK, 1)}
_TIE = 1e-12  # Chances this close differ only by rounding.

# The scores that the House's hidden card can have. The functions that take these give the chance
# that it has one of them and that you win.
Hidden = tuple[int, ...]


def basic_strategy(seen: Situation) -> str:
    """A bot for both tables, which plays well without counting cards.

    At the Casino it plays the strategy chart of the table's rules, and never insures. At the
    Simple table it makes the move that would win most often if every card came from a full deck,
    given what the House's draws and its stop tell about the hidden card.
    """
    if not isinstance(seen, SimpleSituation):
        return chart_move(seen.rules, seen.hand, seen.up, seen.moves)
    position = sum(seen.hand), sum(seen.house_showing), _hidden(seen)
    return "hit" if _by_hitting(*position) > _by_standing(*position) + _TIE else "stand"


def _hidden(seen: SimpleSituation) -> Hidden:
    """The scores that the House's hidden card can have.

    The House was below 17 before its last card, and if it has stopped it no longer is.
    """
    *earlier, last = seen.house_showing
    highest = HOUSE_STANDS_ON - 1 - sum(earlier)
    lowest = highest + 1 - last if seen.house_stopped else 1
    return tuple(card for card in _CHANCES if lowest <= card <= highest)


@cache
def _by_standing(yours: int, showing: int, hidden: Hidden) -> float:
    return sum(_CHANCES[card] * _against(yours, showing + card) for card in hidden)


@cache
def _by_hitting(yours: int, showing: int, hidden: Hidden) -> float:
    """The chance of winning if you take a card, the House takes its turn, and you play on."""
    stops = tuple(card for card in hidden if showing + card >= HOUSE_STANDS_ON)
    draws = tuple(card for card in hidden if card not in stops)
    won = 0.0
    for card, chance in _CHANCES.items():
        won += chance * _at_best(yours + card, showing, stops)
        for drawn, its_chance in _CHANCES.items():
            won += chance * its_chance * _at_best(yours + card, showing + drawn, draws)
    return won


def _at_best(yours: int, showing: int, hidden: Hidden) -> float:
    if yours > 21 or not hidden:
        return 0.0
    return max(_by_standing(yours, showing, hidden), _by_hitting(yours, showing, hidden))


@cache
def _against(yours: int, house: int) -> float:
    """The chance that your final score beats a House that has this much and plays on."""
    if house >= HOUSE_STANDS_ON:
        return float(compare(yours, house, tie="lose").result == "win")
    return sum(chance * _against(yours, house + card) for card, chance in _CHANCES.items())
