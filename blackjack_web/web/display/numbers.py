"""Numbers, lists and dates as the reader's language writes them. The examples are English."""

from collections.abc import Iterable
from datetime import date, datetime
from decimal import ROUND_CEILING, Context, Decimal
from functools import cache
from typing import Literal

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol

from ...rules.chips import CHIP
from .reader import reader

_BRITISH = Locale("en", "GB")


def number(value: float | Decimal, decimals: int | None = None, *, plus: bool = False) -> str:
    """Write a number as `1,234.5`, with as many decimals as it has unless they are given.

    With `plus`, one above zero gets a + in front. One that rounds to zero never has a sign.
    """
    text = f"{value:z,.12g}" if decimals is None else f"{value:z,.{decimals}f}"
    if plus and value > 0 and text.strip("0."):
        text = f"+{text}"
    return text.translate(_marks(reader.get().locale))


@cache
def _marks(locale: Locale) -> dict[int, str]:
    """What a language writes in place of the marks in a number that Python has formatted."""
    return str.maketrans(
        {",": get_group_symbol(locale), ".": get_decimal_symbol(locale), "-": "\N{MINUS SIGN}"}
    )


def signed(value: float, decimals: int | None = None) -> str:
    """Write a count or a gain as `+3`, or `0`."""
    return number(value, decimals, plus=True)


def percent(share: float, decimals: int = 0, *, plus: bool = False) -> str:
    """Write 0.25 as `25%`."""
    pattern = reader.get().locale.percent_formats[None]
    return f"{pattern.prefix[0]}{number(100 * share, decimals, plus=plus)}{pattern.suffix[0]}"


def chips(hundredths: int, *, plus: bool = False) -> str:
    """Write an amount of chips as `1,007.50`, or as `10` if it is whole."""
    return number(hundredths / CHIP, 2 if hundredths % CHIP else 0, plus=plus)


def rough(value: float, *, plus: bool = False) -> str:
    """Write an estimate to two digits, as `0.85` or `1,200`."""
    return number(*_to_two_digits(value), plus=plus)


def rough_percent(share: float) -> str:
    """Write an estimated share to two digits, as `0.85%` or `12%`."""
    rounded, decimals = _to_two_digits(100 * share)
    return percent(rounded / 100, decimals)


def _to_two_digits(value: float) -> tuple[float, int]:
    """Round a number to two digits, and say how many of them are decimals."""
    rounded = Decimal(f"{value:#.2g}")
    return float(rounded), max(1 - rounded.adjusted(), 0) if value else 0


def rough_up(value: float) -> str:
    """Write an estimate as `rough` does, but rounded up, for an amount that has to be enough."""
    return rough(float(Context(prec=2, rounding=ROUND_CEILING).create_decimal(value)))


def to_edit(value: float) -> str:
    """Write a number for a field, as `2500`. With a thousands mark it could be read in two ways."""
    return number(round(value, 2)).replace(get_group_symbol(reader.get().locale), "")


def listed(words: Iterable[object], style: Literal["standard", "or"] = "standard") -> str:
    """Write a list as `2, 3 and 4`, or as `2, 3 or 4`."""
    locale = reader.get().locale
    # Babel's plain English would put a comma before the "and".
    return format_list([*map(str, words)], style, _BRITISH if locale.language == "en" else locale)


def day(when: date) -> str:
    """Write a date as `2027-01-31`, which readers of English take the same way everywhere."""
    locale = reader.get().locale
    if locale.language == "en":
        return f"{when:%Y-%m-%d}"
    return format_skeleton("yMMdd", datetime(when.year, when.month, when.day), locale=locale)


def moment(when: datetime) -> str:
    return f"{day(when)} {when:%H:%M} UTC"
