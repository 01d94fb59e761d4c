"""How a counter bets, and how the fields that say so are read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Self

from ...odds.counting.worth import DEFAULT_RAMP, TRUE_COUNTS, Ramp, ramp_units
from ...rules.chips import CHIP, FIRST_BET, STARTING_BANKROLL
from ...rules.errors import BadInput, quoted
from ...rules.typed import as_ascii, parse_number

MAX_BETS = TRUE_COUNTS[-1]  # in a ramp, which has one for each true count from 1
MAX_UNITS = 1000
LEAST_AMOUNT, MAX_AMOUNT = Decimal("0.01"), 1_000_000_000

# A dash that clings to the next number alone is its sign, and leaves an empty bet.
_BETWEEN_BETS = re.compile(r"\s*[,;/]\s*|\s+-\s+|-\s*|\s+")
# As in `1 1,5 2` or `1,000`, where the comma may well be part of a bet.
_COMMA_IN_A_BET = re.compile(r"\d+(,\d+)?([\s;/-]+\d+(,\d+)?)+|.*\d,0\d.*")


@dataclass(frozen=True)
class Plan:
    ramp: Ramp = DEFAULT_RAMP
    unit: float = FIRST_BET  # in chips
    sit_out: int | None = None  # the true count below which nothing is bet
    bankroll: float = STARTING_BANKROLL // CHIP  # to work out the risk. No table uses it

    def units(self, true_count: int) -> float:
        """The units to bet at a true count."""
        sits_out = self.sit_out is not None and true_count < self.sit_out
        return 0 if sits_out else ramp_units(self.ramp, true_count)

    def changed(self, fields: Mapping[str, str]) -> Self:
        """A copy, changed by the fields of a form. Only `sit_out` is changed by an empty one."""
        readers = {"ramp": parse_ramp, "unit": parse_unit, "bankroll": parse_bankroll}
        changes: dict[str, Any] = {
            name: read(fields[name])
            for name, read in readers.items()
            if fields.get(name, "").strip()
        }
        if "sit_out" in fields:
            changes["sit_out"] = parse_sit_out(fields["sit_out"])
        return replace(self, **changes)


def parse_ramp(text: str) -> Ramp:
    """Read `1,2,4,6,8`, `1 2 4 6 8` or `1-2-4-6-8`."""
    typed = as_ascii(text).strip().rstrip(",.")
    if "," in typed and _COMMA_IN_A_BET.fullmatch(typed):
        raise BadInput(
            f"A comma in {quoted(text)} may be part of a bet, or stand between two."
            " Type a ramp like 1, 1.5, 4, 1000."
        )
    steps = _BETWEEN_BETS.split(typed)
    bets = [bet for step in steps if (bet := _parse_one_way(step)) is not None]
    if len(bets) < len(steps):
        raise BadInput(
            f"Cannot read {quoted(text)} as a ramp. Type bets of 0 or more, such as 1, 2, 4, 6, 8."
        )
    if len(bets) > MAX_BETS:
        raise BadInput(f"A ramp has 1 to {MAX_BETS} bets, and this one has {len(bets)}.")
    if max(bets) > MAX_UNITS:
        raise BadInput(f"No bet of a ramp can be over {MAX_UNITS:,} units.")
    if not any(bets):
        raise BadInput("A ramp needs at least one bet above 0.")
    return tuple(map(_to_two_decimals, bets))


def parse_unit(text: str) -> float:
    if (unit := _parse_one_way(text)) is None or not LEAST_AMOUNT <= unit <= MAX_AMOUNT:
        raise BadInput(
            f"The unit is a number from {LEAST_AMOUNT} to {MAX_AMOUNT:,}, not {quoted(text)}."
        )
    return _to_two_decimals(unit)


def parse_bankroll(text: str) -> float:
    if (chips := parse_number(text)) is None or not LEAST_AMOUNT <= chips <= MAX_AMOUNT:
        raise BadInput(
            f"The bankroll is a number from {LEAST_AMOUNT} to {MAX_AMOUNT:,}, not {quoted(text)}."
        )
    return _to_two_decimals(chips)


def parse_sit_out(text: str) -> int | None:
    if not text.strip():
        return None
    if (count := parse_number(text, small=True)) is None or count not in TRUE_COUNTS:
        raise BadInput(
            f"Sit out below a whole true count from {TRUE_COUNTS[0]} to +{TRUE_COUNTS[-1]},"
            f" not {quoted(text)}. To play every round, leave it empty."
        )
    return int(count)


def _parse_one_way(text: str) -> Decimal | None:
    """Read a number that may be small or large, and so refuse one such as `2.500`."""
    large, small = parse_number(text), parse_number(text, small=True)
    if large != small:
        raise BadInput(
            f"{quoted(text)} is ambiguous. Type thousands with no mark, as in {large:.0f},"
            f" or at most two decimals, as in {small:.2f}."
        )
    return large


def _to_two_decimals(amount: Decimal) -> float:
    if amount != round(amount, 2):
        raise BadInput(f"Type at most two decimals, not {quoted(str(amount))}.")
    return float(amount)
