"""Play chips. Amounts are integer hundredths of a chip; only a bet is in whole chips."""

import re
from decimal import Decimal

from .errors import BadInput

CHIP = 100
STARTING_BANKROLL = 1000 * CHIP
MIN_BET, FIRST_BET, MAX_BET = 5, 10, 500

AS_HYPHENS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "---")

_NUMBER = re.compile(
    r"""
    (?P<sign> [-+]? ) \s?
    (?P<whole> [1-9]\d{0,2} (?:[.,\s]\d{3})+ | \d+ )  # 1,000 or 1000
    (?: [.,] (?P<fraction> \d* ) )?
    """,
    re.VERBOSE,
)


def parse_bet(text: str) -> int:
    check_limits(bet := parse_chips(text))
    return int(bet)


def parse_chips(text: str) -> Decimal:
    if (chips := parse_number(text)) is None:
        raise BadInput(f"Type a number for your bet, such as {FIRST_BET}.")
    if chips != chips.to_integral_value():
        raise BadInput("Bet whole chips only.")
    return chips


def parse_number(text: str) -> Decimal | None:
    """Read a number as people type it: `25`, `$25`, `25,00`, `1 000`, `+ 3`."""
    number = _NUMBER.fullmatch(text.translate(AS_HYPHENS).strip().strip("$€£").strip())
    if not number:
        return None
    # Decimal, because int refuses a very long run of digits.
    whole = re.sub(r"\D", "", number["whole"])
    return Decimal(f"{number['sign']}{whole}.{number['fraction'] or 0}")


def check_limits(bet: int | Decimal) -> None:
    if not MIN_BET <= bet <= MAX_BET:
        raise BadInput(f"Bets at this table are from {MIN_BET} to {MAX_BET} chips.")


def plain(amount: int) -> str:
    """Write an amount for programs to read, as `1007.50`."""
    chips, hundredths = divmod(abs(amount), CHIP)
    return f"{'-' if amount < 0 else ''}{chips}.{hundredths:02}"
