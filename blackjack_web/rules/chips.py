"""Play chips. Amounts are integer hundredths of a chip; only a bet is in whole chips."""

from decimal import Decimal

from .errors import Refusal
from .typed import parse_number

CHIP = 100
STARTING_BANKROLL = 1000 * CHIP
MIN_BET, FIRST_BET, MAX_BET = 5, 10, 500


def parse_bet(text: str) -> int:
    check_limits(bet := parse_chips(text))
    return int(bet)


def parse_chips(text: str) -> Decimal:
    if (chips := parse_number(text)) is None:
        raise Refusal("Type a number for your bet, such as %(bet)s.", bet=FIRST_BET)
    if chips != chips.to_integral_value():
        raise Refusal("Bet whole chips only.")
    return chips


def check_limits(bet: int | Decimal) -> None:
    if not MIN_BET <= bet <= MAX_BET:
        raise Refusal(
            "Bets at this table are from %(least)s to %(most)s chips.", least=MIN_BET, most=MAX_BET
        )


def plain(amount: int) -> str:
    """Write an amount for programs to read, as `1007.50`."""
    chips, hundredths = divmod(abs(amount), CHIP)
    return f"{'-' if amount < 0 else ''}{chips}.{hundredths:02}"
