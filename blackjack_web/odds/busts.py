"""How often the House goes bust, by its up card."""

from functools import lru_cache

from ..rules.options import Rules
from ..rules.shoe import full_shoe, without


@lru_cache(maxsize=256)
def house_bust_chance(rules: Rules, up: int) -> float:
    """The chance from a full shoe, as a player faces it: after any peek has found no blackjack."""
    from .hand import SolvedHand  # Imported here, so that NumPy is loaded only when it is needed.

    # A player who stands on no cards at all wins just when the House goes bust.
    nothing = SolvedHand((), up, without(full_shoe(rules.decks), [up]), rules.soft17, room=0)
    return (1 + nothing.gain(rules, "stand") / nothing.stake(rules)) / 2
