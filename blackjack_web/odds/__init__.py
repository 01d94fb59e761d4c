"""The exact value of every move, for the cards that are really left. See docs/odds.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from .chart import house_edge

if TYPE_CHECKING:
    from .casino import casino_values
    from .simple import simple_values

__all__ = ["casino_values", "house_edge", "simple_values"]

# These load on first use, so that only those who solve something wait for NumPy.
_SOLVERS = {"casino_values": ".casino", "simple_values": ".simple"}


def __getattr__(name: str) -> object:
    if name not in _SOLVERS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_SOLVERS[name], __name__), name)
