"""The exact value of every move, for the cards that are really left. See docs/odds.md."""

from .casino import casino_values
from .chart import house_edge
from .simple import simple_values

__all__ = ["casino_values", "house_edge", "simple_values"]
