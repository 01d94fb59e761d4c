"""Numbers as people read them. `number` writes them all, and the rest choose its decimals."""

from decimal import ROUND_CEILING, Context, Decimal

from ...rules.chips import CHIP


def number(value: float, decimals: int | None = None, *, plus: bool = False) -> str:
    """Write a number as `1,234.5`, with as many decimals as it has unless they are given.

    With `plus`, one above zero gets a + in front. One that rounds to zero never has a sign.
    """
    text = f"{value:z,.12g}" if decimals is None else f"{value:z,.{decimals}f}"
    if text.startswith("-"):
        return text.replace("-", "\N{MINUS SIGN}")
    return f"+{text}" if plus and text.strip("0.") else text


def signed(value: float, decimals: int | None = None) -> str:
    """Write a count or a gain as `+3`, or `0`."""
    return number(value, decimals, plus=True)


def percent(share: float, decimals: int = 0, *, plus: bool = False) -> str:
    """Write 0.25 as `25%`."""
    return f"{number(100 * share, decimals, plus=plus)}%"


def chips(hundredths: int, *, plus: bool = False) -> str:
    """Write an amount of chips as `1,007.50`, or as `10` if it is whole."""
    return number(hundredths / CHIP, 2 if hundredths % CHIP else 0, plus=plus)


def rough(value: float, *, plus: bool = False) -> str:
    """Write an estimate to two digits, as `0.85` or `1,200`."""
    rounded = Decimal(f"{value:#.2g}")
    return number(float(rounded), max(1 - rounded.adjusted(), 0) if value else 0, plus=plus)


def rough_up(value: float) -> str:
    """Write an estimate as `rough` does, but rounded up, for an amount that has to be enough."""
    return rough(float(Context(prec=2, rounding=ROUND_CEILING).create_decimal(value)))


def to_edit(value: float) -> str:
    """Write a number for a field, as `2500`. With a thousands mark it could be read in two ways."""
    return number(round(value, 2)).replace(",", "")
