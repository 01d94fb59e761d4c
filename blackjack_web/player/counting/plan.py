"""How a counter bets: a ramp and its unit, read as people type them."""

import re
from dataclasses import dataclass
from decimal import Decimal

from ...odds.counting.worth import Ramp
from ...rules.chips import FIRST_BET
from ...rules.errors import BadInput, quoted
from ...rules.typed import as_ascii, parse_number

MAX_UNITS = 1000
LEAST_AMOUNT, MAX_AMOUNT = Decimal("0.01"), 1_000_000_000

# A dash that clings to the next number alone is its sign, and leaves an empty step.
_BETWEEN_STEPS = re.compile(r"\s*[,;/]\s*|\s+-\s+|-\s*|\s+")
_STEP = re.compile(r"\d+(\.\d\d?)?")


@dataclass(frozen=True)
class Plan:
    ramp: Ramp = Ramp()  # noqa: RUF009, as a tuple never changes
    unit: float = FIRST_BET  # in chips


def parse_ramp(text: str) -> Ramp:
    """Read `1,2,4,6,8`, `1 2 4 6 8` or `1-2-4-6-8`."""
    steps = _BETWEEN_STEPS.split(as_ascii(text).strip().rstrip(",."))
    if not all(map(_STEP.fullmatch, steps)):
        raise BadInput(
            f"Cannot read {quoted(text)} as a ramp. Type five bets of 0 or more, such as {Ramp()}."
        )
    if len(steps) != len(Ramp()):
        raise BadInput(
            f"A ramp has five bets, such as {Ramp()}, and this one has {len(steps)}."
            " They are for a true count of 1 or less, 2, 3, 4, and 5 or more."
        )
    ramp = Ramp(*map(float, steps))
    if max(ramp) > MAX_UNITS:
        raise BadInput(f"No bet of a ramp can be over {MAX_UNITS:,} units.")
    if not any(ramp):
        raise BadInput("A ramp needs at least one bet above 0.")
    return ramp


def parse_amount(name: str, text: str) -> float:
    """Read the chips of a `unit` or a `bankroll`."""
    amount = parse_number(text)
    if amount is None or not LEAST_AMOUNT <= amount <= MAX_AMOUNT:
        raise BadInput(
            f"The {name} is a number from {LEAST_AMOUNT} to {MAX_AMOUNT:,}, not {quoted(text)}."
        )
    return float(amount)
