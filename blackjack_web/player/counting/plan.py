"""How a counter bets, and how the fields that say so are read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Self

from ...odds.counting.worth import DEFAULT_RAMP, TRUE_COUNTS, Ramp, ramp_units
from ...rules.chips import CHIP, FIRST_BET, STARTING_BANKROLL
from ...rules.errors import Refusal, quoted
from ...rules.typed import as_ascii, parse_number

MAX_BETS = TRUE_COUNTS[-1]  # A ramp has one bet for each true count from 1 up.
MAX_UNITS = 1000
LEAST_AMOUNT, MAX_AMOUNT = Decimal("0.01"), 1_000_000_000

# A dash that clings to the next number alone is its sign, and leaves an empty bet.
# A comma between two digits is left in its bet.
_BETWEEN_BETS = re.compile(r"\s*(?:[;/]|,(?!\d)|(?<!\d),)\s*|\s+-\s+|-\s*|\s+")
# A comma may well be part of a bet in `1 1,5 2`, `1, 1,5` or `1,000`.
_COMMA_IN_A_BET = re.compile(r"(?=.*\d,\d).+[\s/-].*|.*\d,0\d.*")
# By `1-12`, a counter means bets that rise from 1 to 12, and not just those two.
_SPREAD = re.compile(r"[\d.]+\s*-\s*[\d.]+")


@dataclass(frozen=True)
class Plan:
    """How a counter bets.

    `unit` and `bankroll` are in chips. The bankroll serves only to work out the risk of ruin, and
    no table uses it. Nothing is bet at a true count below `sit_out`.
    """

    ramp: Ramp = DEFAULT_RAMP
    unit: float = FIRST_BET
    sit_out: int | None = None
    bankroll: float = STARTING_BANKROLL // CHIP

    def units(self, true_count: int) -> float:
        """The units to bet at a true count."""
        sits_out = self.sit_out is not None and true_count < self.sit_out
        return 0 if sits_out else ramp_units(self.ramp, true_count)

    def changed(self, fields: Mapping[str, str]) -> Self:
        """A copy, changed by the fields of a form. Only `sit_out` is changed by an empty one."""
        changes: dict[str, Any] = {}
        if ramp := fields.get("ramp", "").strip():
            changes["ramp"] = parse_ramp(ramp)
        if unit := fields.get("unit", "").strip():
            changes["unit"] = parse_unit(unit)
        if bankroll := fields.get("bankroll", "").strip():
            changes["bankroll"] = parse_bankroll(bankroll)
        if "sit_out" in fields:
            changes["sit_out"] = parse_sit_out(fields["sit_out"])
        return replace(self, **changes)


def parse_ramp(text: str) -> Ramp:
    """Read `1,2,4,6,8`, `1 2 4 6 8`, `1-2-4-6-8` or, with decimal commas, `1; 1,5; 2`."""
    steps = _split_ramp(text)
    bets = [bet for step in steps if (bet := _parse_one_way(step)) is not None]
    if len(bets) < len(steps):
        raise Refusal(
            "Cannot read %(typed)s as a ramp. Type bets of 0 or more, such as 1, 2, 4, 6, 8.",
            typed=quoted(text),
        )
    if len(bets) > MAX_BETS:
        raise Refusal(
            "A ramp has 1 to %(most)s bets, and this one has %(given)s.",
            most=MAX_BETS,
            given=len(bets),
        )
    if max(bets) > MAX_UNITS:
        raise Refusal("No bet of a ramp can be over %(most)s units.", most=MAX_UNITS)
    if not any(bets):
        raise Refusal("A ramp needs at least one bet above 0.")
    return tuple(map(_to_two_decimals, bets, steps))


def parse_unit(text: str) -> float:
    unit = _parse_one_way(text)
    if unit is None or not LEAST_AMOUNT <= unit <= MAX_AMOUNT:
        raise Refusal(
            "The unit is a number from %(least)s to %(most)s, not %(typed)s.",
            least=float(LEAST_AMOUNT),
            most=MAX_AMOUNT,
            typed=quoted(text),
        )
    return _to_two_decimals(unit, text)


def parse_bankroll(text: str) -> float:
    if (chips := parse_number(text)) is None or not LEAST_AMOUNT <= chips <= MAX_AMOUNT:
        raise Refusal(
            "The bankroll is a number from %(least)s to %(most)s, not %(typed)s.",
            least=float(LEAST_AMOUNT),
            most=MAX_AMOUNT,
            typed=quoted(text),
        )
    return _to_two_decimals(chips, text)


def parse_sit_out(text: str) -> int | None:
    if not text.strip():
        return None
    if (count := parse_number(text, small=True)) is None or count not in TRUE_COUNTS:
        raise Refusal(
            "Sit out below a whole true count from %(least)s to +%(most)s, not %(typed)s."
            " To play every round, leave it empty.",
            least=TRUE_COUNTS[0],
            most=TRUE_COUNTS[-1],
            typed=quoted(text),
        )
    return int(count)


def _split_ramp(text: str) -> list[str]:
    """Cut a ramp into the text of each bet."""
    typed = as_ascii(text).strip().rstrip(",.")
    if ";" in typed:  # Where semicolons separate the bets, `1,5` is one bet.
        return _BETWEEN_BETS.split(typed.rstrip(";"))
    if _SPREAD.fullmatch(typed):
        raise Refusal(
            "%(typed)s gives only the least and the most. Type the bet for each true count,"
            " such as 1, 2, 4, 6, 8.",
            typed=quoted(text),
        )
    if _COMMA_IN_A_BET.fullmatch(typed):
        # Translators: where decimals have a comma, give the example as 1; 1,5; 4; 1000.
        raise Refusal(
            "A comma in %(typed)s may be part of a bet, or stand between two."
            " Type a ramp like 1, 1.5, 4, 1000.",
            typed=quoted(text),
        )
    return _BETWEEN_BETS.split(typed.replace(",", ", "))


def _parse_one_way(text: str) -> Decimal | None:
    """Read a number that may be small or large. `2.500` and `2,500` are refused.

    The page's language cannot settle them, since Mexico and Spain read them in opposite ways.
    """
    large, small = parse_number(text), parse_number(text, small=True)
    if large != small:
        raise Refusal(
            "%(typed)s is ambiguous. Type thousands with no mark, as in %(large)s,"
            " or at most two decimals, as in %(small)s.",
            typed=quoted(text),
            large=format(large, ".0f"),
            small=format(small, ".2f"),
        )
    return large


def _to_two_decimals(amount: Decimal, text: str) -> float:
    if amount != round(amount, 2):
        raise Refusal("Type at most two decimals, not %(typed)s.", typed=quoted(text))
    return float(amount)
