"""What a teacher should know of an entry that played: whose bot it used, and what was ignored."""

import sys
from functools import wraps
from types import ModuleType

from ...odds.counting.counter import hi_lo
from ...odds.simulation import Bot
from ...odds.strategy import basic_strategy
from ...rules.situations import Situation


def watch_our_bots() -> set[str]:
    """Return a set that gains the name of each of the library's bots that is called from now on.

    This replaces them for the rest of the process, so it is for an entry's own process only.
    """
    called: set[str] = set()

    def watched(bot: Bot) -> Bot:
        @wraps(bot)
        def stand_in(seen: Situation) -> str:
            called.add(bot.__name__)
            return bot(seen)

        return stand_in

    for bot in basic_strategy, hi_lo:
        for module in "blackjack_web", bot.__module__:
            setattr(sys.modules[module], bot.__name__, watched(bot))
    return called


def note_on(entry: ModuleType, called: set[str]) -> str | None:
    notes = [f"It calls the library's own {name}." for name in sorted(called)]
    if callable(vars(entry).get("bets")):
        notes.append("Its function bets was not used, as every entry bets the same.")
    return " ".join(notes) or None
