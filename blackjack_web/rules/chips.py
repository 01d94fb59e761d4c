"""Play chips. Amounts are integer hundredths of a chip; only a bet is in whole chips."""

from decimal import Decimal

from .errors import BadInput
from .typed import parse_number

CHIP = 100
STARTING_BANKROLL = 1000 * CHIP
MIN_BET, FIRST_BET, MAX_BET = 5, 10, 500


def parse_bet(text: str) -> int:
    check_limits(bet := parse_chips(text))
    return int(bet)


def parse_chips(text: str) -> Decimal:
    if (chips := parse_number(text)) is None:
        raise BadInput(f"Type a number for your bet, such as {FIRST_BET}.")
    if chips != chips.to_integral_value():
        raise BadInput("Bet whole chips only.")
    return chips


def check_limits(bet: int | Decimal) -> None:
    if not MIN_BET <= bet <= MAX_BET:
        raise BadInput(f"Bets at this table are from {MIN_BET} to {MAX_BET} chips.")


def plain(amount: int) -> str:
    """Write an amount for programs to read, as `1007.50`."""
    chips, hundredths = divmod(abs(amount), CHIP)
    return f"{'-' if amount < 0 else ''}{chips}.{hundredths:02}"
