"""The stored types may change only together with the format's number."""

from pathlib import Path
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from blackjack_web.storage import format, format1

SCHEMAS = Path(__file__).parent / "schemas"


def schema(*roots):
    """Every type that the roots can hold, a field a line."""
    described = {}

    def name(kind):
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(map(repr, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(name, parts))
        if origin:
            return f"{origin.__name__}[{', '.join(map(name, parts))}]"
        if not isinstance(kind, type):
            return getattr(kind, "__name__", repr(kind))
        if kind not in described and (fields := get_type_hints(kind)):
            config = getattr(kind, "__struct_config__", None)
            shape = "list" if issubclass(kind, tuple) or (config and config.array_like) else "map"
            tag = f", tagged {config.tag}" if config and config.tag is not None else ""
            lines = [f"    {field}: {name(held)}\n" for field, held in fields.items()]
            described[kind] = f"{kind.__name__} ({shape}{tag})\n{''.join(lines)}"
        return kind.__name__

    for root in roots:
        name(root)
    return "".join(sorted(described.values()))


def test_the_stored_types_are_those_of_their_format_number():
    pinned = (SCHEMAS / f"format-{format.FORMAT}.txt").read_text()
    assert schema(format.Record, format.Round, format.Challenge, format.Board) == pinned


def test_the_types_that_read_format_1_are_those_that_wrote_it():
    assert schema(format1.Player, format1.Round) == (SCHEMAS / "format-1.txt").read_text()
