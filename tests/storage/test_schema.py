"""A stored type may gain a field that has a default, or a value. Nothing else about it changes."""

import dataclasses
import json
import re
from pathlib import Path
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import pytest

from blackjack_web.player.challenges.board import Board
from blackjack_web.player.challenges.challenge import Challenge
from blackjack_web.player.model import Player
from blackjack_web.player.tables.party import Party
from blackjack_web.player.tables.rounds import PartyRound
from blackjack_web.storage.codec import LAST_LEGACY_FORMAT, decode, encode
from blackjack_web.storage.players import ROUND_TYPES, Record

from ..helpers import contents

SCHEMAS = Path(__file__).parent / "schemas"
PINNED = sorted(SCHEMAS.glob("format-*.txt"))[LAST_LEGACY_FORMAT:]
RENAMED = "FriendsTable", "Party"  # a class's own name is not stored
# Five numbers by position were stored just as any number of them are now.
WIDENED = "Plan.ramp: Ramp", "Plan.ramp: tuple[float, ...]"
ROOTS = [Record, *ROUND_TYPES.values(), Challenge, Board, Party, PartyRound]


def fields_of(kind):
    """Each field's name in the bytes, its type, and whether it has a default."""
    hints = get_type_hints(kind)
    if dataclasses.is_dataclass(kind):
        missing = (dataclasses.MISSING, dataclasses.MISSING)
        return [
            (f.name, hints[f.name], (f.default, f.default_factory) != missing)
            for f in dataclasses.fields(kind)
        ]
    if issubclass(kind, tuple):  # which is stored by position
        return [(f"{n}.{f}", hints[f], f in kind._field_defaults) for n, f in enumerate(hints)]
    return [(name, held, False) for name, held in hints.items()]


def schema(*roots):
    """Every field that the roots can hold: its possible types, and whether it has a default."""
    fields, visited = {}, set()

    def names(kind):
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Literal:
            return [*map(repr, parts)]
        if origin in (Union, UnionType):
            return [name for part in parts for name in names(part)]
        if origin:
            return [f"{origin.__name__}[{', '.join('/'.join(names(part)) for part in parts)}]"]
        if isinstance(kind, type) and kind not in visited:
            visited.add(kind)
            for name, held, has_default in fields_of(kind):
                fields[f"{kind.__name__}.{name}"] = names(held), has_default
        return [getattr(kind, "__name__", "...")]

    for root in roots:
        names(root)
    return fields


def written(fields):
    """As a file in schemas/ has it."""
    return "".join(f"{name}: {' | '.join(held)}\n" for name, (held, _) in sorted(fields.items()))


def breaches(pinned, fields):
    old = {name: held.split(" | ") for name, held in (n.split(": ") for n in pinned.splitlines())}
    old_types = {name.partition(".")[0] for name in old}
    changed = [name for name in old if name not in fields or {*old[name]} - {*fields[name][0]}]
    return changed + [
        name
        for name, (_, has_default) in fields.items()
        if name not in old and name.partition(".")[0] in old_types and not has_default
    ]


@pytest.mark.parametrize("pinned", PINNED, ids=lambda file: file.stem)
def test_the_stored_types_still_read_what_each_format_wrote(pinned):
    fields = re.sub(r"(?m)^Ramp\..*\n", "", pinned.read_text()).replace(*WIDENED).replace(*RENAMED)
    assert breaches(fields, schema(*ROOTS)) == []


@pytest.mark.parametrize("pinned", sorted(SCHEMAS.glob("*.json")), ids=lambda file: file.stem)
def test_what_a_record_leaves_out_still_means_what_it_did(pinned):
    """The file has all of a new player, as `decode(encode(Player()), dict)` gave it."""
    then = decode(encode(json.loads(pinned.read_text())), Player)
    assert contents(Player()) == contents(then)


def test_only_a_new_field_with_a_default_or_a_new_value_is_no_breach():
    def breaches_of(*fields):
        return breaches(pinned, schema(dataclasses.make_dataclass("Seat", fields)))

    pinned = written(schema(dataclasses.make_dataclass("Seat", [("turn", int)])))
    assert breaches_of(("turn", int), ("name", str, "")) == breaches_of(("turn", int | None)) == []
    assert breaches_of(("turn", int), ("name", str)) == ["Seat.name"]
    assert breaches_of(("turn", str)) == breaches_of(("turns", int, 0)) == ["Seat.turn"]
