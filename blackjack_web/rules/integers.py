"""Integers from programs. Anything that Python takes as an index will do, such as NumPy's."""

from operator import index
from typing import Any


def as_int(value: Any) -> int | None:
    """Turn any kind of integer, such as NumPy's, into a plain int. Anything else is None."""
    try:
        return index(value)
    except TypeError:
        return None


def unwrapped(value: Any) -> Any:
    """Turn any kind of integer into a plain int, and leave any other value as it is."""
    return value if (number := as_int(value)) is None else number
